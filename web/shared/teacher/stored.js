// What only the teacher's pages do with the browser's storage. Phones load ../storage.js, so it is kept small.
import { PREFIX } from "../storage.js";

export const REMOTE_NONCES = "remote:"; // followed by a room's code

/** @param {string} start */
export function keysStarting(start) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** @param {string} start */
export function forget(start) {
  for (const key of keysStarting(start)) localStorage.removeItem(PREFIX + key);
}
