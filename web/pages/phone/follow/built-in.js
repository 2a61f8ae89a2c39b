// The projector's built-in slides, laid out for a narrow screen.
import { setNotation } from "../../../shared/theory/notation.js";
import { html } from "../../../vendor/preact.js";
import { Slide } from "../../projector/slides/slide.js";
import { Following } from "./following.js";

/** @param {{view: import("../../../shared/types.js").View}} props */
export function Screen({ view }) {
  setNotation(view.notation);
  return html`<${Following} view=${view}><${Slide} view=${view} /><//>`;
}
