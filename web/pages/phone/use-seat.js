import { useRoom } from "../../shared/connection/use-room.js";
import { useOutbox } from "../../shared/lockstep/outbox.js";
import { audit } from "../../shared/seal/audit.js";
import { load, save, savedNonce } from "../../shared/storage.js";
import { useRef, useState } from "../../vendor/preact.js";

/** @import { Seat, View } from "../../shared/types.js" */
/** @import { Audit } from "../../shared/seal/audit.js" */

/**
 * This browser's seat in a room, which every tab shares. The nonce is saved before the first join, so a lost
 * welcome does not leave an empty seat behind. The token is sent too, so a seat that the teacher removed stays removed.
 * @param {string} code
 */
export function useSeat(code) {
  const [nonce, setNonce] = useState(() => savedNonce(`seat:${code}`));
  const [checks, setChecks] = useState(/** @type {Audit | null} */ (null));
  const listener = useRef(/** @type {Seat["listener"]["current"]} */ (null));
  const hello = { type: "join", nonce, token: load(`token:${nonce}`) ?? undefined };

  const room = useRoom(code, hello, (message, view) => {
    if (message.token) save(`token:${nonce}`, message.token);
    if (message.code === "bad_token") askForNewSeat(); // the code has passed to another room
    check(view);
    outbox.hear(message, view);
    listener.current?.(message, view);
  });
  const outbox = useOutbox(room, nonce);

  /** @param {View | null} view */
  const check = (view) => setChecks(view?.game ? audit(`audit:${nonce}:${view.game_number}`, view.game, view) : null);

  function askForNewSeat() {
    setNonce(savedNonce(`seat:${code}`, nonce));
    room.retry();
  }

  return { ...room, nonce, outbox, checks, check, listener, askForNewSeat };
}
