import { html } from "../../vendor/preact.js";
import { figure, percent } from "../format.js";
import { LessonText } from "../lesson/text.js";

/** @import { PictureAddress } from "../lesson/text.js" */

export const LETTERS = "ABCDEF";

/** @param {number[]} counts */
export const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/** @type {(counts: number[], choice: number) => number} */
const shareOf = (counts, choice) => counts[choice] / (total(counts) || 1);

/**
 * A question's choices. `counts` draws the split, with `first` as the vote before it. `right` is null in a poll that
 * has been summed up, and `note` adds something to a choice's row. It needs questions.css.
 * @param {{choices: string[], pictures: PictureAddress, counts?: number[], first?: number[], right?: number | null,
 *   note?: (choice: number) => unknown}} props
 */
export function Choices({ choices, pictures, counts = [], first = [], right, note }) {
  const most = Math.max(...counts, 1);
  return html`<ol class="choices">
    ${choices.map((markup, choice) => {
      const verdict = choice === right ? "Correct" : right === null && counts[choice] === most && "Most chosen";
      return html`<li class="choice ${choice === right ? "correct" : ""}">
        ${total(counts) > 0 && html`<i class="choice-bar" style=${{ width: `${100 * shareOf(counts, choice)}%` }} />`}
        ${total(first) > 0 && html`<i class="choice-bar first" style=${{ width: `${100 * shareOf(first, choice)}%` }} />`}
        <b class="choice-letter">${LETTERS[choice]}</b>
        <${LessonText} markup=${markup} pictures=${pictures} />
        <span class="choice-notes">${verdict && html`<b class="tag verdict">${verdict}</b>`}${note?.(choice)}</span>
        ${
          total(counts) > 0 &&
          html`<span class="choice-figures">
            <b>${percent(shareOf(counts, choice))}</b>
            <small>${figure(counts[choice])}${total(first) > 0 && ` · was ${percent(shareOf(first, choice))}`}</small>
          </span>`
        }
      </li>`;
    })}
  </ol>`;
}

/**
 * How many were right, in one sentence; nothing for a poll, or if nobody was counted.
 * @param {{counts: number[], first?: number[], right?: number | null}} votes
 */
export function howManyRight({ counts, first = [], right }) {
  if (right == null || !total(counts)) return "";
  const before = total(first) ? `, against ${percent(shareOf(first, right))} in the first vote` : "";
  return `${figure(counts[right])} of ${figure(total(counts))} correct: ${percent(shareOf(counts, right))}${before}.`;
}
