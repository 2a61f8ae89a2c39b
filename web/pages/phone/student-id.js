import { load, save } from "../../shared/storage.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";

/** @import { Seat, View } from "../../shared/types.js" */

/**
 * Asks once for an ID, and afterwards offers to add or change it. It does not come between a student and a vote.
 * @param {{seat: Seat, view: View}} props
 */
export function StudentId({ seat, view }) {
  const asked = `asked-for-id:${seat.nonce}`;
  const given = view.you.student_id ?? "";
  const [editing, setEditing] = useState(false);
  const [dismissed, setDismissed] = useState(() => Boolean(load(asked)));
  const inPlay = Boolean((view.game && !view.finished) || (view.question && !view.answers));

  function close() {
    save(asked, true);
    setDismissed(true);
    setEditing(false);
  }

  if (editing || !(given || dismissed || inPlay)) {
    const open = () => setEditing(true);
    return html`<${IdForm} seat=${seat} given=${given} editing=${editing} keepOpen=${open} close=${close} />`;
  }
  if (given && inPlay) return null;
  return html`<p class="student-id small">
    ${given && html`<span role="status">Your ID for credit: <bdi>${given}</bdi></span>`}
    <button class="quiet link" onClick=${() => setEditing(true)}>${given ? "Change" : "Add your ID, for credit"}</button>
  </p>`;
}

/** @param {{seat: Seat, given: string, editing: boolean, keepOpen: () => void, close: () => void}} props */
function IdForm({ seat: { send, status, error, clearError }, given, editing, keepOpen, close }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [sending, setSending] = useState(/** @type {{id: string} | null} */ (null));
  const refusal = sending && error?.code === "bad_id" && error.message;
  useLayoutEffect(() => void (editing && input.current?.focus()), []);
  // It is sent again after each lost connection, until the view shows that it was stored.
  useEffect(() => void (sending && status === "live" && send({ type: "identify", ...sending })), [sending, status]);
  useLayoutEffect(() => void (sending && close()), [given]);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const id = input.current?.value.trim() ?? "";
    clearError();
    if (id === given) close();
    else setSending({ id });
  }

  return html`<form class="student-id card" onSubmit=${submit}>
    <label for="student-id">Student number or e-mail address</label>
    <p class="muted small">For credit for taking part. Your teacher sees it, and the class does not.${" "}
      ${given ? "Save it empty to take it back." : "You can give it later."}</p>
    <input id="student-id" ref=${input} defaultValue=${given} onFocus=${keepOpen} maxlength="128" inputmode="email"
      autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck=${false} enterkeyhint="done" />
    <button class="primary">${sending && !refusal ? "Saving…" : "Save"}</button>
    <button type="button" onClick=${close}>${given ? "Cancel" : "Skip"}</button>
    ${refusal && html`<p class="notice bad small" role="alert">${refusal}</p>`}
  </form>`;
}
