import { SettingsFields as TipFields } from "../../shared/tips/settings.js";
import { html } from "../../vendor/preact.js";

export { figures, headline } from "../../shared/lockstep/captions.js";
export { RoundControls as GameControls } from "../../shared/lockstep/controls.js";
export { settingsFrom } from "../../shared/tips/settings.js";

/** Each student is shown their weight, so the learner must keep weights. @type {typeof TipFields} */
export const SettingsFields = ({ settings, learners }) =>
  html`<${TipFields} settings=${settings} learners=${learners.filter(({ has_weights }) => has_weights)} />`;
