import { useEffect, useMemo, useRef, useState } from "../../vendor/preact.js";
import { connect } from "./connection.js";
import { advance } from "./view.js";

/** @import { Clock, Message, RoomState, View } from "../types.js" */

const OVERDUE_MS = 1_500;
const KNOCK_MS = 2_500;
const PASSING_REFUSALS = ["slow_down", "locked", "full", "no_phones"];

/** @type {RoomState} */
const START = { view: null, status: "connecting", error: null, refusal: null, pin: null, storeAway: false };

/**
 * @param {RoomState} state
 * @param {Message} message
 * @returns {RoomState}
 */
function receive(state, message) {
  switch (message.type) {
    case "pong":
      return state;
    case "error":
      return { ...state, error: /** @type {any} */ (message) };
    case "pending":
      return { ...state, view: null, refusal: null, pin: message.pin };
    case "store":
      return { ...state, storeAway: !message.available };
    case "welcome":
      return { ...state, view: advance(state.view, message), refusal: null, pin: null, storeAway: false };
    default:
      return { ...state, view: advance(state.view, message) };
  }
}

/**
 * A live room. `send` adds the current `game` to a message, and returns false if there is no connection.
 * `retry` connects again after a refusal. One that may pass is tried again unasked, and stands until a welcome.
 * @param {string} code
 * @param {object} hello the first message of every connection
 * @param {(message: Message, view: View | null) => void} [onMessage] sees each message, with the view after it
 */
export function useRoom(code, hello, onMessage) {
  const [state, setState] = useState(START);
  const [attempt, setAttempt] = useState(0);
  const latest = useRef({ hello, onMessage, state });
  const connection = useRef(/** @type {ReturnType<typeof connect> | null} */ (null));
  Object.assign(latest.current, { hello, onMessage });

  /** @param {Partial<RoomState>} change */
  function update(change) {
    latest.current.state = { ...latest.current.state, ...change };
    setState(latest.current.state);
  }

  useEffect(() => {
    connection.current = connect(
      code,
      () => latest.current.hello,
      (message) => {
        update(receive(latest.current.state, message));
        latest.current.onMessage?.(message, latest.current.state.view);
      },
      (status) => update(status === "refused" ? { status, refusal: latest.current.state.error } : { status }),
    );
    return connection.current.close;
  }, [code, attempt]);

  // The server always speaks when a countdown ends, so silence then is the earliest sign of a dead connection.
  const deadline = state.view?.clock.deadline;
  useEffect(() => {
    if (!deadline) return;
    const timer = setTimeout(() => connection.current?.check(), deadline + OVERDUE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [deadline]);

  const actions = useMemo(
    () => ({
      /** @param {Message} message */
      send: (message) =>
        connection.current?.send({ game: latest.current.state.view?.game_number, ...message }) ?? false,
      retry() {
        update(START);
        setAttempt((count) => count + 1);
      },
      clearError: () => update({ error: null }),
    }),
    [],
  );

  const { refusal } = state;
  useEffect(() => {
    if (!PASSING_REFUSALS.includes(refusal?.code ?? "")) return;
    const timer = setTimeout(() => setAttempt((count) => count + 1), KNOCK_MS * (1 + Math.random()));
    return () => clearTimeout(timer);
  }, [refusal]);

  const status = refusal?.code === "slow_down" ? "reconnecting" : refusal ? "refused" : state.status;
  const cutOff = status !== "live" || state.storeAway;
  const view = useMemo(() => (cutOff ? withoutCountdown(state.view) : state.view), [state.view, cutOff]);
  return { ...state, ...actions, status, view };
}

/** A round that was interrupted starts again, so its old countdown would be false. @param {View | null} view */
const withoutCountdown = (view) =>
  view?.clock.deadline ? { ...view, clock: { ...view.clock, deadline: null, remaining: null, total: null } } : view;

/**
 * Whole seconds left on a clock, or null if it has no timer. The component is drawn again as each one passes.
 * @param {Clock | null | undefined} clock
 */
export function useCountdown(clock) {
  const [, tick] = useState(0);
  const left = clock?.deadline ? Math.max(0, clock.deadline - performance.now()) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick((count) => count + 1), left % 1000);
    return () => clearTimeout(timer);
  });
  const seconds = left === null ? clock?.remaining : left / 1000;
  return seconds == null ? null : Math.ceil(seconds);
}
