import { html } from "../../vendor/preact.js";
import { boundFigure, count, figure } from "../format.js";
import { isRandomised } from "../scores/steps.js";

/** @import { GamePromise } from "../messages.js" */

const LOBES = 13;
const DIGEST_SHOWN = 16;

/**
 * The wax takes its outline from the digest, so no two games have the same.
 * @param {string} digest
 */
function outline(digest) {
  /** @type {(turn: number, radius: number) => string} */
  const at = (turn, radius) => {
    const angle = (2 * Math.PI * turn) / LOBES;
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  const lobes = Array.from({ length: LOBES }, (_, lobe) => {
    const bulge = 47 + Number.parseInt(digest[lobe] ?? "8", 16) / 2;
    return `Q${at(lobe + 0.5, bulge)} ${at(lobe + 1, 44)}`;
  });
  return `M${at(0, 44)}${lobes.join("")}Z`;
}

/** @param {number} allowance */
const stampOf = (allowance) => (allowance < 10 ? boundFigure(allowance) : figure(allowance, allowance < 100 ? 2 : 0));

/**
 * The wax alone, stamped with a letter and its value.
 * @param {{letter: string, stamp: string | number, digest?: string, broken?: boolean}} props
 */
export function Wax({ letter, stamp, digest = "", broken = false }) {
  return html`<svg class="wax" viewBox="-50 -50 100 100" aria-hidden="true">
    <path class="wax-blob" d=${outline(digest)} />
    <circle class="wax-die" r="35" />
    <circle class="wax-beads" r="31" />
    <text class="wax-letter" y="-10">${letter}</text>
    <text class="wax-figure" y="13">${stamp}</text>
    ${broken && html`<path class="wax-crack" d="M12-50 2-24 12-12-6 6 4 20-10 50" />`}
  </svg>`;
}

/**
 * What was sealed, in one sentence.
 * @param {GamePromise} promise
 */
export function pledge(promise) {
  const allowance = boundFigure(promise.allowance);
  if (promise.guarantee === "premise")
    return `At most ${count(promise.allowance, "mistake")}, as long as some expert is never wrong.`;
  const start = isRandomised(promise) ? "On average over its dice, at most" : "At most";
  return `${start} ${allowance} more mistakes than the best expert, whatever happens in ${count(promise.rounds, "round")}.`;
}

/**
 * The sealed promise and its digest. `checked` is this browser's own finding, once it has one.
 * @param {{promise: GamePromise, digest: string, checked?: boolean | null, compact?: boolean}} props
 */
export function Seal({ promise, digest, checked, compact = false }) {
  const allowance = `B = ${promise.allowance.toFixed(6)}`;
  return html`<div class=${compact ? "seal row compact" : "seal row"}>
    <${Wax} letter="B" stamp=${stampOf(promise.allowance)} digest=${digest} broken=${checked === false} />
    <div class="seal-text">
      ${compact ? html`<b>${allowance}</b>` : html`<p class="eyebrow">${promise.title} promises</p><p class="seal-pledge">${pledge(promise)}</p><b>${allowance}</b>`}
      <${Digest} digest=${digest} compact=${compact} />
      ${checked === true && html`<span class="tag good">✓ Seal checked here</span>`}
      ${checked === false && html`<span class="tag bad" role="alert">The seal does not match the rules</span>`}
      ${promise.empty && !compact && html`<span class="tag warn">An empty promise: any machine would keep it</span>`}
    </div>
  </div>`;
}

/** @param {{digest: string, compact?: boolean}} props */
export function Digest({ digest, compact = false }) {
  const groups = (compact ? digest.slice(0, DIGEST_SHOWN) : digest).match(/.{1,8}/g) ?? [];
  return html`<p class="seal-digest row hash" title="SHA-256 ${digest}">
    <span class="sr-only">Seal </span>${groups.map((group) => html`<span>${group}</span>`)}${compact && "…"}
  </p>`;
}
