// What gives a remote its control. On a shared computer, none of it may outlast the browser.
import { newNonce, save, savedNonce } from "../../shared/storage.js";
import { hostToken, wasSignedIn } from "../../shared/teacher/credentials.js";
import { forget, REMOTE_NONCES } from "../../shared/teacher/stored.js";

const NOT_HER_ROOM = ["bad_token", "no_room"];

/** @param {string} code */
export const forgetNonce = (code) => save(REMOTE_NONCES + code, null);

/**
 * The teacher's sign-in if this browser has it, and otherwise a nonce for her to approve. Throws if it cannot tell.
 * @param {string} code
 */
export async function remoteHello(code) {
  const token = wasSignedIn() && (await hostToken(code).catch(unlessRefused));
  if (!token) return { type: "remote", nonce: nonceFor(code) };
  forget(REMOTE_NONCES + code);
  return { type: "host", token, remote: true };
}

/** @param {{code: string}} error */
const unlessRefused = (error) => (NOT_HER_ROOM.includes(error.code) ? null : Promise.reject(error));

/**
 * Only a phone or tablet saves it, as those unload a page whenever they like.
 * @param {string} code
 */
function nonceFor(code) {
  if (matchMedia("(pointer: coarse)").matches) return savedNonce(REMOTE_NONCES + code);
  forget(REMOTE_NONCES); // version 0.1.0 saved them everywhere
  return newNonce();
}
