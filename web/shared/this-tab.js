// What a reload should not lose, and another tab should not share. Where storage is refused, nothing is kept.
import { PREFIX } from "./storage.js";

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(key: string, value: object) => void} */
export function keep(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
