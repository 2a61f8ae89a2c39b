import { api } from "../../shared/api.js";

/**
 * The code in whatever was typed or pasted, be it spaced out, full-width or a whole link.
 * @param {string} typed
 */
function codeIn(typed) {
  const text = typed.normalize("NFKC");
  return (text.match(/\/join\/(\w+)/i)?.[1] ?? text.replace(/[^\p{L}\p{N}]/gu, "")).toUpperCase();
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<string>} the first code typed that is a room's
 */
export function askForCode(form) {
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("code"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));

  /** @param {string} message */
  function complain(message) {
    problem.textContent = message;
    input.setAttribute("aria-invalid", String(message !== ""));
  }

  /** @param {(code: string) => void} accept */
  async function check(accept) {
    const code = codeIn(input.value);
    if (!code) return complain("Type the code that your teacher is showing.");
    try {
      await api(`api/codes/${code}`);
    } catch (error) {
      const refusal = /** @type {import("../../shared/api.js").ApiError} */ (error);
      if (refusal.code === "slow_down") return accept(code); // the phone page waits its turn
      complain(refusal.code === "no_room" ? `No room has the code ${code}. Check the big screen.` : refusal.message);
      return input.focus();
    }
    accept(code);
  }

  input.addEventListener("input", () => complain(""));
  return new Promise((accept) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      check(accept);
    });
    // On a slow network Join can be pressed before this script arrives, and the browser then sends the form itself.
    const sentEarly = new URLSearchParams(location.search).get("code");
    if (!sentEarly) return;
    history.replaceState(null, "", location.pathname);
    input.value = sentEarly;
    check(accept);
  });
}
