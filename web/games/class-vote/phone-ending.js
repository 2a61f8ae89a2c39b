import { url } from "../../shared/api.js";
import { html } from "../../vendor/preact.js";
import { phoneWords, seatWords } from "./endings/words/own-result.js";

/** @import { Sealed, SeatResult } from "../../shared/messages.js" */
/** @import { View } from "../../shared/types.js" */

/** @param {{view: View, game: Sealed, ownScore: string | null}} props */
export function Ending({ view, game, ownScore }) {
  const { note, headline, promise, score } = phoneWords(view, game);
  const report = view.report?.you;
  return html`
    ${report ? html`<${OwnReport} report=${report} />` : ownScore && html`<p class="score pop">${ownScore}</p>`}
    ${note && html`<p class="eyebrow">${note}</p>`}
    <h2>${headline}</h2>
    ${score && html`<p class="muted">${promise}</p><p>${score}</p>`}
    <a class="button primary" href=${url(`replay/${game.replay_id}`)} target="_blank">Watch the replay</a>`;
}

/** @param {{report: SeatResult}} props */
function OwnReport({ report }) {
  const { headline, figures, expert } = seatWords(report);
  return html`
    <div class="card stack report pop">
      <p class="eyebrow">For your eyes only</p>
      <p class="score">${headline}</p>
      <p>${figures}</p>
      ${expert && html`<p>${expert}</p><p class="muted small">${report.expert.rule}</p>`}
    </div>`;
}
