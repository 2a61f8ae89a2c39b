// The parts of a phone's screen that tipsters and insiders share.

import { html } from "../../vendor/preact.js";
import { url } from "../api.js";
import { count } from "../format.js";
import { Buttons, Lobby, News, Progress } from "../lockstep/ballot.js";
import { Side } from "../scores/side.js";
import { mistakesOf } from "./marks.js";

/** @import { PhoneProps, View } from "../types.js" */

/** @param {PhoneProps & {Round: unknown}} props */
export function Frame({ seat, view, ballot, Round, Ending }) {
  const { game, finished, revealed, result, you } = view;
  const awaitsReveal = finished && result && !revealed;
  return html`
    ${game && !finished && html`<${Progress} view=${view} game=${game} />`}
    <section class="stage tip-stage">
      ${awaitsReveal && html`<${Outcome} votes=${you.votes} outcomes=${result.outcomes} />`}
      ${!game ? html`<${Lobby} view=${view} />` : html`<${finished ? Ending : Round} seat=${seat} view=${view} key=${revealed} />`}
      ${finished && !awaitsReveal && html`<a href=${url(`replay/${game?.replay_id}`)} target="_blank">Watch the replay</a>`}
    </section>
    ${
      awaitsReveal && seat.status === "live"
        ? html`<p class="news" role="status">There is more. Watch the big screen.</p>`
        : html`<${News} seat=${seat} view=${view} ballot=${ballot} />`
    }
    ${game && !finished && html`<${Buttons} ballot=${ballot} />`}`;
}

/**
 * How the latest round went for this student.
 * @param {{votes: string, outcomes: string}} props
 */
export function Outcome({ votes, outcomes }) {
  const latest = outcomes.length - 1;
  let streak = 0;
  while (streak <= latest && votes[latest - streak] === outcomes[latest - streak]) streak++;
  const [tone, words] = streak
    ? ["good", streak > 2 ? `${streak} in a row!` : "You got it!"]
    : /[LR]/.test(votes[latest] ?? "")
      ? ["bad", "You missed"]
      : ["warn", "No vote"];
  return html`<p class="tip-outcome pop" key=${latest}>
    <span>It was <${Side} side=${outcomes[latest] === "L" ? "LEFT" : "RIGHT"} /></span> <b class="tag ${tone}">${words}</b>
  </p>`;
}

/** @param {import("./words.js").Words} words */
export const Closing = ({ headline, lines }) =>
  html`<div class="tip-closing" role="status"><h2 class="score pop">${headline}</h2>${lines.map((line) => html`<p>${line}</p>`)}</div>`;

/** @param {View} view */
export const ownScore = ({ you, result }) =>
  result && `You: ${count(mistakesOf(you.votes, result.outcomes ?? ""), "mistake")} in ${count(result.round, "round")}`;
