import { url } from "../../shared/api.js";
import { useEffect, useState } from "../../vendor/preact.js";
import { insist } from "./insist.js";

/** @typedef {typeof import("./later.js")} Later */

/**
 * The page names the versions that belong with it. Each retry has an address of its own, as a browser remembers a
 * failed import, and makes a second request wait for one that hangs.
 * @type {(file: "script" | "styles", attempt: number) => string}
 */
function addressOf(file, attempt) {
  const { dataset } = /** @type {HTMLElement} */ (document.querySelector("meta[name=later]"));
  return url(`${dataset[file]}${attempt > 1 ? `&attempt=${attempt}` : ""}`);
}

/** @param {string} href */
function addStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** later.js, once it and its styles have arrived. @param {boolean} wanted */
export function useLater(wanted) {
  const [later, setLater] = useState(/** @type {Later | null} */ (null));
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    if (!wanted || asked) return;
    setAsked(true);
    const script = insist((attempt) => import(addressOf("script", attempt)));
    insist((attempt) => addStyles(addressOf("styles", attempt))).then(() => script.then(setLater));
  }, [wanted]);
  return later;
}
