import { html, useLayoutEffect } from "../../vendor/preact.js";
import { useCountdown } from "../connection/use-room.js";

/** @import { Sealed } from "../messages.js" */
/** @import { Seat, Side, View } from "../types.js" */

/** @type {Record<string, Side>} */
const KEYS = { ArrowLeft: "LEFT", ArrowRight: "RIGHT" };

/** The seat's vote in the open round. @param {Seat} seat @param {View} view */
export function ballotOf({ outbox, send }, { game, prediction, options, you }) {
  // Against sealed outcomes a vote is the student's own guess, so it counts even during a show of hands.
  const open = prediction?.voting && (!options.no_phones || game?.ceiling) ? prediction : null;
  const { move } = outbox;
  const sending = open && move?.game === open.game && move.round === open.round && you.seq < move.seq ? move : null;

  /** @param {Side} choice */
  function vote(choice) {
    if (open) outbox.put({ type: "vote", game: open.game, round: open.round, choice }, you.seq);
    else send({ type: "here" }); // so that the next round waits for a student who just missed this one
  }

  return { open: open !== null, counted: sending ? null : you.vote, sending, vote };
}

/** @typedef {ReturnType<typeof ballotOf>} Ballot */

/** @param {(side: Side) => void} vote */
export function useArrowKeys(vote) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const shortcut = event.altKey || event.ctrlKey || event.metaKey;
      if (event.key in KEYS && !shortcut && !event.repeat && !(event.target instanceof HTMLInputElement)) {
        vote(KEYS[event.key]);
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** @param {{ballot: Ballot}} props */
export function Buttons({ ballot: { open, counted, sending, vote } }) {
  useArrowKeys(vote);
  const chosen = sending?.choice ?? counted;
  // aria-disabled, unlike disabled, lets a keyboard keep its place between rounds.
  return html`
    <div class="buttons ${chosen ? "chosen" : ""}">
      ${Object.values(KEYS).map(
        (side) => html`
          <button type="button" class="${side.toLowerCase()} filled" aria-disabled=${!open}
            aria-pressed=${side === chosen} onClick=${() => vote(side)}>
            <i class="arrow" />${side}
            ${side === chosen && html`<span class="stamp"><i class=${counted ? "tick pop" : "spinner"} /></span>`}
          </button>`,
      )}
    </div>`;
}

/**
 * The one thing that the student most needs to know, and its tone.
 * @param {Seat} seat
 * @param {View} view
 * @param {Ballot} ballot
 * @param {string} [idle] the game's own words for when no vote is open
 * @returns {[string, string?]}
 */
export function headline({ status, storeAway }, { clock, game, options, phase }, { open, counted, sending }, idle) {
  if (status !== "live") {
    return [sending ? "No connection. Your vote is waiting to be sent." : "No connection. Reconnecting…", "warn"];
  }
  if (storeAway) return ["The server cannot save votes just now. Play will resume by itself.", "warn"];
  if (sending) return [`Sending ${sending.choice}…`];
  const byHand = options.no_phones && game && game.kind !== "insiders"; // there, each vote has its own weight
  if (byHand && !idle && phase !== "finished" && !(open && counted))
    return [
      `A show of hands: ${open ? "raise yours, and tap a side too" : "vote with your hand, not your phone"}.`,
      "warn",
    ];
  if (counted) return [`${counted} counted. ${clock.paused ? "The game is paused." : "You can change it."}`, "good"];
  if (phase === "lobby" && options.no_phones)
    return ["The class now plays by a show of hands. Watch the big screen.", "warn"];
  if (phase === "lobby") return ["Waiting for the teacher to start."];
  if (phase === "finished") return ["Any next game will start here."];
  if (clock.paused) return [open ? "Paused. You can still vote." : "The teacher has paused the game."];
  if (open && clock.extended === "no-votes") return ["Nobody has voted yet, so the clock started again.", "warn"];
  if (open && clock.extended === "outage") return ["Play was interrupted, so there is more time to vote.", "warn"];
  if (open) return ["Tap a side to vote."];
  return [idle || (clock.waiting ? "Waiting for the teacher." : "Get ready for the next round.")];
}

/** @param {{seat: Seat, view: View, ballot: Ballot, idle?: string}} props */
export function News({ seat, view, ballot, idle }) {
  const [text, tone = ""] = headline(seat, view, ballot, idle);
  return html`<p class="news ${tone}" role="status">${text}</p>`;
}

/** @param {{view: View, game: Sealed}} props */
export function Progress({ view: { act, clock, prediction, result }, game }) {
  const seconds = useCountdown(prediction?.voting ? clock : null);
  const round = (prediction ?? result)?.round;
  const share = seconds && clock.total ? Math.min(1, (seconds - (clock.paused ? 0 : 1)) / clock.total) : 0;
  return html`
    <div class="progress">
      <h1>${act?.title ?? game.title}</h1>
      <span>${round ? `Round ${round} of ${game.rounds}` : `${game.rounds} rounds`}</span>
      ${seconds !== null && html`<b role="timer" class=${seconds <= 3 ? "bad" : ""}>${seconds} s</b>`}
      <div class="fuse">${seconds !== null && html`<i key=${round} style=${{ width: `${share * 100}%` }} />`}</div>
    </div>`;
}

/** @param {{view: View}} props */
export const Lobby = ({ view: { you, act } }) => html`
  <i class="wax pop" />
  <h1>You're in, <bdi translate="no">${you.name}</bdi></h1>
  ${act && html`<p class="eyebrow">Next: ${act.title}</p><p><span class="muted">When it starts:</span> ${act.instruction}</p>`}`;
