// One room's work, shared by both peers. It has no learner, seal or recovery: only what a round cannot do without.
import { Redis } from "ioredis";

const redis = new Redis(process.env.REDIS_URL, { enableAutoPipelining: true });
const COUNTS_MS = 250;
const clock = { remaining: null, total: null, paused: false, waiting: null, extended: null };

export class Game {
  seats = new Set();
  votes = new Map();
  unanswered = [];
  round = 0;
  prediction = "LEFT";
  mistakes = 0;
  teacher = null;
  countsTimer = null;

  constructor(code, broadcast) {
    this.code = code;
    this.broadcast = broadcast;
  }

  async join(seat) {
    await redis.sadd(`seats:${this.code}`, seat);
    this.seats.add(seat);
    this.countSoon();
    return { token: seat, round: this.round };
  }

  async start() {
    await redis.xadd(`log:${this.code}`, "*", "sealed", 1);
    this.broadcast("sealed", { game: 1 });
  }

  async open(round) {
    await redis.xadd(`log:${this.code}`, "*", "prediction", this.prediction);
    this.round = round;
    this.broadcast("prediction", { game: 1, round, prediction: this.prediction, voting: true, clock });
  }

  async vote(seat, { round, choice, seq }, answer) {
    if (round !== this.round || (choice !== "LEFT" && choice !== "RIGHT")) {
      throw new Error(`Refused a vote for ${choice} in round ${round}`);
    }
    await redis.hset(`votes:${this.code}:${round}`, seat, choice);
    this.votes.set(seat, choice);
    // Our server writes the acknowledgements that close a round together with its result. Here the result stands for them.
    if (this.unanswered.push([answer, { round, choice, seq }]) === 1) process.nextTick(() => this.answerBatch());
  }

  async answerBatch() {
    const batch = this.unanswered.splice(0);
    this.countSoon();
    if (this.votes.size === this.seats.size) await this.close();
    else for (const [answer, ack] of batch) answer(ack);
  }

  async close() {
    let right = 0;
    for (const choice of this.votes.values()) if (choice === "RIGHT") right += 1;
    const left = this.votes.size - right;
    const outcome = right > left ? "RIGHT" : "LEFT";
    const { round, prediction } = this;
    this.votes.clear();
    this.mistakes += Number(outcome !== prediction);
    this.prediction = outcome;
    await redis.xadd(`log:${this.code}`, "*", "outcome", outcome);
    this.broadcast("result", {
      game: 1,
      round,
      prediction,
      outcome,
      left,
      right,
      decided_by: "class",
      mistakes: this.mistakes,
      best: 0,
      status: "holds",
      clock,
    });
  }

  countSoon() {
    this.countsTimer ??= setTimeout(() => {
      this.countsTimer = null;
      const joined = this.seats.size;
      this.teacher?.("counts", { joined, connected: joined, active: joined, voted: this.votes.size });
    }, COUNTS_MS);
  }
}
