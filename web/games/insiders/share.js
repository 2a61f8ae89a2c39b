import { percent } from "../../shared/format.js";

/**
 * A share that is never rounded to nothing, or to everything.
 * @param {number} share
 */
export function shareWords(share) {
  if (share < 0.001) return "under 0.1%";
  return share > 0.99 && share < 1 - 1e-12 ? "over 99%" : percent(share, share < 0.1 ? 1 : 0);
}
