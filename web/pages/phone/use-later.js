import { addStyles } from "../../shared/add-styles.js";
import { url } from "../../shared/api.js";
import { insist } from "../../shared/insist.js";
import { useEffect, useState } from "../../vendor/preact.js";

/** @typedef {typeof import("./later.js")} Later */

const HEAD_START_MS = 100; // for the seat to be drawn, and a vote that waited through a reload to be sent

/**
 * The page names the versions that belong with it. Each retry has an address of its own, as a browser remembers a
 * failed import, and makes a second request wait for one that hangs.
 * @type {(file: "script" | "styles", attempt: number) => string}
 */
function addressOf(file, attempt) {
  const { dataset } = /** @type {HTMLElement} */ (document.querySelector("meta[name=later]"));
  return url(`${dataset[file]}${attempt > 1 ? `&attempt=${attempt}` : ""}`);
}

/** @returns {Promise<Later>} */
async function fetchLater() {
  await new Promise((go) => setTimeout(go, HEAD_START_MS));
  // Both are asked for again together, since after an update it is the script's answer that reloads the page.
  const [later] = await insist((attempt) =>
    Promise.all([import(addressOf("script", attempt)), addStyles(addressOf("styles", attempt))]),
  );
  return later;
}

/** @type {Promise<Later> | undefined} */
let fetching;

/** later.js, once it and its styles have arrived. @param {boolean} wanted */
export function useLater(wanted) {
  const [later, setLater] = useState(/** @type {Later | null} */ (null));
  useEffect(() => {
    if (wanted) fetching ??= fetchLater();
    fetching?.then(setLater);
  }, [wanted]);
  return later;
}
