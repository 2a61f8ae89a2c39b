import { api, url } from "../../shared/api.js";
import { count } from "../../shared/format.js";
import { DeleteButton } from "../../shared/teacher/delete-button.js";
import { dropAllDrafts, hasDraft } from "../../shared/teacher/drafts.js";
import { addLesson, downloadLesson, fetchLesson } from "../../shared/teacher/lesson-files.js";
import { useAnswer } from "../../shared/use-answer.js";
import { html, useState } from "../../vendor/preact.js";
import { moment } from "./dates.js";
import { Fault } from "./fault.js";

/** @typedef {{id: string, title: string, steps: number, updated?: number}} Listed a built-in lesson has no date */

/** @param {{token: string, onTeach: (room: object) => void}} props */
export function Lessons({ token, onTeach }) {
  const [changes, setChanges] = useState(0);
  const [failure, setFailure] = useState("");
  const { answer, error } = useAnswer(() => api("api/lessons", { token }), changes);

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    setFailure("");
    await work().catch(({ message }) => setFailure(message));
  }
  /** @param {() => Promise<unknown>} work */
  const change = (work) => attempt(() => work().then(() => setChanges(changes + 1)));
  /** @param {Event & {target: HTMLInputElement}} event */
  function upload({ target }) {
    const file = target.files?.[0];
    const named = (/** @type {Error} */ { message }) => Promise.reject({ message: `${file?.name}: ${message}` });
    if (file) change(() => addLesson(token, file).catch(named)).then(() => Object.assign(target, { value: "" }));
  }

  /** @param {Listed} lesson */
  function row({ id, title, steps, updated }) {
    const file = async () => (await fetchLesson(token, id)).file;
    const remove = () => api(`api/lessons/${id}`, { token, method: "DELETE" }).then(() => dropAllDrafts(id));
    const when = updated ? `saved ${moment(updated)}` : `${id.replace("-", " ")}, built in`;
    return html`<li class="row" key=${id}>
      <div class="item-name">
        <b><bdi>${title}</bdi></b> ${hasDraft(id) && html`<span class="tag warn">unsaved changes</span>`}
        <p class="muted small">${`${count(steps, "step")}, ${when}`}</p>
      </div>
      <div class="row small" role="group" aria-label=${title}>
        <button onClick=${() => onTeach({ lesson: id })}>Teach</button>
        <a class="button" href=${url(`edit/${id}`)}>${updated ? "Edit" : "Start from this"}</a>
        ${updated && html`<button onClick=${() => change(async () => addLesson(token, await file()))}>Duplicate</button>`}
        <button onClick=${() => attempt(async () => downloadLesson(await file(), title))}>Download</button>
        ${updated && html`<${DeleteButton} question="Past classes keep their own copies." remove=${() => remove().then(() => setChanges(changes + 1))} />`}
      </div>
    </li>`;
  }

  return html`<section class="stack" aria-labelledby="lessons">
    <div class="row">
      <h2 id="lessons" class="grows">Lessons</h2>
      <a class="button" href=${url("edit/new")}>${hasDraft("new") ? "Go on with your new lesson" : "Write a new lesson"}</a>
      <label class="button upload">Upload a lesson
        <input class="sr-only" type="file" accept=".md,.markdown,.txt,text/markdown" onChange=${upload} />
      </label>
    </div>
    <${Fault}>${failure || error}<//>
    ${answer && html`<ul class="card items lessons">${[...answer.lessons, ...answer.built_in].map(row)}</ul>`}
  </section>`;
}
