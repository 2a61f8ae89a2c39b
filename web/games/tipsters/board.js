import { percent } from "../../shared/format.js";
import { Marks, mistakesOf } from "../../shared/tips/marks.js";
import { html } from "../../vendor/preact.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} calls L, R or - for each closed round
 * @property {string} [call] L or R, in the round that is shown
 * @property {number} [share] of the machine's weight
 * @property {string} [note] in place of the marks
 * @property {boolean} [player] a learner, and not a tipster
 */

/** @type {Record<string, string>} */
export const ROLES = {
  star: "The star: up to 2 slips",
  fader: "Six right, then 35%",
  bloc: "One of a bloc, right 40%",
  coin: "A coin: right 50%",
  fair: "Right 60% of the time",
  good: "Right 65% of the time",
};

/**
 * @param {string[]} names
 * @param {string[] | undefined} calls each tipster's
 * @param {string} [advice]
 * @returns {Row[]}
 */
export const tipsterRows = (names, calls, advice = "") =>
  names.map((name, index) => ({ name, calls: calls?.[index] ?? "", call: advice[index] }));

/**
 * Each row's arrow stands over the button that it recommends. With `settled`, the round's outcome is known.
 * @param {{rows: Row[], outcomes: string, rounds: number, settled?: boolean, records?: boolean, calling?: boolean}} props
 */
export function Board({ rows, outcomes, rounds, settled = false, records = true, calling = true }) {
  const round = outcomes.length + Number(!settled);
  const weighed = rows.some(({ share }) => share !== undefined);
  return html`<ul class="tipster-board ${calling ? "" : "resting"}" aria-label="The tipsters">
    ${rows.map(({ name, calls, call, share, note, player }, index) => {
      const side = !calling ? "" : call === "L" ? "LEFT" : call === "R" ? "RIGHT" : "";
      const fate = !settled || !side ? "" : call === outcomes[round - 1] ? "was-right" : "was-wrong";
      const mistakes = mistakesOf(calls, outcomes);
      return html`<li key=${name} class="${player ? "learner" : ""} ${fate}" style=${{ "--place": index, "--share": share ?? 0 }}>
        <b>${name}</b>
        ${
          side &&
          html`<span key=${round} class="tipster-call ${side.toLowerCase()} filled" role="img" aria-label="says ${side}"><i class="arrow" /></span>`
        }
        ${note ? html`<span class="tipster-note">${note}</span>` : records && html`<${Marks} calls=${calls} outcomes=${outcomes} rounds=${rounds} />`}
        ${records && html`<span class="tipster-count"><b key=${mistakes} class="pop">${mistakes}</b> wrong</span>`}
        ${weighed && html`<span class="tipster-share">${share !== undefined && html`${percent(share)}<span class="sr-only"> of the weight</span>`}</span>`}
      </li>`;
    })}
  </ul>`;
}
