// Where the browser refuses storage, or has run out of it, small values go in the history entry, which outlasts a reload.
/** @type {Map<string, unknown>} */
const unsaved = new Map(globalThis.history?.state?.unsaved);
const SMALL = 10_000; // characters
export const PREFIX = "sealed-majority:";

/**
 * @param {string} key
 * @returns {any} what was saved under the key by any tab, or null
 */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    if (unsaved.delete(key)) keepInHistory();
  } catch {
    const isNew = text !== JSON.stringify(unsaved.get(key));
    unsaved.set(key, value);
    if (isNew) keepInHistory();
  }
  return !unsaved.has(key);
}

function keepInHistory() {
  try {
    history.replaceState({ unsaved: [...unsaved].filter((entry) => JSON.stringify(entry).length < SMALL) }, "");
  } catch {
    // Safari refuses more than 100 of these in a few seconds. The next one holds everything.
  }
}

export const newNonce = () => Array.from(crypto.getRandomValues(new Uint32Array(5)), (n) => n.toString(36)).join("-");

/**
 * A long random string that stays the same for this key.
 * @param {string} key
 * @param {string} [spent] one to replace. If another tab or an earlier tap has done so, its successor stays
 * @returns {string}
 */
export function savedNonce(key, spent) {
  if (!load(key) || load(key) === spent) save(key, newNonce());
  return load(key);
}
