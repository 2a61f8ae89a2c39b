import { tallyIn } from "../../shared/tips/words.js";
import { html } from "../../vendor/preact.js";
import { OwnEnding } from "./own-ending.js";
import { tableIn } from "./phone.js";

/** @import { View } from "../../shared/types.js" */

/** @param {{view: View}} props */
export const Ending = ({ view }) =>
  html`<${OwnEnding} ...${tableIn(view)} tally=${tallyIn(view)} roles=${view.play?.roles} predictions=${view.predictions} />`;
