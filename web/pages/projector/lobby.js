import { count, figure, percent } from "../../shared/format.js";
import { html } from "../../vendor/preact.js";
import { Qr, spoken } from "./address.js";

/** @import { Counts, SelfCheck } from "../../shared/messages.js" */
/** @import { Address } from "./address.js" */
/** @import { Scene } from "./projector.js" */

/** @param {Scene} scene */
export function Lobby({ view: { code, counts, options }, site, address }) {
  const { base } = address;
  return html`<div class="lobby">
    <section class="invitation">
      <p class="way-in">${base ? html`Scan, or go to <b>${spoken(base)}</b> and type` : "The room's code is"}</p>
      <p class="code" id="code">${code}</p>
      <div class="arrivals stack">
        <p class="head-count">
          <b class="pop" key=${counts?.joined > 0}>${figure(counts?.joined ?? 0)}</b> ${options.locked ? "seated; the room is locked" : "joined"}
        </p>
        ${counts?.joined === 0 && html`<p class="muted big">${options.student_ids ? "No app and no account. Give your student ID for credit." : "No app, no account and no form."}</p>`}
        <ul class="row bare" aria-label="The latest to join">
          ${counts?.arrivals.map(({ seat, name }) => html`<li key=${seat} class="pop"><bdi>${name}</bdi></li>`)}
        </ul>
      </div>
    </section>
    <section class="scan stack">
      ${base && html`<${Qr} to=${`${base}/join/${code}${address.query}`} purpose="to join" />`}
      ${base === null && html`<${NoAddress} />`}
      <${AddressChoice} ...${address} />
    </section>
    <div class="checks">
      <${SelfCheckCard} check=${site.check} />
      <${PhoneCheck} counts=${counts} proxied=${base?.startsWith("https:")} />
    </div>
  </div>`;
}

const NoAddress = () => html`<div class="notice warn stack no-address">
  <h2>Phones cannot reach this computer</h2>
  <p>Connect it to the class's Wi-Fi or to a phone's hotspot, and a QR code appears here.</p>
  <p>If the server was started with <code>--host 127.0.0.1</code>, start it again without that.</p>
  <p>Or play by show of hands: <b>Controls</b>, <b>Class</b>, <b>No phones</b>.</p>
</div>`;

/** @param {Address} address */
const AddressChoice = ({ base, choices, choose }) =>
  choices.length > 1 &&
  html`<label class="address-choice">Address
    <select value=${base} onChange=${(/** @type {any} */ event) => choose(event.target.value)}>
      ${choices.map((choice) => html`<option value=${choice}>${spoken(choice)}</option>`)}
    </select>
  </label>`;

/** @param {{check: SelfCheck}} props */
export function SelfCheckCard({ check: { ok, failures, multiplier, sequences, witness, negative_control: broken } }) {
  if (!ok) {
    return html`<div class="check notice bad" role="alert">
      <h2>✗ The self-check failed, so no game can be sealed</h2>
      <p>${failures.join(" ")}</p>
    </div>`;
  }
  const findings = [
    `The bound, with multiplier ${figure(multiplier, 6)}, held on all ${count(sequences, "sequence")} of ${witness.outcomes.length} rounds.`,
    `${witness.outcomes} used the largest share of its allowance, ${percent(witness.regret / witness.allowance, 1)}.`,
    `A machine broken on purpose was caught: ${broken.mistakes} mistakes against a ceiling of ${figure(broken.ceiling)}.`,
  ];
  return html`<div class="check"><h2 class="good">✓ Self-check passed</h2><p>${findings.join(" ")}</p></div>`;
}

const DIRECT_REMEDIES = [
  "Put the phone on the same Wi-Fi as this computer, with any VPN off.",
  "If this computer has several addresses, choose another under the QR code.",
  "Let Python accept connections through this computer's firewall.",
  "Campus Wi-Fi often keeps devices apart. A hotspot serves a small class; a hall needs a public address, as in docs/https.md.",
];
const PROXIED_REMEDIES = [
  "Check that the phone can open other sites. Try both Wi-Fi and mobile data.",
  "Open the address on this computer. If it fails here too, check that the proxy or tunnel is running.",
];

/** @param {{counts?: Counts, proxied?: boolean}} props */
function PhoneCheck({ counts, proxied }) {
  if (counts?.from_network) {
    return html`<div class="check" role="status">
      <h2 class="good">✓ Phones can get in</h2>
      <p>${count(counts.from_network, "device")} joined over the network.</p>
    </div>`;
  }
  return html`<div class="check">
    <h2>Phone check: scan with your own phone</h2>
    <details>
      <summary>It does not load?</summary>
      <ol class="card stack remedies">
        ${(proxied ? PROXIED_REMEDIES : DIRECT_REMEDIES).map((remedy) => html`<li>${remedy}</li>`)}
        <li>Or play by show of hands: <b>Controls</b>, <b>Class</b>, <b>No phones</b>.</li>
      </ol>
    </details>
  </div>`;
}
