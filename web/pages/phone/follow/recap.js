// The student's own record of the lesson so far, and two ways to keep it.
import { api, url } from "../../../shared/api.js";
import { Handout } from "../../../shared/handout/handout.js";
import { roomPictures } from "../../../shared/lesson/text.js";
import { load } from "../../../shared/storage.js";
import { DownloadButton } from "../../../shared/teacher/download-button.js";
import { useRetriedAnswer } from "../../../shared/use-answer.js";
import { html } from "../../../vendor/preact.js";

/** @import { Recap } from "../../../shared/messages.js" */
/** @import { Seat, View } from "../../../shared/types.js" */

/** @param {{seat: Seat, view: View}} props */
export const Screen = ({ seat, view }) =>
  html`<${Fetched} key=${view.revealed} code=${view.code} token=${load(`token:${seat.nonce}`)} />`;

/** @param {{code: string, token: string}} props */
function Fetched({ code, token }) {
  const path = `api/rooms/${code}/recap`;
  const { answer, error } = useRetriedAnswer(() => /** @type {Promise<Recap>} */ (api(path, { token })));
  if (!answer) {
    return html`<section class="stage" role="status">
      <h1>Fetching your recap…</h1>
      ${error && html`<p>${error}</p>`}
    </section>`;
  }
  const replay = (/** @type {number} */ index) => ({ href: url(`replay/${answer.replays[index]}`), target: "_blank" });
  const { games, questions, slides } = answer.handout;
  return html`<${Handout} ...${answer} pictures=${roomPictures(code)} replay=${replay}>
    ${
      games.length + questions.length + slides.length > 0
        ? html`<div class="keeping unprinted">
            <${DownloadButton} class="primary" path="${path}.html" token=${token}>Save it, with every replay<//>
            <button type="button" onClick=${() => print()}>Print, or save as PDF</button>
            <p class="muted small">
              This page goes when the server stops. The saved file needs no network. If your phone will not open it, a computer will.
            </p>
          </div>`
        : html`<p>There is nothing in it yet.</p>`
    }
    ${answer.more_to_come && html`<p class="notice unprinted">The latest game joins it once the big screen has shown how it ends.</p>`}
  <//>`;
}
