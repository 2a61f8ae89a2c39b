import { ballotOf } from "../../shared/lockstep/ballot.js";
import { Checks } from "../../shared/seal/audit.js";
import { html, useEffect, useLayoutEffect, useState } from "../../vendor/preact.js";
import { GAMES } from "./games.js";
import { Screen as Question } from "./question.js";
import { Refused } from "./refused.js";
import { useLater } from "./use-later.js";
import { useSeat } from "./use-seat.js";

/** @import { Seat, View } from "../../shared/types.js" */
/** @import { Later } from "./use-later.js" */

/** @param {{code: string}} props */
export function Phone({ code }) {
  const seat = useSeat(code);
  const { view } = seat;
  const later = useLater(view !== null);
  if (!view || seat.status === "refused") return html`<${Unseated} seat=${seat} />`;
  return html`<${Seated} seat=${seat} view=${view} later=${later} />`;
}

/** @param {{seat: Seat, view: View, later: Later | null}} props */
function Seated({ seat, view, later }) {
  const { checks } = seat;
  const kind = view.game?.kind ?? view.kind;
  const screens = GAMES[kind];
  const [recapAt, setRecapAt] = useState("");
  const moment = `${view.game_number} ${view.lesson?.step}`; // an open recap gives way to whatever comes next
  const idle = view.game_number && !view.question && (!view.game || view.finished);
  const ended = view.lesson?.kind === "end" && (!view.game || view.finished);
  const recap = ended || (idle && recapAt === moment);
  const slide = recap ? later?.Recap : slideOf(view, later);
  const [peeking, setPeeking] = useState(false);
  const canPeek = view.game && !view.game.ceiling && !slide;
  const violated = view.result?.status === "violated";
  const fault = checks && (checks.fault ?? screens.ownFault?.(seat, view));
  const alarm = fault
    ? html`<b>This phone's check failed.</b> ${fault} Tell your teacher.`
    : violated && html`<b>The promise was broken.</b> The machine made more mistakes than its theorem allows.`;
  useLayoutEffect(() => {
    document.body.classList.toggle("violated", Boolean(alarm));
    return () => document.body.classList.remove("violated");
  }, [Boolean(alarm)]);
  useEffect(() => (ended ? undefined : later?.stayAwake()), [ended, later]);
  const following = slide && !view.question; // every other screen has its own line for news
  const notice = seat.outbox.notice || (following && seat.status !== "live" && "No connection. Reconnecting…");

  return html`
    <${Header} seat=${seat} view=${view} later=${later}>
      ${canPeek && html`<button class="small quiet link" aria-expanded=${peeking} onClick=${() => setPeeking(!peeking)}>Experts</button>`}
    <//>
    <main>
      ${alarm && html`<p class="notice bad" role="alert">${alarm}</p>`}
      ${notice && html`<p class="notice warn small" role="alert">${notice}</p>`}
      ${later && view.options.student_ids && html`<${later.StudentId} seat=${seat} view=${view} />`}
      ${later && canPeek && peeking && html`<${later.Experts} seat=${seat} view=${view} />`}
      <${slide ?? screens.Play} seat=${seat} view=${view} ballot=${ballotOf(seat, view)}
        Ending=${later?.ENDINGS[kind] ?? GameOver} />
    </main>
    <footer>
      ${view.game && !view.finished && html`<p>${screens.ownScore(view)}</p>`}
      ${checks && !fault && !slide && html`<${Checks} checks=${checks} about=${screens.aboutChecks?.(view)} />`}
      ${Boolean(idle && !ended) && html`<button class="small quiet link" onClick=${() => setRecapAt(recap ? "" : moment)}>${recap ? "Close the recap" : "Your recap"}</button>`}
    </footer>`;
}

const GameOver = () => html`<h2>Game over</h2>`;

/** @type {(view: View, later: Later | null) => unknown} */
function slideOf({ question, slide, page, game, finished }, later) {
  if (question) return Question;
  if (game && !finished) return null;
  return slide ? later?.BuiltInSlide : page ? later?.WrittenSlide : null;
}

/** Before the seat is given, and after it is refused. @param {{seat: Seat}} props */
function Unseated({ seat }) {
  const delayed = seat.status === "reconnecting" || seat.storeAway;
  const waiting = html`<h1>Finding you a seat…</h1>
    <p>${delayed && "The server is not answering yet. This page will keep trying."}</p>`;
  return html`
    <main>
      <section class="stage" aria-live="polite">
        <i class="wax" />
        ${seat.status === "refused" ? html`<${Refused} seat=${seat} />` : waiting}
      </section>
    </main>`;
}

/** @param {{seat: Seat, view: View, later: Later | null, children: unknown}} props */
function Header({ seat, view: { you, code, options }, later, children }) {
  const [renaming, setRenaming] = useState(false);
  useLayoutEffect(() => setRenaming(false), [options.typed_names]);
  return html`
    <header>
      ${
        renaming && later
          ? html`<${later.NameForm} seat=${seat} you=${you} close=${() => setRenaming(false)} />`
          : html`
            <i class="wax" />
            <bdi class="name" translate="no">${you.name}</bdi>
            ${
              options.typed_names &&
              html`<button type="button" class="small quiet link" onClick=${() => setRenaming(true)}>Rename</button>`
            }
            ${children}
            <span class="tag"><span class="sr-only">Room </span><span translate="no">${code}</span></span>`
      }
    </header>`;
}
