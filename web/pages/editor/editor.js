import { url } from "../../shared/api.js";
import { count } from "../../shared/format.js";
import { keyOf } from "../../shared/presses.js";
import { downloadLesson, openRoom } from "../../shared/teacher/lesson-files.js";
import { setNotation } from "../../shared/theory/notation.js";
import { html, useEffect, useMemo, useState } from "../../vendor/preact.js";
import { insertStep } from "./edits.js";
import { InsertButtons } from "./insert.js";
import { fileOf, readPicture, realPicture, takePicturesOut } from "./pictures.js";
import { Plan, secondsFor } from "./plan.js";
import { minutes } from "./step-body.js";
import { StepList } from "./step-list.js";
import { applyEdit, goToLine, TextBox, typeAtCursor, undo } from "./text-box.js";
import { useLesson, usePreview } from "./use-lesson.js";

/** @import { Site } from "../../shared/messages.js" */
/** @import { Lesson } from "./use-lesson.js" */

/** @param {{token: string, site: Site, opened: Lesson, onDiscard: () => void}} props */
export function Editor({ token, site, opened, onDiscard }) {
  const { lesson, unsaved, draftIsSafe, change, save } = useLesson(token, opened);
  const { preview, current, fault } = usePreview(token, lesson);
  setNotation(preview?.notation);
  const [line, setLine] = useState(1);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState(/** @type {{code?: string, message: string} | null} */ (null));
  const { text, pictures } = lesson;
  const steps = preview?.steps ?? [];
  const chosen = Math.max(0, steps.filter(({ lines }) => lines[0] <= line).length - 1);
  const title = preview?.title ?? "A lesson";
  const picture = (/** @type {string} */ name) => realPicture(pictures, preview?.pictures[name]);

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    await work().catch(setFailure);
    setBusy(false);
  }
  const savedId = async () => (unsaved || lesson.id === "new" ? save() : lesson.id);
  const saveNow = () => attempt(async () => (unsaved || lesson.version === null) && save());
  /** @type {(options: object, fragment?: string) => void} */
  const open = (options, fragment) =>
    attempt(async () => openRoom(token, { lesson: await savedId(), ...options }, fragment));
  /** @param {File} file */
  async function addPicture(file) {
    const data = await readPicture(file).catch(() => Promise.reject({ message: `${file.name} is not a picture.` }));
    // Without an empty line before it, the picture would join the last paragraph or choice.
    const added = takePicturesOut(`\n\n![Say what it shows](${data})\n`, pictures);
    change(() => ({ pictures: added.pictures }));
    typeAtCursor(added.text);
  }

  useEffect(() => {
    document.title = `${title} · Sealed Majority`;
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (keyOf(event) !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      saveNow();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const plan = useMemo(
    () => preview && html`<${Plan} preview=${preview} site=${site} picture=${picture} />`,
    [preview, pictures],
  );
  const status =
    unsaved || lesson.id === "new" ? "Not saved yet" : lesson.version ? "Saved" : "Saving makes your own copy";
  return html`<div class="editor">
    <header class="row">
      <a href=${url("teach")}>Teacher's page</a>
      <h1>${title}</h1>
      ${preview && html`<span class="tag">${`${count(steps.length, "step")}, about ${minutes(secondsFor(steps))}`}</span>`}
      <span class="muted small status" role="status">${status}</span>
      <div class="row small">
        <button class="primary" aria-busy=${busy} onClick=${saveNow}>Save</button>
        <button onClick=${() => open({})}>${unsaved ? "Save and teach" : "Teach"}</button>
        <button onClick=${() => attempt(() => save("as a copy"))}>Save a copy</button>
        <button onClick=${() => downloadLesson(fileOf(lesson), title)}>Download</button>
        <button disabled=${!current} onClick=${() => print()}>Print the plan</button>
      </div>
    </header>
    <nav class="row small" aria-label="Editing">
      <${InsertButtons} site=${site} disabled=${!current} onPicture=${(/** @type {File} */ file) => attempt(() => addPicture(file))}
        onStep=${(/** @type {string} */ step) => applyEdit(insertStep(text, steps[chosen]?.lines, step))} />
      <button class="quiet" onClick=${undo}>Undo</button>
    </nav>
    <div class="notices" role="alert">
      ${
        unsaved &&
        opened.text !== opened.saved &&
        lesson.saved === opened.saved &&
        html`<p class="notice warn row">Your unsaved changes were kept, and are shown here.
          <button class="small" onClick=${onDiscard}>Throw them away</button></p>`
      }
      ${unsaved && !draftIsSafe && html`<p class="notice warn">This browser has no room for a draft, so save before you close the tab.</p>`}
      ${
        failure &&
        failure.code !== "bad_lesson" &&
        html`<p class="notice bad row">${failure.message}
          ${["changed", "no_lesson"].includes(failure.code ?? "") && html`<button class="small" onClick=${() => attempt(() => save("as a copy"))}>Keep both: save mine as a copy</button>`}
          ${failure.code === "changed" && html`<button class="small" onClick=${() => attempt(() => save("over"))}>Replace it with mine</button>`}
        </p>`
      }
    </div>
    <main>
      <${TextBox} text=${text} step=${steps[chosen]?.lines} fault=${fault?.line} onLine=${setLine}
        onText=${(/** @type {string} */ typed) => change((latest) => takePicturesOut(typed, latest.pictures))} />
      <section class="preview ${fault ? "stale" : ""}" aria-label="Preview">
        <div class="remarks" role="status">
          ${fault && html`<${Remark} tone="bad" ...${fault} more=${fault.line && "It cannot be saved until this is mended."} />`}
          ${!fault && preview?.remarks.slice(0, 3).map((remark) => html`<${Remark} tone="warn" ...${remark} />`)}
        </div>
        ${
          preview &&
          html`<${StepList} preview=${preview} current=${current} text=${text} site=${site} picture=${picture} chosen=${chosen}
            onLine=${setLine} onRehearse=${(/** @type {number} */ step) => open({ brisk: true }, `#rehearse=${step}`)} />`
        }
      </section>
    </main>
  </div>${plan}`;
}

/** @param {{tone: string, message: string, line?: number, more?: string}} props */
const Remark = ({ tone, message, line, more = "" }) => html`<p class="notice ${tone}">
  ${`${message} ${more} `}${line && html`<button class="small" onClick=${() => goToLine(line)}>${`Go to line ${line}`}</button>`}
</p>`;
