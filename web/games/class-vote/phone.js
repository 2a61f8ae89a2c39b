import { boundFigure, count, odds, percent } from "../../shared/format.js";
import { Buttons, Lobby, News, Progress } from "../../shared/lockstep/ballot.js";
import { DECIDERS, Side } from "../../shared/scores/side.js";
import { html } from "../../vendor/preact.js";

/** @import { Prediction, Result, Sealed } from "../../shared/messages.js" */
/** @import { PhoneProps, View } from "../../shared/types.js" */

const HOW_TO_PLAY = "Can the class outwit the machine?";

/** @param {Result} result */
const lastRound = ({ round, prediction, outcome }) =>
  html`<p class="muted small">Round ${round} went ${outcome}: the machine was ${prediction === outcome ? "correct" : "wrong"}.</p>`;

/** @param {PhoneProps} props */
export const Play = ({ seat, view, ballot, Ending }) => html`
  ${view.game && !view.finished && html`<${Progress} view=${view} game=${view.game} /><${Brief} view=${view} />`}
  <section class="stage" aria-live="polite"><${Stage} view=${view} Ending=${Ending} /></section>
  <${News} seat=${seat} view=${view} ballot=${ballot} idle=${adversaryPlays(view) && "Hands off. Watch the big screen."} />
  ${view.game && !view.finished && html`<${Buttons} ballot=${ballot} />`}`;

/** @param {Pick<PhoneProps, "view" | "Ending">} props */
function Stage({ view, Ending }) {
  const { game, prediction, result, finished } = view;
  if (!game) return html`<${Lobby} view=${view} />${!view.act && html`<p>${HOW_TO_PLAY}</p>`}`;
  if (finished)
    return html`${result && lastRound(result)}<${Ending} view=${view} game=${game} ownScore=${ownScore(view)} />`;
  if (adversaryPlays(view)) return html`<${Adversary} result=${result} />`;
  if (prediction) return html`<${Call} key=${prediction.round} prediction=${prediction} game=${game} />`;
  if (result) return html`<${Outcome} result=${result} vote=${view.you.votes[result.round - 1]} />`;
  return html`<i class="wax pop" /><h2>The promise is sealed</h2><p>${promised(game)}</p>`;
}

/** @param {{prediction: Prediction, game: Sealed}} props */
function Call({ prediction: { prediction, commitment, right_share, instruction }, game }) {
  if (instruction) {
    return html`
      <h2 class="eyebrow">The rule says vote</h2>
      <p class="huge pop"><${Side} side=${instruction} /></p>
      ${prediction && html`<p class="muted">The machine predicts ${prediction}.</p>`}`;
  }
  if (prediction) {
    return html`<h2 class="eyebrow">The machine predicts</h2><p class="huge pop"><${Side} side=${prediction} /></p>`;
  }
  const proof = html`<p class="muted small">Locked in as <span class="hash">${commitment?.slice(0, 8)}</span></p>`;
  if (right_share === undefined) {
    return html`<i class="wax pop" /><h2>Its ${game.randomised ? "draw" : "prediction"} is hidden</h2>${proof}`;
  }
  return html`
    <h2 class="eyebrow">The machine rolled with these odds</h2>
    <${Balance} ...${odds(right_share)} format=${percent} />
    ${proof}`;
}

/** @param {{left: number, right: number, format: (amount: number) => string}} props */
function Balance({ left, right, format }) {
  return html`
    <div class="balance">
      <p><${Side} side="LEFT" /> <b>${format(left)}</b></p>
      <p><${Side} side="RIGHT" /> <b>${format(right)}</b></p>
      <div>
        <i class="left filled" style=${{ width: `${(100 * left) / (left + right)}%` }} /><i class="right filled" />
      </div>
    </div>`;
}

/** @param {{result: Result, vote?: string}} props */
function Outcome({ result: { prediction, outcome, left, right, decided_by }, vote = "-" }) {
  const fooled = vote !== prediction[0];
  const own = !fooled ? "It guessed your vote" : prediction === outcome ? "But you fooled it!" : "You fooled it!";
  return html`
    <h2 class="eyebrow">${DECIDERS[decided_by]}</h2>
    <p class="huge pop"><${Side} side=${outcome} /></p>
    ${left + right > 0 && html`<p class="muted small">${left} for LEFT, ${right} for RIGHT</p>`}
    <p>The machine said ${prediction}: <b>${prediction === outcome ? "correct" : "wrong"}</b>.</p>
    ${vote !== "-" && html`<p class="tag lands ${fooled ? "good" : ""}">${own}</p>`}`;
}

/** @param {{result: Result | null}} props */
function Adversary({ result }) {
  return html`
    <h2>The adversary is playing</h2>
    <p class="muted">The machine has been wrong in</p>
    <p class="huge" aria-live="off">${result?.mistakes ?? 0} of ${result?.round ?? 0}</p>
    <p class="muted">rounds so far.</p>`;
}

/**
 * What stays true from round to round: the act's instruction, or that the promise is void.
 * @param {{view: View}} props
 */
function Brief({ view }) {
  const { act, result, prediction } = view;
  return html`
    <div class="brief">
      ${!adversaryPlays(view) && html`<p>${act?.instruction ?? HOW_TO_PLAY}</p>`}
      ${prediction?.voting && result && lastRound(result)}
      ${result?.status === "void" && html`<p class="tag warn">No expert is perfect now: the promise is void</p>`}
    </div>`;
}

/** @param {View} view */
const adversaryPlays = ({ prediction, result }) =>
  prediction ? !prediction.voting : result?.decided_by === "adversary";

/**
 * The student's own score against the machine, from the votes that the server stored.
 * @param {View} view
 */
export function ownScore({ you, predictions }) {
  const fooled = [...you.votes].flatMap((vote, index) => (vote === "-" ? [] : [vote !== predictions[index]]));
  if (!fooled.length) return null;
  return `You fooled it ${count(fooled.filter(Boolean).length, "time")} of ${fooled.length}`;
}

/** @param {Sealed} game */
export function promised({ guarantee, allowance, empty }) {
  const most = boundFigure(allowance ?? 0);
  const promise = {
    always: `It promised at most ${most} more mistakes than the best expert.`,
    expected: `It promised at most ${most} more mistakes than the best expert, on average over its dice.`,
    premise: `It promised at most ${count(allowance ?? 0, "mistake")}, as long as some expert is perfect.`,
  }[guarantee];
  return empty ? `${promise} Under these rules, any machine could promise that.` : promise;
}
