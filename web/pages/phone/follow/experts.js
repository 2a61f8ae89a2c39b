// The game's experts and their weights, asked for again with each round while they are open.
import { Experts } from "../../../shared/scores/experts.js";
import { setNotation } from "../../../shared/theory/notation.js";
import { html, useEffect, useRef } from "../../../vendor/preact.js";

/** @param {{seat: import("../../../shared/types.js").Seat, view: import("../../../shared/types.js").View}} props */
export function Screen({ seat: { send, status }, view }) {
  setNotation(view.notation);
  const moment = [view.game_number, view.phase, view.prediction?.round, view.result?.round, view.revealed, status];
  useEffect(() => void send({ type: "peek" }), moment);
  const latest = useRef(view.experts); // a new view comes without them
  latest.current = view.experts ?? latest.current;
  const seen = latest.current?.game === view.game_number && latest.current;
  return html`<section class="peek" aria-label="The machine's experts" tabindex="0">
    ${!seen ? html`<p class="muted">Fetching the experts…</p>` : seen.steps ? html`<${Experts} ...${seen} />` : html`<${Rules} ...${seen} />`}
  </section>`;
}

/** @param {import("../../../shared/messages.js").Experts} props */
const Rules = ({ promise }) => html`
  <p class="muted small">In this game their votes and weights are hidden.</p>
  <ul>${promise.experts.map(({ name, rule }) => html`<li><b>${name}</b> <span class="expert-rule">${rule}</span></li>`)}</ul>`;
