import { aboutChecks as about } from "../../shared/tips/checks.js";
import { Frame } from "../../shared/tips/phone.js";
import { tallyIn } from "../../shared/tips/words.js";
import { html } from "../../vendor/preact.js";
import { OwnEnding, OwnRound } from "./own.js";

export { ownFault } from "../../shared/tips/checks.js";
export { ownScore } from "../../shared/tips/phone.js";

/** @import { View } from "../../shared/types.js" */

/** @param {import("../../shared/tips/phone.js").PhoneProps} props */
export const Play = (props) => html`<${Frame} ...${props} Round=${Round} Ending=${Ending} />`;

/** @param {View} view */
export const aboutChecks = (view) => about(view, "This phone keeps each round’s hash, and checks what is revealed.");

/** @param {View} view */
const tableIn = ({ game, result, you }) => ({
  names: game?.names,
  rounds: game?.rounds,
  calls: result?.calls,
  outcomes: result?.outcomes ?? "",
  votes: you.votes,
});

/** @param {{view: View}} props */
function Round({ view }) {
  const { prediction, result, you } = view;
  const settled = Boolean(result && !prediction);
  const vote = settled ? you.votes[you.votes.length - 1] : you.vote?.[0];
  return html`<${OwnRound} ...${tableIn(view)} advice=${(prediction ?? result)?.advice} vote=${vote} settled=${settled} />`;
}

/** @param {{view: View}} props */
const Ending = ({ view }) =>
  html`<${OwnEnding} ...${tableIn(view)} tally=${tallyIn(view)} roles=${view.play?.roles} predictions=${view.predictions} />`;
