import { Tick } from "../../shared/fields.js";
import { openRoom } from "../../shared/teacher/lesson-files.js";
import { html, useState } from "../../vendor/preact.js";
import { ImportForm } from "./imports.js";
import { Lessons } from "./lessons.js";
import { LiveRoom } from "./live-room.js";
import { PastRooms } from "./past-rooms.js";
import { CustomGame, oneClickGames } from "./single-games.js";

/** @import { Site } from "../../shared/messages.js" */
/** @import { Library } from "./library.js" */

/** @param {Site} site */
function waysToStart({ defaults }) {
  const lecture = { lesson: "50-minutes" };
  return [
    {
      title: "Teach a lecture",
      words: "50 minutes of games, questions and a proof. The space bar runs it all.",
      room: lecture,
    },
    {
      title: "Play one game",
      words: `${defaults.rounds} rounds against ${defaults.experts} experts, ${defaults.seconds} seconds a vote.`,
      room: {},
    },
    {
      title: "Rehearse",
      words: "Watch the lecture play itself in about two minutes, with a simulated class.",
      room: { ...lecture, brisk: true },
      fragment: "#autoplay",
    },
    {
      title: "No phones",
      words: "The same ideas in 50 minutes, by show of hands. It needs no network.",
      room: { lesson: "no-phones" },
    },
  ];
}

/** @param {{teacherKey: string, site: Site, library: Library, refresh: () => Promise<void>}} props */
export function Home({ teacherKey, site, library, refresh }) {
  const [fault, setFault] = useState("");
  const [busy, setBusy] = useState(false);
  const [student_ids, setStudentIds] = useState(false);

  /** @param {object} body */
  async function create(body, fragment = "") {
    if (busy) return;
    setBusy(true);
    try {
      await openRoom(teacherKey, { ...body, student_ids }, fragment);
      addEventListener("pageshow", () => setBusy(false), { once: true });
    } catch (/** @type {any} */ error) {
      setFault(error.message);
      setBusy(false);
    }
  }
  /** @type {(way: {title: string, words: string, room: object, fragment?: string}, look?: string) => unknown} */
  const wayButton = ({ title, words, room, fragment }, look = "") => html`<button class="way ${look}" aria-busy=${busy}
    onClick=${() => create(room, fragment)}><strong>${title}</strong><span>${words}</span></button>`;

  return html`
    <${LiveRoom} rooms=${library.rooms} />
    <section class="stack">
      <h1>Can your class beat the machine?</h1>
      <p class="muted lede">It seals a promise about its own mistakes. Your students vote from their phones to break it.</p>
      <div class="ways">${waysToStart(site).map((way, index) => wayButton(way, index ? "" : "primary"))}</div>
      <h2 class="eyebrow">Or a game of a few minutes</h2>
      <div class="ways short">${oneClickGames.map((way) => wayButton(way))}</div>
      <${Tick} label="Ask for student IDs in a new room, to give credit for taking part" checked=${student_ids}
        onChange=${() => setStudentIds(!student_ids)} />
      <details class="custom">
        <summary>Set up a game by hand</summary>
        <${CustomGame} site=${site} onOpen=${create} />
      </details>
      ${fault && html`<p class="notice bad" role="alert">${fault}</p>`}
      <details>
        <summary>Open a saved game or a sequence</summary>
        <div class="card"><${ImportForm} teacherKey=${teacherKey} onImported=${refresh} /></div>
      </details>
    </section>
    <${Lessons} token=${teacherKey} onTeach=${create} />
    <${PastRooms} library=${library} learners=${site.learners} teacherKey=${teacherKey} refresh=${refresh} />`;
}
