// The screens around a game: before it, and at the lesson's end.
import { useKind } from "../../shared/game-kinds.js";
import { Fitted } from "../../shared/lesson/fitted.js";
import { LessonText, roomPictures } from "../../shared/lesson/text.js";
import { gameTitle } from "../../shared/teacher/room-state.js";
import { html } from "../../vendor/preact.js";
import { LectureDownload } from "./download.js";
import { SelfCheckCard } from "./lobby.js";

/** @import { GameEntry } from "../../shared/messages.js" */
/** @import { Scene } from "./projector.js" */

const MOST_GAMES_LISTED = 8;

/** A lesson's title card, for a room with no phones to wait for. @param {Scene} scene */
export const Opening = ({ view, site }) => html`<div class="intro">
  <${Billing} title=${view.lesson?.title} />
  <${SelfCheckCard} check=${site.check} />
</div>`;

/** @param {Scene} scene */
export function Intro({ view, site, screens }) {
  const { instruction, facts } = screens.introduction(view);
  const games = view.outline
    .map((step, index) => ({ ...step, number: index + 1 }))
    .filter(({ kind }) => kind === "game");
  const here = view.lesson?.step || 1;
  return html`<div class="intro">
    ${
      !view.outside &&
      games.length > 1 &&
      games.length <= MOST_GAMES_LISTED &&
      html`<ol class="acts bare" aria-label="The lesson's games">
        ${games.map(({ number, title }) => html`<li aria-current=${number === here && "step"}>${title}</li>`)}
      </ol>`
    }
    <${Billing} title=${gameTitle(view) ?? "Beat the machine"} key=${`${here} ${view.act?.id}`} content=${view.page}>
      ${view.page ? html`<${LessonText} markup=${view.page} pictures=${roomPictures(view.code)} />` : html`<p>${instruction}</p>`}
      <ul class="row">${facts.map((fact) => html`<li class="tag">${fact}</li>`)}</ul>
    <//>
    ${view.game_number === 0 && view.options.no_phones && html`<${SelfCheckCard} check=${site.check} />`}
  </div>`;
}

/** @param {{title: string, content?: string, children?: unknown}} props */
const Billing = ({ title, content, children }) =>
  html`<${Fitted} content=${content}><div class="billing"><h2>${title}</h2>${children}</div><//>`;

/** @param {Scene} scene */
export function Farewell(scene) {
  const { view, site } = scene;
  const played = view.games.filter(({ act, played }) => played > 0 && act !== "practice");
  // A step that was played twice is scored by its last game.
  const latest = [...new Map(played.map((game) => [game.step ?? -game.number, game])).values()];
  const titleOf = (/** @type {GameEntry} */ { step, act }) =>
    (step ? view.outline[step - 1] : site.acts.find(({ id }) => id === act))?.title ?? "A single game";
  return html`<div class="farewell">
    <header class="stack"><p class="eyebrow">The end · how the machine did</p><h2>${view.lesson?.title}</h2></header>
    <dl>
      ${latest
        .slice(-MOST_GAMES_LISTED)
        .map((game) => html`<div class="card"><dt>${titleOf(game)}</dt><dd><${Scoreline} game=${game} /></dd></div>`)}
    </dl>
    ${!view.options.no_phones && html`<p class="big">Your recap is on your phone. Save it before you leave.</p>`}
    <${LectureDownload} ...${scene} />
  </div>`;
}

/** @param {{game: GameEntry}} props */
const Scoreline = ({ game }) => useKind(game.kind, "projector")?.scoreline?.(game);
