// A question on a phone.
import { LessonText, roomPictures } from "../../shared/lesson/text.js";
import { Choices, LETTERS } from "../../shared/questions/choices.js";
import { html, useEffect, useLayoutEffect, useRef } from "../../vendor/preact.js";

/** @import { Question } from "../../shared/messages.js" */
/** @import { Seat, View } from "../../shared/types.js" */

const SMALLEST_FORMULA = 0.6;

/**
 * The seat's answer in the latest vote.
 * @param {Seat} seat
 * @param {View} view
 * @param {Question} question
 */
function answerOf({ outbox }, { answers, your_answer: own }, { step, vote }) {
  const { move } = outbox;
  const stored = own?.vote === vote ? own : null;
  const waiting = !answers && move?.step === step && move.vote === vote && move.seq > (stored?.seq ?? 0);
  return {
    sending: waiting ? move : null,
    counted: stored?.choice ?? null,
    choose: (/** @type {number} */ choice) => outbox.put({ type: "answer", step, vote, choice }, own?.seq ?? 0),
  };
}

/** @param {{seat: Seat, view: View}} props */
export function Screen({ seat, view }) {
  const { answers, your_answer: own } = view;
  const question = /** @type {Question} */ (view.question);
  const answer = answerOf(seat, view, question);
  const pictures = roomPictures(view.code);
  const prompt = useRef(/** @type {HTMLElement | null} */ (null));
  // A screen reader starts at the question, and Tab then leads to its choices.
  useLayoutEffect(() => prompt.current?.focus(), [question.step, question.vote]);
  useEffect(() => void document.fonts.ready.then(shrinkWideFormulas), [question, answers]);
  const [news, tone] = headline(seat, view, answer);
  const yours = (/** @type {number} */ choice) => choice === own?.choice && html`<b class="tag yours">You</b>`;
  return html`<div class="question">
    <h1 class="eyebrow">${question.again ? "Second vote" : "Question"}</h1>
    <div id="prompt" tabindex="-1" ref=${prompt}><${LessonText} markup=${question.html.prompt} pictures=${pictures} /></div>
    ${
      answers
        ? html`<${Choices} choices=${question.html.choices} pictures=${pictures} ...${answers} note=${yours} />`
        : html`<${Ballot} question=${question} answer=${answer} pictures=${pictures} />`
    }
    <div class="explanation" aria-live="polite">
      ${answers?.explanation && html`<${LessonText} markup=${answers.explanation} pictures=${pictures} />`}
    </div>
    <p class="news ${tone ?? ""}" role="status">${news}</p>
  </div>`;
}

/** A formula cannot wrap, and a choice that is cut off may read as another. What is still too wide can be scrolled. */
function shrinkWideFormulas() {
  for (const formula of document.querySelectorAll(".question math")) {
    const { style } = /** @type {MathMLElement} */ (formula);
    style.fontSize = "";
    const share = (formula.closest(".lesson-text")?.clientWidth ?? 0) / (formula.getBoundingClientRect().width + 2);
    if (share < 1)
      style.fontSize = `${Math.max(share, SMALLEST_FORMULA) * Number.parseFloat(getComputedStyle(formula).fontSize)}px`;
  }
}

/** @param {{question: Question, answer: ReturnType<typeof answerOf>, pictures: (name: string) => string}} props */
function Ballot({ question, answer: { sending, counted, choose }, pictures }) {
  const chosen = sending?.choice ?? counted;
  return html`<div class="choices" role="radiogroup" aria-labelledby="prompt">
    ${question.html.choices.map(
      (markup, choice) => html`<label class="choice ${choice === chosen ? "picked" : ""}">
        <input type="radio" name="choice" checked=${choice === chosen} onChange=${() => choose(choice)} />
        <b class="choice-letter">${LETTERS[choice]}</b>
        <${LessonText} markup=${markup} pictures=${pictures} />
        ${choice === chosen && html`<i class=${sending ? "spinner" : "tick pop"} />`}
      </label>`,
    )}
  </div>`;
}

/**
 * The one thing that the student most needs to know, and its tone.
 * @param {Seat} seat
 * @param {View} view
 * @param {ReturnType<typeof answerOf>} answer
 * @returns {[string, string?]}
 */
function headline({ status, storeAway }, { answers, options, your_answer: own }, { sending, counted }) {
  if (status !== "live")
    return [sending ? "No connection. Your answer is waiting to be sent." : "No connection. Reconnecting…", "warn"];
  if (storeAway) return ["The server cannot save answers just now. This will pass by itself.", "warn"];
  if (sending) return [`Sending ${LETTERS[sending.choice]}…`];
  const yours = own ? LETTERS[own.choice] : "";
  if (!answers) {
    const hands = options.no_phones; // they are added to the phones' answers
    if (counted !== null) return [`${yours} counted. ${hands ? "Keep your hand down." : "You can change it."}`, "good"];
    if (hands) return ["A show of hands: raise yours or answer here, but not both.", "warn"];
    return [own ? `You chose ${yours} before. Choose again, even if it is the same.` : "Choose an answer."];
  }
  const chose = own
    ? `You chose ${yours}${counted === null ? " in the first vote" : ""}.`
    : options.no_phones
      ? ""
      : "You gave no answer.";
  if (answers.right == null) return [`The vote is closed. ${chose}`];
  if (own?.choice === answers.right) return [`${chose} That is correct.`, "good"];
  return [`${chose} The correct answer is ${LETTERS[answers.right]}.`];
}
