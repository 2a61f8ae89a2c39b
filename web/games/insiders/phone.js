import { figure } from "../../shared/format.js";
import { Side } from "../../shared/scores/side.js";
import { aboutChecks as about, ownFault as tipsFault } from "../../shared/tips/checks.js";
import { Marks, mistakesOf } from "../../shared/tips/marks.js";
import { Frame, Outcome } from "../../shared/tips/phone.js";
import { html } from "../../vendor/preact.js";
import { columnFault } from "./column.js";
import { shareWords } from "./share.js";

export { ownScore } from "../../shared/tips/phone.js";

/** @import { Seat, View } from "../../shared/types.js" */

/** @param {import("../../shared/types.js").PhoneProps} props */
export const Play = (props) => html`<${Frame} ...${props} Round=${Round} />`;

/** @type {(seat: Seat, view: View) => string | null} */
export const ownFault = (seat, view) => tipsFault(seat, view, columnFault);

/** @param {View} view */
export function aboutChecks(view) {
  const [summary, ...lines] = about(view, "This phone keeps each outcome’s hash from before the vote, and checks it.");
  const column = `Your votes are letter ${view.play?.column + 1} of each round’s advice, and lead to the fingerprint.`;
  return view.play?.proof ? ["Seal checked · your column too", ...lines, column] : [summary, ...lines];
}

/** @param {{view: View}} props */
function Round({ view }) {
  const { prediction, result, you, play } = view;
  if (!play) return null;
  const outcomes = result?.outcomes ?? "";
  return html`
    <div class="insider-news" aria-live="polite">
      ${
        prediction?.tip
          ? html`<div class="insider-tip card" key=${prediction.round}>
              <h2 class="eyebrow">For your eyes only, a tip</h2><p class="huge"><${Side} side=${prediction.tip} /></p>
            </div>
            ${result && html`<p class="muted small">Round ${result.round} was ${result.outcome}: your tip was ${tipWas(view)}.</p>`}`
          : result
            ? html`<${Outcome} votes=${you.votes} outcomes=${outcomes} />
              <p>Your tip was <b>${tipWas(view)}</b>.
                The machine was <b>${result.prediction === result.outcome ? "correct" : "wrong"}</b>.</p>`
            : html`<h2>The outcomes are sealed</h2><p>${view.act?.instruction}</p>`
      }
    </div>
    <${Standing} view=${view} />`;
}

/** @param {View} view */
const tipWas = ({ play, result }) => (result && play.tips[result.round - 1] === result.outcome[0] ? "true" : "false");

/** @param {{view: View}} props */
export function Standing({ view }) {
  const { game, result, play } = view;
  const outcomes = result?.outcomes ?? "";
  return html`<div class="insider-standing">
    ${play.column === null ? html`<p class="muted small">You came after the seal, so your votes carry no weight.</p>` : html`<${Weight} view=${view} />`}
    <p class="insider-record">
      <span>Your tips</span><${Marks} calls=${play.tips} outcomes=${outcomes} rounds=${game?.rounds} />
      <b>${outcomes.length - mistakesOf(play.tips, outcomes)} of ${outcomes.length} true</b>
    </p>
  </div>`;
}

/** @param {number} weight */
function weightWords(weight) {
  const parts = 1 / weight;
  if (parts > 1e6) return "under a millionth";
  return parts > 1 && Math.abs(parts - Math.round(parts)) < 1e-6
    ? `1/${figure(parts, 0)}`
    : `${+weight.toPrecision(2)}`;
}

/** The dot fills its ring when nobody is heavier. @param {{view: View}} props */
function Weight({ view: { game, result, you, play } }) {
  const experts = game?.ceiling?.experts ?? 1;
  const ranks = result?.score?.ranks ?? [{ mistakes: 0, experts, weight: 1, share: 1 / experts }];
  const mistakes = mistakesOf(you.votes, result?.outcomes ?? "");
  const own = ranks.find((rank) => rank.mistakes === mistakes);
  if (!own) return null;
  const ahead = ranks.reduce((sum, one) => sum + (one.mistakes < mistakes ? one.experts : 0), 0);
  const place = ahead
    ? `${figure(ahead)} of ${figure(experts)} weigh${ahead === 1 ? "s" : ""} more`
    : "Nobody weighs more";
  return html`<div class="insider-weight">
    <span class="insider-ring"><i style=${{ transform: `scale(${Math.max(0.04, Math.sqrt(own.share / ranks[0].share))})` }} /></span>
    <div>
      <p class="eyebrow">You are number ${play.column + 1}</p>
      <p><b class="pop" key=${mistakes}>Weight ${weightWords(own.weight)}</b></p>
      <p class="small">Your say: ${shareWords(own.share)}</p>
      <p class="small ${ahead ? "muted" : "good"}">${place}</p>
    </div>
  </div>`;
}
