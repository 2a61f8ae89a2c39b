// What the list of rooms says, how it is ordered, and what a search finds in it.
import { count } from "../../shared/format.js";
import { day, numericDay } from "./dates.js";

/**
 * @typedef {{replay_id: string, number: number, act: string | null, title: string, learner: string, started: number,
 *   rounds: number, played: number, mistakes: number | null, finished: boolean, simulated: boolean,
 *   simulated_students: number, rules: {beta: string | null, experts: number, hidden: boolean} | null}} ListedGame
 * @typedef {{code: string, host_token: string, title: string, created: number, taught: number | null, students: number,
 *   student_ids: boolean, questions: number, games: ListedGame[]}} ListedRoom
 * @typedef {{rooms: ListedRoom[], imported: ListedGame[]}} Library
 * @typedef {{name: string, title: string}[]} Learners
 */

/** @param {ListedRoom} room */
export const dateOf = (room) => room.taught ?? room.created;

/** @type {(game: ListedGame, learners: Learners) => string} */
export function rulesOf({ title, learner, rules }, learners) {
  const name = learners.find(({ name }) => name === learner)?.title ?? learner;
  const { beta, experts, hidden } = rules ?? {};
  return [name !== title && name, beta && `β = ${beta}`, experts && count(experts, "expert"), hidden && "hidden"]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Returns a search, which keeps what has every word of a query. Rooms come by the day that they were taught.
 * @type {(library: Library, learners: Learners) => (query: string) => Library}
 */
export function searchIn({ rooms, imported }, learners) {
  /** @param {ListedGame} game */
  const ofGame = (game) => `${game.title} ${game.act ?? ""} ${rulesOf(game, learners)}`;
  const ofDate = (/** @type {number} */ when) => `${day(when)} ${numericDay(when)}`;
  const findRooms = finder(
    [...rooms].sort((a, b) => dateOf(b) - dateOf(a)),
    (room) => [room.title, room.code, ofDate(dateOf(room)), ...room.games.map(ofGame)].join(" "),
  );
  const findImports = finder(imported, (game) => `${ofGame(game)} ${ofDate(game.started)}`);
  return (query) => ({ rooms: findRooms(query), imported: findImports(query) });
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} textOf
 * @returns {(query: string) => T[]}
 */
function finder(items, textOf) {
  /** @type {string[] | undefined} Made at the first search, which most visits never do. */
  let texts;
  return (query) => {
    const phrase = folded(query).trim().replace(/\s+/g, " ");
    if (!phrase) return items;
    texts ??= items.map((item) => folded(textOf(item)));
    const all = texts;
    /** @param {string[]} parts */
    const having = (parts) => items.filter((_, index) => parts.every((part) => all[index].includes(part)));
    // Otherwise "week 3" would find every week that has a 3 in its date.
    const exact = having([phrase]);
    return exact.length ? exact : having(phrase.split(" "));
  };
}
