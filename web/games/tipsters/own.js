// One student's round, on a phone in class or alone.

import { Outcome } from "../../shared/tips/phone.js";
import { html } from "../../vendor/preact.js";
import { Board, tipsterRows } from "./board.js";

/** @typedef {{names: string[], calls?: string[], outcomes: string, votes: string, rounds: number}} Table */

/**
 * With `settled`, the advice and the vote are those of the round that has just closed.
 * @param {Table & {advice?: string, vote?: string, settled: boolean}} props
 */
export function OwnRound({ names, calls, outcomes, votes, rounds, advice, vote, settled }) {
  const rows = [...tipsterRows(names, calls, advice), { name: "You", calls: votes, call: vote, player: true }];
  const question = advice ? (outcomes ? "Whom do you trust now?" : "Whom do you trust?") : "The outcomes are sealed";
  const side = outcomes.endsWith("L") ? "LEFT" : "RIGHT";
  const latest = outcomes && html`<p class="muted small">Round ${outcomes.length} was ${side}.</p>`;
  return html`
    <div class="tip-question" aria-live="polite">
      ${settled ? html`<${Outcome} votes=${votes} outcomes=${outcomes} />` : html`<h2>${question}</h2>${latest}`}
    </div>
    <${Board} rows=${rows} outcomes=${outcomes} rounds=${rounds} settled=${settled} />`;
}
