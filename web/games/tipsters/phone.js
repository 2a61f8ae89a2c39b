import { aboutChecks as about } from "../../shared/tips/checks.js";
import { Frame } from "../../shared/tips/phone.js";
import { html } from "../../vendor/preact.js";
import { OwnRound } from "./own.js";

export { ownFault } from "../../shared/tips/checks.js";
export { ownScore } from "../../shared/tips/phone.js";

/** @import { View } from "../../shared/types.js" */

/** @param {import("../../shared/types.js").PhoneProps} props */
export const Play = (props) => html`<${Frame} ...${props} Round=${Round} />`;

/** @param {View} view */
export const aboutChecks = (view) => about(view, "This phone keeps each round’s hash, and checks what is revealed.");

/** @param {View} view */
export const tableIn = ({ game, result, you }) => ({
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
