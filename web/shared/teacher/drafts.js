// Unsaved work on lessons, kept in this browser. Each tab has a draft of its own, so two tabs lose nothing.
import * as storage from "../storage.js";
import { decrypt, encrypt } from "./cipher.js";
import { currentSignIn } from "./credentials.js";
import { forget, keysStarting } from "./stored.js";

/** @typedef {{text: string, pictures: string[], version: number | null}} Draft `version` is the one that it began from */

// Teachers may share a computer, so each has drafts of her own, which only a page that she has signed in can read.
const own = () => `teacher ${currentSignIn()?.teacher}:`;
const key = () => currentSignIn()?.drafts_key ?? "";
/** @type {typeof storage.load} */
const load = (name) => decrypt(key(), storage.load(own() + name));
/** @type {typeof storage.save} A page that has been signed out keeps nothing. */
const save = (name, value) => !key() || storage.save(own() + name, encrypt(key(), value));

const TAB = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @type {(lesson: string) => Record<string, Omit<Draft, "pictures">>} By tab, the latest to be changed last. */
const draftsOf = (lesson) => load(`drafts:${lesson}`) ?? {};

/** @param {string} lesson */
export const hasDraft = (lesson) => Object.keys(draftsOf(lesson)).length > 0;

export function hasAnyDraft() {
  const start = `${own()}drafts:`;
  return keysStarting(start).some((name) => hasDraft(name.slice(start.length)));
}

/** Erases this teacher's drafts when it is called, which may be after she has signed out. */
export const draftEraser = () => forget.bind(null, own());

/** @type {string[] | undefined} Pictures are large, so they are written only when they change. */
let keptPictures;

/**
 * @param {string} lesson
 * @param {Draft} draft
 * @returns {boolean} false if the browser has no room for it
 */
export function keepDraft(lesson, { pictures, ...draft }) {
  const { [`tab ${TAB}`]: earlier, ...others } = draftsOf(lesson);
  if (!earlier || pictures !== keptPictures)
    keptPictures = save(`pictures:tab ${TAB}`, pictures) ? pictures : undefined;
  return save(`drafts:${lesson}`, { ...others, [`tab ${TAB}`]: draft }) && pictures === keptPictures;
}

/** @param {string} lesson */
export function dropDraft(lesson, tab = `tab ${TAB}`) {
  const { [tab]: dropped, ...others } = draftsOf(lesson);
  if (!dropped) return;
  save(`drafts:${lesson}`, others);
  save(`pictures:${tab}`, null);
}

/** @param {string} lesson */
export function dropAllDrafts(lesson) {
  for (const tab of Object.keys(draftsOf(lesson))) dropDraft(lesson, tab);
}

/**
 * Makes the latest draft this tab's. If the tab that wrote it is still open, it writes its own again as it closes.
 * @param {string} lesson
 * @returns {Draft | null}
 */
export function adoptDraft(lesson) {
  const [tab, stored] = Object.entries(draftsOf(lesson)).pop() ?? [];
  if (!tab || !stored) return null;
  const draft = { ...stored, pictures: load(`pictures:${tab}`) ?? [] };
  dropDraft(lesson, tab);
  keepDraft(lesson, draft);
  return draft;
}
