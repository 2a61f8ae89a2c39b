// What a student is told of a vote, and what a phone keeps when it may store nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { afterRecord } from "../../web/games/duel/taps.js";
import { ballotOf, headline } from "../../web/shared/lockstep/ballot.js";
import { verdict } from "../../web/shared/lockstep/outbox.js";

const VOTE = { type: "vote", game: 1, round: 2, choice: "LEFT", seq: 7 };
const ANSWER = { type: "answer", step: 3, vote: 1, choice: 1, seq: 7 };
const WELCOME = { type: "welcome" };
const refused = (code, seq = 7) => ({ type: "error", code, seq });
const view = (changes) => ({
  game_number: 1,
  phase: "voting",
  game: {},
  prediction: { game: 1, round: 3, voting: true },
  you: { vote: null, seq: 0, votes: "" },
  clock: {},
  options: {},
  ...changes,
});

function news(seen, move = null, send = () => {}) {
  const seat = { status: "live", outbox: { move }, send };
  const ballot = ballotOf(seat, seen);
  return { ...ballot, words: headline(seat, seen, ballot)[0] };
}

test("a move whose acknowledgement was lost is judged by the server, and not by a screen that has moved on", () => {
  const lobby = view({ game: null, prediction: null });
  for (const move of [VOTE, ANSWER]) {
    assert.equal(verdict(move, WELCOME, lobby), null);
    assert.equal(verdict(move, { type: "ack", seq: 7 }, lobby), "");
    assert.match(verdict(move, refused("late"), lobby), /(LEFT in round 2|answer B) was too late, and not counted\.$/);
  }
});

test("once the next game has begun, a vote that may have counted is not called uncounted", () => {
  for (const words of [verdict(VOTE, WELCOME, view({ game_number: 2 })), verdict(VOTE, refused("wrong_game"), view())])
    assert.match(words, /cannot tell if your LEFT in round 2/);
  assert.equal(verdict(ANSWER, WELCOME, view({ game_number: 2 })), null);
});

test("only a reply to this very tap settles it", () => {
  for (const other of [{ type: "ack", seq: 6 }, refused("late", 6), { type: "error", code: "busy" }])
    assert.equal(verdict(VOTE, other, view()), null);
});

test("an old vote does not hide the next round's instruction", () =>
  assert.equal(news(view(), VOTE).words, "Tap a side to vote."));

test("a tap between rounds tells the room that the student is there", () => {
  const sent = [];
  news(view({ prediction: null }), null, (message) => sent.push(message)).vote("LEFT");
  assert.deepEqual(sent, [{ type: "here" }]);
});

test("a show of hands is announced, and takes the buttons away unless a vote is the student's own guess", () => {
  const options = { no_phones: true };
  const [classVote, tips] = [news(view({ options })), news(view({ options, game: { ceiling: {} } }))];
  assert.deepEqual([classVote.open, tips.open], [false, true]);
  const lobby = news(view({ options, phase: "lobby", game: null, prediction: null }));
  for (const { words } of [classVote, tips, lobby]) assert.match(words, /show of hands/);
});

test("a duel's taps from before a reload are kept if the server's record leads to them", () => {
  const reloaded = (taps) => afterRecord({ taps: "LLR", stored: 0, predictions: "" }, { taps, predictions: "L" });
  assert.deepEqual([reloaded("L").taps, reloaded("R").taps], ["LLR", "R"]);
});

test("with no storage a seat outlasts a reload, and asking twice for a new one gives one", async () => {
  globalThis.history = { replaceState: (state) => Object.assign(history, { state: structuredClone(state) }) };
  const reload = (count) => import(`../../web/shared/storage.js?${count}`);
  const first = (await reload(1)).savedNonce("seat");
  const { savedNonce } = await reload(2);
  assert.equal(savedNonce("seat"), first);
  const second = savedNonce("seat", first);
  assert.notEqual(second, first);
  assert.deepEqual([savedNonce("seat", first), (await reload(3)).savedNonce("seat")], [second, second]);
});
