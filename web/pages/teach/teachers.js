import { api } from "../../shared/api.js";
import { submitting } from "../../shared/fields.js";
import { Confirm } from "../../shared/teacher/confirm.js";
import { html, useState } from "../../vendor/preact.js";
import { moment } from "./dates.js";
import { useList } from "./use-list.js";

/**
 * For whoever holds the server's key.
 * @param {{token: string}} props
 */
export function Teachers({ token }) {
  const { answer, change, alert } = useList("api/teachers", token);
  const [issued, setIssued] = useState(/** @type {{name: string, key: string} | null} */ (null));

  /** @type {(name: string, path: string) => Promise<void>} */
  const issue = (name, path) =>
    change(async () => setIssued({ name, ...(await api(path, { token, body: { name } })) }));
  const add = submitting(({ name }, form) => {
    form.reset(); // so that a second press adds nobody
    issue(name, "api/teachers");
  });
  /** @param {string} id */
  const revoke = (id) =>
    change(() => api(`api/teachers/${id}`, { token, method: "DELETE" }).then(() => setIssued(null)));

  /** @param {{id: string, name: string, added: number}} teacher */
  const row = ({ id, name, added }) => html`<li class="row" key=${id}>
    <div class="item-name"><b><bdi>${name}</bdi></b><p class="muted small">Added ${moment(added)}</p></div>
    <div class="row small" role="group" aria-label=${name}>
      <${Confirm} label="Replace the key" question="They keep their rooms, and are signed out everywhere."
        onConfirm=${() => issue(name, `api/teachers/${id}/key`)} />
      <${Confirm} label="Revoke" question="They lose control at once. Their rooms and lessons become yours."
        onConfirm=${() => revoke(id)} />
    </div>
  </li>`;

  return html`<details class="teachers" open=${answer?.teachers.length > 0}>
    <summary>Share this server with other teachers</summary>
    <div class="stack">
      <p class="muted">Each has a key of their own, and sees only their own rooms, lessons and imports.</p>
      ${answer?.teachers.length > 0 && html`<ul class="card items">${answer.teachers.map(row)}</ul>`}
      <form class="row add-teacher" onSubmit=${add}>
        <label class="field">A teacher's name<input name="name" required maxlength="80" autocomplete="off" /></label>
        <button>Add the teacher</button>
      </form>
      ${
        issued &&
        html`<div class="card stack" role="status">
          <p>Give this key to <bdi>${issued.name}</bdi>, to sign in on this page. It cannot be shown again.</p>
          <p class="secret">${issued.key}</p>
        </div>`
      }
      ${alert}
    </div>
  </details>`;
}
