import { addStyles } from "./add-styles.js";
import { url } from "./api.js";
import { insist } from "./insist.js";

const ATTEMPTS_BEFORE_STUCK = 2;

/**
 * Fetch a module and the style sheets that it lists in `STYLES`, again and again if they fail or hang. A retry has a
 * new address, but the module's own imports do not, and a browser may not ask for those again until a reload.
 * @param {string} path within web/
 * @param {() => void} [onStuck] called at each further attempt, once a reload is the better hope
 * @returns {Promise<any>}
 */
export const loadModule = (path, onStuck) =>
  insist(async (attempt) => {
    if (attempt > ATTEMPTS_BEFORE_STUCK) onStuck?.();
    const retry = attempt > 1 ? `?attempt=${attempt}` : "";
    const address = url(`static/${path}.js${retry}`);
    const module = await import(address);
    /** @type {string[]} */
    const sheets = module.STYLES ?? [];
    await Promise.all(sheets.map((name) => addStyles(new URL(name + retry, address).href)));
    return module;
  });
