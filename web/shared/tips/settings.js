import { html } from "../../vendor/preact.js";
import { NumberField, PaceFields, paceFrom } from "../fields.js";
import { PanelFields, panelsFrom } from "../teacher/panels.js";
import { LearnerFields } from "../teacher/settings.js";
import { betaFrom } from "../theory/notation.js";

/** @import { Settings, Site } from "../messages.js" */

/** @param {{settings: Settings, learners: Site["learners"]}} props */
export const SettingsFields = ({ settings, learners }) => html`<div class="fields">
  <${NumberField} label="Rounds (T)" name="rounds" value=${settings.rounds} min="1" max="200" />
  <${LearnerFields} settings=${settings} learners=${learners} />
  <${PaceFields} settings=${settings} />
  <${PanelFields} settings=${settings} />
</div>`;

/** @param {Record<string, string>} fields */
export const settingsFrom = (fields) => ({
  rounds: Number(fields.rounds),
  learner: fields.learner,
  beta: betaFrom(fields.beta),
  ...paceFrom(fields),
  ...panelsFrom(fields),
});
