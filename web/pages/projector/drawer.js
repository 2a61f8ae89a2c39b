import { url } from "../../shared/api.js";
import { submitting } from "../../shared/fields.js";
import { count } from "../../shared/format.js";
import { Controls } from "../../shared/teacher/controls.js";
import { html, useLayoutEffect, useMemo, useRef } from "../../vendor/preact.js";
import { Qr, spoken } from "./address.js";
import { shortcuts } from "./keyboard.js";

/** @import { ControlProps } from "../../shared/teacher/controls.js" */
/** @import { Address } from "./address.js" */

/** @param {ControlProps & {address: Address, close: () => void}} props */
export function Drawer({ address: { base }, close, ...props }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    panel.current?.focus();
    return () => document.getElementById("next")?.focus();
  }, []);
  const more = useMemo(
    () => ({
      Remote: (/** @type {ControlProps} */ props) => html`<${RemoteControls} ...${props} base=${base} />`,
      Keys,
    }),
    [base],
  );
  return html`<aside class="drawer card stack" aria-label="Controls" tabindex="-1" ref=${panel}>
    <div class="row"><h2>Controls</h2><button class="quiet" onClick=${close}>Close <kbd>Esc</kbd></button></div>
    <${Controls} ...${props} more=${more} />
  </aside>`;
}

/**
 * The link gives no power by itself, so it is safe on the projector.
 * @param {ControlProps & {base: Address["base"]}} props
 */
function RemoteControls({ view, send, base }) {
  const link = `${base}/remote/${view.code}`;
  const approve = submitting(({ pin }, form) => {
    send({ type: "approve", pin });
    form.reset();
  });
  const here = html`<p><a href=${url(`remote/${view.code}`)} target="_blank">Open the remote on this computer</a>, for a second screen.</p>`;
  if (!base)
    return html`<p class="notice warn">Phones cannot reach this computer, so none can be the remote.</p>${here}`;
  return html`
    <div class="remote-link">
      <${Qr} to=${link} purpose="for the teacher's phone" />
      <p><b>Run the room from your phone.</b> Scan this, or open <code>${spoken(link)}</code>. Your phone shows a pin, which works for it alone, so the class may see you type it.</p>
    </div>
    <form class="one-line" onSubmit=${approve}>
      <label class="field">The pin on your phone<input name="pin" required autocomplete="off" spellcheck="false" /></label>
      <button class="primary">Approve</button>
    </form>
    <div class="row">
      <p role="status" class=${view.remotes ? "tag good" : "muted"}>
        ${view.remotes ? `${count(view.remotes, "phone")} in control` : "No phone is approved."}
      </p>
      ${view.remotes > 0 && html`<button class="danger" onClick=${() => send({ type: "revoke" })}>Revoke</button>`}
    </div>
    ${here}`;
}

/** @param {ControlProps} props */
const Keys = ({ site }) =>
  html`<dl class="shortcuts">${shortcuts(site).map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>`;
