// The closing words of insiders, chosen from the numbers alone.

import { count, figure } from "../../shared/format.js";
import { mistakesOf } from "../../shared/tips/marks.js";
import { endedEarly, guaranteeLine, NOTHING_PLAYED } from "../../shared/tips/words.js";
import { shareWords } from "./share.js";

/** @import { Suspects, YourColumn } from "../../shared/messages.js" */
/** @import { Tally, Words } from "../../shared/tips/words.js" */

const LISTED = 10;

/** @param {number[]} columns */
function numbers(columns) {
  const listed = columns.slice(0, LISTED).map((column) => column + 1);
  const more = columns.length > LISTED ? `, and ${figure(columns.length - LISTED)} more` : "";
  return `${columns.length === 1 ? "number" : "numbers"} ${listed.join(", ")}${more}`;
}

/** @param {Tally} tally */
function race({ machine, majority }) {
  if (machine === majority) return `Weighing your votes made ${count(machine, "mistake")}, and so did counting them.`;
  const verdict = machine < majority ? "" : " This time, counting did better.";
  return `Weighing your votes made ${count(machine, "mistake")}. Counting them made ${majority}.${verdict}`;
}

/**
 * The suspects are named first. `insiders` comes with the reveal.
 * @param {Tally} tally
 * @param {Pick<Suspects, "suspects" | "sought" | "insiders" | "share">} found
 * @param {number} experts
 * @returns {Words}
 */
export function classWords(tally, { suspects, sought, insiders, share = 0 }, experts) {
  if (!tally.played) return NOTHING_PLAYED;
  const early = [...endedEarly(tally), ...(sought === experts ? ["With so few experts, it could not miss."] : [])];
  if (!insiders) {
    const named = suspects.length
      ? `It names the heaviest: ${numbers(suspects)}.`
      : "Too many of you share the greatest weight for it to choose.";
    return {
      headline: `The machine has ${suspects.length ? count(suspects.length, "suspect") : "no suspects"}`,
      lines: [
        ...early,
        `${figure(sought)} of you had a true source. The machine saw only your votes.`,
        named,
        race(tally),
      ],
    };
  }
  const listed = new Set(insiders);
  const caught = suspects.filter((column) => listed.has(column)).length;
  const innocent = suspects.length - caught;
  const all = sought === 1 ? "the only insider" : sought === 2 ? "both insiders" : `all ${figure(sought)} insiders`;
  const held = `The ${sought === 1 ? "insider holds" : "insiders hold"} ${shareWords(share)} of the weight.`;
  return {
    headline: `It found ${caught === sought ? all : `${caught ? figure(caught) : "none"} of the ${count(sought, "insider")}`}`,
    lines: [
      ...early,
      innocent ? `${held} ${count(innocent, "suspect")} had only a rumour.` : held,
      race(tally),
      guaranteeLine(tally, "student"),
    ],
  };
}

/**
 * One student's own ending. `insider` comes with the reveal.
 * @param {Tally} tally
 * @param {Pick<YourColumn, "column" | "tips" | "suspect" | "insider">} own
 * @param {{votes: string, outcomes: string}} game
 * @returns {Words}
 */
export function ownWords(tally, { column, tips, suspect, insider }, { votes, outcomes }) {
  const { played } = tally;
  if (!played) return NOTHING_PLAYED;
  const record = `${played - mistakesOf(tips, outcomes)} of your ${count(played, "tip")} came true, and you made ${count(mistakesOf(votes, outcomes), "mistake")}.`;
  const lines = [...endedEarly(tally), record];
  if (column === null) {
    return { headline: "You came after the seal", lines: [...lines, "So you had a rumour, and no weight."] };
  }
  if (insider === undefined) {
    return { headline: suspect ? "The machine suspects you!" : "You are not a suspect", lines };
  }
  if (insider) {
    const caught = suspect ? "The machine found you, from your votes alone." : "The machine did not pick you out.";
    return { headline: "You were an insider!", lines: [...lines, caught] };
  }
  const coin = "Your tips were coin tosses.";
  return {
    headline: "You had only a rumour",
    lines: [...lines, suspect ? `${coin} The machine suspected you all the same.` : coin],
  };
}
