// Where an administrator has stopped the browser from keeping the ticket, a page that is open signs in those that load.
import { load, save } from "../storage.js";

/** @import { SignIn } from "./credentials.js" */

const CHANNEL = "sealed-majority:sign-in";
const NEEDED = "ticket-not-kept"; // so that no other browser waits for an answer
const ANSWER_MS = 1_500;

/** @type {BroadcastChannel | undefined} */
let answering;

/** @param {() => SignIn | null} current */
export function answerOtherTabs(current) {
  save(NEEDED, true);
  answering ??= new BroadcastChannel(CHANNEL);
  answering.onmessage = ({ data }) => data === current()?.id && answering?.postMessage(current());
}

/**
 * @param {string | null} id of the sign-in that is wanted
 * @returns {Promise<SignIn | null>}
 */
export async function askOtherTabs(id) {
  if (!id || !load(NEEDED)) return null;
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.id === id && resolve({ ...data, keptBy: "other tab" });
    channel.postMessage(id);
    setTimeout(resolve, ANSWER_MS, null);
  }).finally(() => channel.close());
}
