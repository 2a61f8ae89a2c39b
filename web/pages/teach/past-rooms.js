import { api, url } from "../../shared/api.js";
import { count } from "../../shared/format.js";
import { DeleteButton } from "../../shared/teacher/delete-button.js";
import { DownloadButton } from "../../shared/teacher/download-button.js";
import { html, useMemo, useState } from "../../vendor/preact.js";
import { day, moment, timeOfDay } from "./dates.js";
import { Fault } from "./fault.js";
import { dateOf, rulesOf, searchIn } from "./library.js";
import { Rename } from "./rename.js";

/** @import { Learners, Library, ListedGame, ListedRoom } from "./library.js" */
/** @typedef {{learners: Learners, remove: (path: string) => Promise<unknown>, rename: (path: string, title: string) => void}} Tools */

const AT_ONCE = 10;
const WORTH_SEARCHING = 4;

/** @param {{library: Library, learners: Learners, teacherKey: string, refresh: () => Promise<void>}} props */
export function PastRooms({ library, learners, teacherKey, refresh }) {
  const [fault, setFault] = useState("");
  const [query, setQuery] = useState("");
  const { rooms, imported } = useMemo(() => searchIn(library, learners), [library])(query);

  /** @type {(path: string, title: string) => Promise<void>} */
  async function rename(path, title) {
    setFault("");
    await api(path, { method: "PATCH", body: { title }, token: teacherKey }).catch((error) => setFault(error.message));
    await refresh();
  }
  /** @type {Tools} */
  const tools = {
    learners,
    remove: (path) => api(path, { method: "DELETE", token: teacherKey }).finally(refresh),
    rename,
  };
  /** @type {(room: ListedRoom, index: number) => unknown} */
  function draw(room, index) {
    const heading = day(dateOf(room));
    return html`<li key=${room.code}>
      ${(!index || heading !== day(dateOf(rooms[index - 1]))) && html`<h3 class="eyebrow day">${heading}</h3>`}
      <${Room} room=${room} tools=${tools} />
    </li>`;
  }

  const listed = library.rooms.length + library.imported.length;
  return html`
    <${Fault}>${fault}<//>
    ${
      (listed >= WORTH_SEARCHING || library.rooms.length > 0 || query) &&
      html`<section class="stack">
        <div class="row">
          <h2 class="grows">Your rooms</h2>
          ${
            (listed >= WORTH_SEARCHING || query) &&
            html`<input type="search" class="search" aria-label="Search your rooms" placeholder="Search by title, date, code or game"
              value=${query} onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setQuery(event.currentTarget.value)} />`
          }
        </div>
        <p class="muted" role="status" hidden=${!query.trim()}>${count(rooms.length, "room")} and ${count(imported.length, "import")} found.</p>
        <${SomeOf} key=${query} items=${rooms} noun="room" draw=${draw} />
      </section>`
    }
    ${
      imported.length > 0 &&
      html`<section class="stack">
        <h2>Brought from elsewhere</h2>
        <div class="card"><${Games} key=${query} games=${imported} tools=${tools} imported /></div>
      </section>`
    }`;
}

/**
 * A long list, drawn a few at a time.
 * @param {{items: any[], noun: string, draw: (item: any, index: number) => unknown}} props
 */
function SomeOf({ items, noun, draw }) {
  const [shown, setShown] = useState(AT_ONCE);
  const more = items.length - shown;
  return html`<ul class="listing bare">${items.slice(0, shown).map(draw)}</ul>
    ${more > 0 && html`<button class="quiet" onClick=${() => setShown(shown + Math.min(3 * shown, 100))}>Show more (${count(more, noun)} left)</button>`}`;
}

/** @param {{room: ListedRoom, tools: Tools}} props */
function Room({ room, tools }) {
  const { code, host_token, title, taught, students, questions, games } = room;
  const facts = [
    code,
    taught ? `taught at ${timeOfDay(taught)}` : games.length ? "only rehearsed" : "not taught yet",
    students > 0 && count(students, "student"),
    count(games.length, "game"),
  ];
  return html`<div class="card past-room">
    <div class="row">
      <div class="item-name">
        <h4><bdi>${title || code}</bdi></h4>
        <p class="muted small">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row small">
        <a class="button" href=${url(`room/${code}`)} aria-label=${`Resume ${code}`}>Resume</a>
        ${room.student_ids && html`<a class="button" href=${url(`credit/${code}`)} aria-label=${`Credit for ${code}`}>Credit</a>`}
        ${questions > 0 && html`<a class="button" href=${url(`questions/${code}`)} aria-label=${`Questions of ${code}`}>Questions</a>`}
        ${
          games.length + questions > 0 &&
          html`<${DownloadButton} path=${`api/rooms/${code}/lecture.html`} token=${host_token}>Download the replay<//>
            <${DownloadButton} path=${`api/rooms/${code}/votes.xlsx`} token=${host_token}>Votes (XLSX)<//>`
        }
        <${Rename} title=${title} onRename=${(/** @type {string} */ typed) => tools.rename(`api/rooms/${code}`, typed)} />
        <${DeleteButton} name=${`Delete room ${code}`} remove=${() => tools.remove(`api/rooms/${code}`)}
          question=${`Delete room ${code} and its ${count(games.length, "game")} for good?`} />
      </div>
    </div>
    ${games.length > 0 && html`<${Games} games=${[...games].sort((a, b) => a.number - b.number)} tools=${tools} />`}
  </div>`;
}

/** @param {ListedGame} game */
function resultOf({ finished, mistakes, played, rounds }) {
  const length = `${played < rounds ? `${played} of ` : ""}${count(Math.max(played, rounds), "round")}`;
  return !finished ? "In play" : mistakes === null ? length : `${count(mistakes, "mistake")} in ${length}`;
}

/** @param {{games: ListedGame[], tools: Tools, imported?: boolean}} props */
function Games({ games, tools, imported }) {
  /** @param {ListedGame} game */
  function draw(game) {
    const { replay_id, title, simulated, simulated_students } = game;
    const path = `api/replays/${replay_id}`;
    const facts = [resultOf(game), rulesOf(game, tools.learners), imported && `imported ${moment(game.started)}`];
    return html`<li key=${replay_id} class="row past-game">
      <b><bdi>${title}</bdi></b>
      ${simulated && html`<span class="tag warn">Simulated</span>`}
      ${!simulated && simulated_students > 0 && html`<span class="tag">${count(simulated_students, "simulated student")}</span>`}
      <span class="muted item-name">${facts.filter(Boolean).join(" · ")}</span>
      <div class="row small">
        <a class="button quiet" href=${url(`replay/${replay_id}`)} aria-label=${`Replay ${title}`}>Replay</a>
        ${imported && html`<${Rename} title=${title} onRename=${(/** @type {string} */ typed) => tools.rename(path, typed)} />`}
        <${DeleteButton} name=${`Delete ${title}`} question="Delete this game for good?" remove=${() => tools.remove(path)} />
      </div>
    </li>`;
  }
  return html`<${SomeOf} items=${games} noun="game" draw=${draw} />`;
}
