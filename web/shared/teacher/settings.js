import { html, useState } from "../../vendor/preact.js";
import { NumberField, PaceFields, paceFrom, Tick } from "../fields.js";
import { betaFrom, penaltyField } from "../theory/notation.js";
import { PanelFields, panelsFrom } from "./panels.js";

/** @import { ExpertSpec, Settings, Site } from "../messages.js" */

/**
 * `unusedBy` is the title of a learner that takes no penalty. The value is then kept out of sight, for the next one.
 * @param {{beta: string | number, unusedBy?: string}} props
 */
function PenaltyField({ beta, unusedBy }) {
  const { label, ...input } = penaltyField(String(beta));
  return unusedBy
    ? html`<p class="muted small">${`${unusedBy} has no penalty to choose.`}<input type="hidden" name="beta" value=${input.defaultValue} /></p>`
    : html`<label class="field">${label}<input name="beta" required ...${input} /></label>`;
}

/** @param {{settings: Pick<Settings, "learner" | "beta">, learners: Site["learners"]}} props */
export function LearnerFields({ settings, learners }) {
  const [chosen, choose] = useState(settings.learner);
  const unusedBy = learners.find(({ name, takes_beta }) => name === chosen && !takes_beta)?.title;
  return html`<label class="field">Learner
      <select name="learner" value=${chosen} onChange=${(/** @type {any} */ event) => choose(event.target.value)}>
        ${learners.map(({ name, title }) => html`<option value=${name}>${title}</option>`)}
      </select>
    </label>
    <${PenaltyField} beta=${settings.beta} unusedBy=${unusedBy} />`;
}

/** @param {{settings: Settings, learners: Site["learners"], length: string, children?: unknown}} props */
export const MachineFields = ({ settings, learners, length, children }) => html`
  <${NumberField} label=${length} name="rounds" value=${settings.rounds} min="1" max="1000" />
  <${NumberField} label="Built-in experts (2 to 8)" name="experts" value=${settings.experts} min="2" max="8" />
  <${LearnerFields} settings=${settings} learners=${learners} />
  ${children}
  <label class="field wide">Extra experts, one a line (up to 64 experts in all)
    <textarea name="extra_experts" rows="2" spellcheck=${false} defaultValue=${settings.extra_experts.map(lineOf).join("\n")}
      placeholder=${"A cycle: RRL\nA table: LL=R LR=L RL=L RR=R"} />
  </label>`;

/** @param {{settings: Settings, learners: Site["learners"]}} props */
export const SettingsFields = ({ settings, learners }) => html`<div class="fields">
  <${MachineFields} settings=${settings} learners=${learners} length="Rounds (T)"><${PaceFields} settings=${settings} /><//>
  <div class="wide">
    <${Tick} label="Hide each prediction until the vote closes" name="hidden" defaultChecked=${settings.hidden} />
  </div>
  <${PanelFields} settings=${settings} />
</div>`;

/**
 * The server checks the values, and says what is wrong with them.
 * @param {Record<string, string>} fields
 */
export const machineFrom = (fields) => ({
  rounds: Number(fields.rounds),
  experts: Number(fields.experts),
  learner: fields.learner,
  beta: betaFrom(fields.beta),
  extra_experts: fields.extra_experts.split("\n").filter((line) => line.trim()),
});

/** @param {Record<string, string>} fields */
export const settingsFrom = (fields) => ({
  ...machineFrom(fields),
  hidden: "hidden" in fields,
  ...panelsFrom(fields),
  ...paceFrom(fields),
});

/** @param {ExpertSpec | string} expert */
function lineOf(expert) {
  if (typeof expert === "string") return expert;
  const { name, cycle, table } = expert;
  const rows = Object.entries(table ?? {}).map((row) => row.join("="));
  return (name ? `${name}: ` : "") + (cycle ?? rows.join(" "));
}
