// The pages' own types. Those of the server's messages are generated, in messages.d.ts.

/** @import * as Sent from "./messages.js" */

/**
 * @typedef {Sent.Result["outcome"]} Side
 * @typedef {Sent.Countdown & {deadline: number | null}} Clock `deadline` is on performance.now(), and null while the
 *   clock is paused or has no timer
 */

/**
 * The server's view, kept current by connection/view.js. A page reads only the fields that its own role is sent, so
 * none is typed as optional.
 * @typedef {Omit<Required<Sent.View>, "clock" | "history"> & {clock: Clock, history: Required<Sent.Result>[],
 *   report: Sent.Report | null, roster?: Sent.Roster, experts?: Sent.Experts}} View
 */

/**
 * @typedef {{type: string, [field: string]: any}} Message
 * @typedef {"connecting" | "live" | "reconnecting" | "refused"} Status
 * @typedef {{view: View | null, status: Status, error: Sent.ErrorMessage | null,
 *   refusal: Sent.ErrorMessage | null, pin: string | null, storeAway: boolean}} RoomState
 * @typedef {ReturnType<typeof import("./connection/use-room.js").useRoom>} Room
 * @typedef {Room & {nonce: string, askForNewSeat: () => void, check: (view: View) => void,
 *   checks: import("./seal/audit.js").Audit | null,
 *   outbox: ReturnType<typeof import("./lockstep/outbox.js").useOutbox>,
 *   listener: {current: ((message: Message, view: View | null) => void) | null}}} Seat a game's screen may listen to
 *   messages that the view does not keep, and have them checked
 * @typedef {{view: View, steps: Sent.Step[], press: () => void}} Scene what a game's projector screens are given
 * @typedef {"lost" | "silent" | "refused"} Ending
 * @typedef {{send: (message: object) => void, greet: () => void, check?: () => void, close: () => void}} Channel
 * @typedef {(code: string, hello: () => object, onMessage: (message: Message) => void,
 *   onEnd: (why: Ending) => void) => Channel} Transport
 */

/**
 * What a folder of web/games/ gives each page. Its replay.js exports the component `Replay`. Any module but phone.js may
 * export `STYLES`, a list of style sheets in the folder; the offline file carries only one named replay.css.
 * lockstep/captions.js has the captions of a game that is played in rounds.
 * @typedef {object} KindControls both remote.js and projector.js
 * @property {(props: import("./teacher/controls.js").ControlProps) => unknown} GameControls
 * @property {(props: {settings: Sent.Settings, learners: Sent.Site["learners"], prepare: (settings: object) => void}) => unknown} [SettingsFields]
 * @property {(fields: Record<string, string>) => object} [settingsFrom] reads those fields back
 * @typedef {object} RemoteCaptions
 * @property {(view: View) => string} [headline] during play
 * @property {(view: View) => unknown[]} [figures] short phrases under it; false ones are left out
 * @property {boolean} [takesHands] whether a round can be closed on a show of hands
 * @typedef {KindControls & RemoteCaptions} RemoteScreens remote.js
 * @typedef {(scene: Scene) => unknown} Screen
 * @typedef {KindControls & {Sealing: Screen, Round: Screen, Ending: Screen,
 *   introduction: (view: View) => {instruction?: string, facts: string[]}, progress?: (view: View) => unknown,
 *   scoreline?: (game: Sent.GameEntry) => unknown}} ProjectorScreens projector.js; `progress` is for the header, and
 *   `scoreline` for the farewell
 * @typedef {{seat: Seat, view: View, ballot: import("./lockstep/ballot.js").Ballot, Ending: unknown}} PhoneProps `Ending`
 *   is that of the game's phone-ending.js, or a stand-in until it has been fetched
 * @typedef {{Play: (props: PhoneProps) => unknown, ownScore: (view: View) => unknown, aboutChecks?: (view: View) => string[],
 *   ownFault?: (seat: Seat, view: View) => string | null}} PhoneScreens phone.js; the last two are the game's own checks
 */

export {};
