// One student's closing screen, on a phone in class or alone.

import { Closing } from "../../shared/tips/phone.js";
import { html } from "../../vendor/preact.js";
import { Board, ROLES, tipsterRows } from "./board.js";
import { ownWords } from "./ending.js";

/** @import { Table } from "./own.js" */

/**
 * `roles` come with the reveal, which also shows the machine's `predictions`.
 * @param {Table & {tally: import("../../shared/tips/words.js").Tally, roles: string[] | null, predictions: string}} props
 */
export function OwnEnding({ names, calls, outcomes, votes, rounds, tally, roles, predictions }) {
  const rows = [
    ...tipsterRows(names, calls).map((row, index) => ({ ...row, note: ROLES[roles?.[index] ?? ""] })),
    { name: "You", calls: votes, player: true },
    ...(roles ? [{ name: "Machine", calls: predictions, player: true }] : []),
  ];
  return html`
    <${Closing} ...${ownWords(tally, { votes, outcomes, revealed: Boolean(roles) })} />
    ${outcomes && html`<${Board} rows=${rows} outcomes=${outcomes} rounds=${rounds} calling=${false} />`}`;
}
