import { api, url } from "../../shared/api.js";
import { Confirm } from "../../shared/teacher/confirm.js";
import { setRemembered, signOut } from "../../shared/teacher/credentials.js";
import { draftEraser, hasAnyDraft } from "../../shared/teacher/drafts.js";
import { html, useState } from "../../vendor/preact.js";
import { moment } from "./dates.js";
import { Teachers } from "./teachers.js";
import { useList } from "./use-list.js";

/** @import { SignIn } from "../../shared/teacher/credentials.js" */

const DRAFTS_GO = "Unsaved changes to lessons will be erased from this computer.";

const KeepThisTab = () => html`<p class="notice warn row" role="alert">
  <span>This browser's settings keep you signed in only while this page is open. Leave it as it is, and teach from another tab.</span>
  <a class="button primary" href=${url("teach")} target="_blank">Go on in a new tab</a>
</p>`;

function signOutAndErase(everywhere = false) {
  const erase = draftEraser();
  return signOut(everywhere).then(erase);
}

/** @param {{signIn: SignIn, open: boolean, onToggle: () => void, onFault: (fault: string) => void}} props */
export function AccountBar({ signIn, open, onToggle, onFault }) {
  const leave = () => signOutAndErase().catch(({ message }) => onFault(`You are still signed in. ${message}`));
  const [, redraw] = useState({});
  /** @param {{currentTarget: HTMLInputElement}} event */
  const remember = ({ currentTarget: box }) =>
    setRemembered(box.checked)
      .catch(({ message }) => {
        box.checked = signIn.remembered;
        onFault(message);
      })
      .then(() => redraw({}));
  return html`<div class="row small account-bar">
    <label class="tick"><input type="checkbox" defaultChecked=${signIn.remembered} onChange=${remember} />Remember me here</label>
    <button aria-expanded=${open} onClick=${onToggle}>Account${signIn.name && html`: <bdi>${signIn.name}</bdi>`}</button>
    ${
      hasAnyDraft()
        ? html`<${Confirm} label="Sign out" question=${DRAFTS_GO} onConfirm=${leave} />`
        : html`<button onClick=${leave}>Sign out</button>`
    }
  </div>
  ${signIn.keptBy === "this tab" && html`<${KeepThisTab} />`}`;
}

/** @param {{signIn: SignIn}} props */
export function Account({ signIn: { id: here, token, teacher } }) {
  const { answer, change, alert } = useList("api/sign-ins", token);
  const [given, setGiven] = useState(/** @type {{code: string, seconds: number} | null} */ (null));
  const getCode = () => change(async () => setGiven(await api("api/sign-in-codes", { token, method: "POST" })));
  const everywhere = `Every browser, projector and remote of yours loses control. ${hasAnyDraft() ? DRAFTS_GO : ""}`;

  /** @param {{id: string, browser: string, began: number, seen: number, remembered: boolean, open: boolean}} listed */
  const row = ({ id, browser, began, seen, remembered, open }) => html`<li class="row" key=${id}>
    <div class="item-name">
      <b><bdi>${browser || "A browser"}</bdi></b> ${id === here && html`<span class="tag">this one</span>`}${" "}
      ${remembered && html`<span class="tag">remembered</span>`}
      <p class="muted small">Signed in ${moment(began)}. ${open ? "Open now." : `Closed or asleep since ${moment(seen)}.`}</p>
    </div>
    ${
      id !== here &&
      html`<button class="small" onClick=${() => change(() => api(`api/sign-ins/${id}`, { token, method: "DELETE" }))}>Sign it out</button>`
    }
  </li>`;

  return html`<section class="stack" aria-labelledby="sign-ins">
      <h2 id="sign-ins">Where you are signed in</h2>
      ${answer && html`<ul class="card items">${answer.map(row)}</ul>`}
      <div class="row">
        <button onClick=${getCode}>Get a code for another computer</button>
        <${Confirm} label="Sign out everywhere" question=${everywhere} onConfirm=${() => change(() => signOutAndErase(true))} />
      </div>
      ${
        given &&
        html`<div class="card stack" role="status">
          <p class="secret">${given.code.match(/.{4}/g)?.join(" ")}</p>
          <p>Type it on the other computer, at this server's <code>${new URL(url("teach")).pathname}</code> page. It works once,
            within ${given.seconds / 60} minutes, for whoever types it first: keep it off the projector.</p>
        </div>`
      }
      ${alert}
    </section>
    ${!teacher && html`<${Teachers} token=${token} />`}`;
}
