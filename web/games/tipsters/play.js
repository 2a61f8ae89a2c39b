// Tipsters, played alone. This page holds the secret and the choices; the server plays them again and keeps nothing.

import { api } from "../../shared/api.js";
import { useArrowKeys } from "../../shared/lockstep/ballot.js";
import { doublePresses } from "../../shared/presses.js";
import { saveTranscript } from "../../shared/save-transcript.js";
import { chainFault } from "../../shared/seal/chain.js";
import { keep, recall } from "../../shared/this-tab.js";
import { outcomesFault } from "../../shared/tips/checks.js";
import { tallyOf } from "../../shared/tips/words.js";
import { html, useEffect, useMemo, useRef, useState } from "../../vendor/preact.js";
import { OwnRound } from "./own.js";
import { OwnEnding } from "./own-ending.js";

/** @import { Side } from "../../shared/types.js" */

export const STYLES = ["../../shared/tips/tips.css", "board.css", "play.css"];

const RESULT_MS = 1100;
const MOVES = "solo-tipsters";

export function Play() {
  const [number, setNumber] = useState(1);
  function again() {
    keep(MOVES, {});
    setNumber(number + 1);
  }
  return html`<h1>You are the learner</h1><${Game} key=${number} again=${again} />`;
}

/** `settled` is true while a round's result is up. A tap then moves on, and chooses nothing, as its advice is unseen. */
function useGame() {
  const kept = useMemo(() => recall(MOVES), []);
  const isDouble = useMemo(doublePresses, []);
  const [state, setState] = useState({
    game: /** @type {any} */ (null),
    votes: String(kept.votes ?? ""),
    settled: false,
    error: "",
  });
  const [vote, setVote] = useState("");
  const asking = useRef(false);
  const moveOn = () => setState((now) => ({ ...now, settled: false }));

  /** @param {Side} [side] none, to have the game sealed */
  async function choose(side) {
    if (side && isDouble(side)) return;
    if (state.settled) return moveOn();
    if (asking.current || state.game?.transcript.fingerprint || (side && !state.game)) return;
    asking.current = true;
    setVote(side?.[0] ?? "");
    const votes = state.votes + (side?.[0] ?? "");
    try {
      const game = await api("api/solo/tipsters", {
        body: { secret: state.game?.secret ?? kept.secret, choices: votes },
      });
      keep(MOVES, { secret: game.secret, votes });
      setState({ game, votes, settled: Boolean(side), error: "" });
    } catch (error) {
      setState({ ...state, error: /** @type {Error} */ (error).message });
    }
    setVote("");
    asking.current = false;
  }

  useEffect(() => void choose(), []);
  useEffect(() => {
    const timer = state.settled ? setTimeout(moveOn, RESULT_MS) : 0;
    return () => clearTimeout(timer);
  }, [state]);
  return { ...state, vote, choose };
}

/** @param {{again: () => void}} props */
function Game({ again }) {
  const { game, votes, vote, settled, error, choose } = useGame();
  const [revealed, setRevealed] = useState(false);
  useArrowKeys(choose);
  const trouble = error && html`<p class="notice bad" role="alert">${error}</p>`;
  if (!game) {
    return trouble
      ? html`${trouble}<button type="button" onClick=${() => choose()}>Try again</button>`
      : html`<p role="status">Sealing the outcomes…</p>`;
  }
  const { transcript, promise, outcomes, names, calls } = game;
  const table = { names, calls, outcomes, votes, rounds: promise.rounds };
  const fault = chainFault(transcript) ?? outcomesFault(game.secret, outcomes);
  const latest = transcript.rounds[votes.length - 1];
  return html`<section class="card stack tip-stage tipsters-alone" aria-label="The game">
    ${
      transcript.fingerprint && !settled
        ? html`<${OwnEnding} key=${revealed} ...${table} tally=${tallyOf(promise, game.step, game.score)} roles=${revealed ? transcript.tipsters : null}
            predictions=${transcript.rounds.map((/** @type {{prediction: string}} */ { prediction }) => prediction[0]).join("")} />
          <div class="row">
            <button type="button" class="primary" onClick=${revealed ? again : () => setRevealed(true)}>${revealed ? "Play again" : "Who else was playing?"}</button>
            ${revealed && html`<button type="button" onClick=${() => saveTranscript(transcript)}>Download the transcript</button>`}
          </div>`
        : html`<p class="eyebrow">Round ${votes.length + Number(!settled)} of ${promise.rounds}</p>
          <${OwnRound} ...${table} settled=${settled} advice=${settled ? latest.advice : game.advice} vote=${settled ? votes[votes.length - 1] : vote} />
          <div class="choices ${settled ? "waiting" : ""}">
            <button type="button" class="left filled" onClick=${() => choose("LEFT")}><i class="arrow" /> LEFT</button>
            <button type="button" class="right filled" onClick=${() => choose("RIGHT")}>RIGHT <i class="arrow" /></button>
          </div>`
    }
    ${trouble}
    ${fault && html`<p class="notice bad" role="alert">${fault}</p>`}
    <p class="muted small">Every outcome was sealed before you began, and this browser checks each. The server stores nothing.</p>
  </section>`;
}
