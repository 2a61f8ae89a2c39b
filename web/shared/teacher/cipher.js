// For what must stay in a shared computer's storage. On plain http a browser offers no cipher of its own.
import { hexToBytes, managedNonce, xchacha20poly1305 } from "../../vendor/chacha.js";

const PLAIN_LETTERS = 0x100; // each byte becomes one of the 256 from here, as storage is rationed by the character

/** @param {string} key in hexadecimal */
const cipher = (key) => managedNonce(xchacha20poly1305)(hexToBytes(key));

/** @type {(key: string, value: unknown) => string} */
export function encrypt(key, value) {
  const bytes = cipher(key).encrypt(new TextEncoder().encode(JSON.stringify(value)));
  return new TextDecoder("utf-16le").decode(new Uint16Array(bytes).map((byte) => PLAIN_LETTERS + byte));
}

/** @type {(key: string, text: string | null) => any} Null unless this key encrypted it. */
export function decrypt(key, text) {
  if (!text) return null;
  try {
    const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place) - PLAIN_LETTERS);
    return JSON.parse(new TextDecoder().decode(cipher(key).decrypt(bytes)));
  } catch {
    return null;
  }
}
