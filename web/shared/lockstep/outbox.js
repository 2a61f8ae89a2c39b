// A student's latest vote or answer, kept through reloads and sent until the server says what became of it.
import { useEffect, useLayoutEffect, useMemo, useState } from "../../vendor/preact.js";
import { LETTERS } from "../questions/choices.js";
import { load, save } from "../storage.js";

/** @import { Message, Room, View } from "../types.js" */

const RESEND_MS = 3_000;
const NOTICE_MS = 10_000;

/**
 * What a message settles. The server acknowledges a repeat of a stored move even after its round has closed.
 * @param {Message} move
 * @param {Message} message
 * @param {View | null} view
 * @returns {string | null} what to tell the student: empty if nothing went wrong, and null if nothing is settled
 */
export function verdict(move, { type, code, seq }, view) {
  const isVote = move.type === "vote";
  const yours = isVote ? `${move.choice} in round ${move.round}` : `answer ${LETTERS[move.choice]}`;
  const isReply = seq === move.seq && (type === "ack" || type === "error");
  if (isReply && (type === "ack" || code === "stale")) return "";
  if (isVote && view && (view.game_number !== move.game || (isReply && code === "wrong_game")))
    return `The connection broke, so this phone cannot tell if your ${yours} of the last game was counted.`;
  if (!isReply) return null;
  const stood = isVote && /[LR]/.test(view?.you.votes[move.round - 1] ?? "");
  return `Your ${yours} was too late, and not counted.${stood ? " Your earlier vote stood." : ""}`;
}

/** @param {Room} room @param {string} nonce */
export function useOutbox({ view, status, storeAway, send }, nonce) {
  const key = `move:${nonce}`;
  const held = useMemo(() => ({ move: /** @type {Message | null} */ (load(key)) }), [key]);
  const [, redraw] = useState(held.move);
  const [notice, tell] = useState("");
  const { move } = held;
  const ready = status === "live" && view !== null;

  useLayoutEffect(() => {
    if (!move || !ready) return;
    const post = () => held.move === move && send(move);
    post();
    if (storeAway) return; // the server holds it meanwhile
    const timer = setInterval(post, RESEND_MS);
    return () => clearInterval(timer);
  }, [move, ready, storeAway]);

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(tell, NOTICE_MS, "");
    return () => clearTimeout(timer);
  }, [notice]);

  /** @param {Message | null} next */
  function hold(next) {
    if (next || load(key)?.seq === held.move?.seq) save(key, next); // or else another tab has a newer one
    held.move = next;
    redraw(next);
  }

  return {
    move,
    notice,
    tell,
    /** @param {Message} next @param {number} stored the `seq` that the server holds */
    put(next, stored) {
      const seq = Math.max(stored, load(`seq:${nonce}`) ?? 0) + 1;
      save(`seq:${nonce}`, seq);
      hold({ ...next, seq });
      tell("");
    },
    /** @param {Message} message @param {View | null} after */
    hear(message, after) {
      const words = held.move && verdict(held.move, message, after);
      if (words === null) return;
      hold(null);
      tell(words);
    },
  };
}
