import { url } from "../../shared/api.js";
import { useCountdown } from "../../shared/connection/use-room.js";
import { count } from "../../shared/format.js";
import { Lobby, News } from "../../shared/lockstep/ballot.js";
import { load, save } from "../../shared/storage.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef } from "../../vendor/preact.js";
import { Eye, Habit, OwnResult, Race, Reader, Trail } from "./board.js";
import { Pad } from "./pad.js";
import { sideOf, useTaps } from "./taps.js";

/** @import { Sealed, YourDuel } from "../../shared/messages.js" */
/** @import { Seat, View } from "../../shared/types.js" */
/** @typedef {{seat: Seat, view: View, game: Sealed, own: YourDuel}} Props */

export const ownScore = () => null;

/** @param {import("../../shared/types.js").PhoneProps} props */
export function Play({ seat, view, ballot }) {
  const { game, play } = view;
  if (game && play) return html`<${Duel} key=${game.game} seat=${seat} view=${view} game=${game} own=${play} />`;
  return html`<section class="stage"><${Lobby} view=${view} /></section>
    <${News} seat=${seat} view=${view} ballot=${ballot} />`;
}

/** @param {Props} props */
function Duel(props) {
  const { seat, view, game, own } = props;
  /** @type {(taps: string, from: number) => void} */
  function post(taps, from) {
    for (let at = from; at < taps.length; at++)
      seat.send({ type: "tap", game: game.game, round: at + 1, choice: sideOf(taps[at]) });
  }
  const key = `taps:${seat.nonce}:${game.game}`;
  const canPost = seat.status === "live" && !seat.storeAway && !view.finished;
  const saved = useMemo(() => load(key) ?? "", [key]);
  const duel = useTaps(own, game.rounds, canPost && post, saved);
  const { taps, predictions } = duel;
  useAnswers(props, duel.hear);
  useLayoutEffect(() => void save(key, taps), [taps]);
  useNoticeOfUnanswered(seat, view.finished ? 0 : taps.length - duel.stored);
  useEffect(() => void save(`ticket:${game.digest}`, own.ticket), []); // so that the replay opens at this duel

  if (view.finished) return html`<${Ending} ...${props} lost=${taps.length - own.taps.length} />`;
  const done = predictions.length === game.rounds;
  const [news, tone] = headline(props, duel.open, taps.length - duel.stored, done);
  return html`<${Progress} view=${view} made=${taps.length} rounds=${game.rounds} />
    <section class="stage duel">
      ${done ? html`<${OwnResult} ...${duel} terms=${game} />` : html`<${Eye} ...${duel} />`}
      <${Race} ...${duel} rounds=${game.rounds} />
      <${Trail} ...${duel} />
    </section>
    <p class="news ${tone}" role=${tone ? "alert" : null}>${news}</p>
    <${Pad} open=${duel.open} tap=${duel.tap} look="buttons" />`;
}

/** A phone that was offline may never see the duel's ending. @type {(seat: Seat, unanswered: number) => void} */
function useNoticeOfUnanswered({ outbox }, unanswered) {
  const notice = useRef("");
  notice.current = unanswered
    ? `The duel is over. This phone cannot tell if ${count(unanswered, "tap")} of yours counted.`
    : "";
  useLayoutEffect(() => () => void (notice.current && outbox.tell(notice.current)), []);
}

/**
 * Passes on each answer, and has the phone check it against the commitment that came before.
 * @param {Props} props
 * @param {(answer: any) => void} hear
 */
function useAnswers({ seat, view, game, own }, hear) {
  const preimage = useRef(game.preimage);
  /** @type {(round: number, commitment: string | null, result?: any) => void} */
  function check(round, commitment, result = null) {
    preimage.current ??= result?.preimage ?? game.preimage;
    if (!preimage.current && result?.round > 1) return; // another tab made the first tap, and saw the seal opened
    const prediction = /** @type {any} */ (commitment && { round, commitment });
    seat.check({ ...view, game: { ...game, preimage: preimage.current }, prediction, result });
  }
  useLayoutEffect(() => check(own.taps.length + 1, own.commitment), [own]);
  useLayoutEffect(() => {
    seat.listener.current = (message) => {
      if (message.type !== "tapped" || message.game !== game.game) return;
      hear(message);
      check(message.round + 1, message.commitment, message);
    };
    return () => {
      seat.listener.current = null;
    };
  });
}

/** @type {(props: Props, open: boolean, unanswered: number, done: boolean) => [string | undefined, string]} */
function headline({ seat, view: { clock, act } }, open, unanswered, done) {
  const waiting = unanswered ? ` ${count(unanswered, "tap")} will be sent.` : "";
  if (seat.status !== "live") return [`No connection.${waiting || " Reconnecting…"}`, "warn"];
  if (seat.storeAway) return [`The server cannot save taps just now.${waiting}`, "warn"];
  if (done) return ["You have finished. Watch the big screen.", ""];
  if (!open) return ["Waiting for its answers…", ""];
  if (clock.paused) return ["The clock is stopped. You can still tap.", ""];
  return [act?.instruction, ""];
}

/** @param {{view: View, made: number, rounds: number}} props */
function Progress({ view: { act, clock }, made, rounds }) {
  const seconds = useCountdown(clock);
  return html`<div class="progress">
    <h1>${act?.title}</h1>
    <span>${made} of ${rounds}</span>
    ${seconds !== null && html`<b role="timer" class=${seconds <= 10 ? "bad" : ""}>${seconds} s</b>`}
    <div class="fuse duel-fuse"><i style=${{ width: `${(100 * made) / rounds}%` }} /></div>
  </div>`;
}

/** @param {Props & {lost: number}} props */
function Ending({ view, game, own, lost }) {
  const read = { reading: own.reading, taps: own.taps.length, terms: game };
  return html`<section class="stage duel">
    ${view.finished?.reason === "ended-early" && html`<p class="eyebrow">Ended early</p>`}
    <${OwnResult} ...${own} terms=${game} />
    ${lost > 0 && html`<p class="notice warn small">The duel ended before your last ${count(lost, "tap")} got through.</p>`}
    ${own.reading && html`<${Race} ...${own} rounds=${game.rounds} /><${Reader} ...${read} />`}
    ${own.reading && view.revealed && html`<${Habit} ...${read} />`}
    ${view.revealed && html`<a class="button primary" href=${url(`replay/${game.replay_id}`)} target="_blank">Watch the replay</a>`}
  </section>`;
}
