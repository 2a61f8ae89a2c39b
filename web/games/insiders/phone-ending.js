import { Closing } from "../../shared/tips/phone.js";
import { tallyIn } from "../../shared/tips/words.js";
import { html } from "../../vendor/preact.js";
import { ownWords } from "./ending.js";
import { Standing } from "./phone.js";

/** @import { Seat, View } from "../../shared/types.js" */

/** @param {{seat: Seat, view: View}} props */
export function Ending({ seat, view }) {
  const { play, result, you, revealed } = view;
  if (!play) return null;
  const words = ownWords(tallyIn(view), play, { votes: you.votes, outcomes: result?.outcomes ?? "" });
  const offer = play.owned_up
    ? html`<p class="tag good pop">You have owned up</p>`
    : html`<button type="button" class="primary" disabled=${seat.status !== "live"} onClick=${() => seat.send({ type: "own_up" })}>
        Own up: show my name
      </button>`;
  return html`
    <div class=${play.insider ? "insider-unmasked card" : ""}><${Closing} ...${words} /></div>
    ${revealed && (play.insider || play.suspect) && offer}
    ${result && html`<${Standing} view=${view} />`}`;
}
