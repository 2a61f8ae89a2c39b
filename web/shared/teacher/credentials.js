// This browser's sign-in. Its token is kept only in the memory of open pages: storage and history outlast a teacher.
import { ApiError, api, url } from "../api.js";
import { load, PREFIX, save } from "../storage.js";
import { answerOtherTabs, askOtherTabs } from "./other-tabs.js";
import { forget, REMOTE_NONCES } from "./stored.js";
import { keepTicketInMemory, redeemTicket, rememberTicket } from "./ticket.js";
import "./private-fields.js";

/**
 * `keptBy` is set if the browser would not keep the ticket.
 * @typedef {{id: string, token: string, ticket: string, remembered: boolean, teacher: string, name: string,
 *   drafts_key: string, keptBy?: "this tab" | "other tab"}} SignIn
 */

const RENEW_MS = 20_000; // sooner than the server takes silence to mean that the browser has closed
const CHECK_MS = 2_000; // how soon a page in view is cleared once its sign-in has been ended elsewhere
const CURRENT = "signed-in"; // the sign-in's id, which is no secret. It tells other tabs of a change
const CLOSED = "page-closed"; // when one last did
const AFTER_CLOSING_MS = 1_000; // so that its word reaches the server first

/** @type {SignIn | null} */
let signIn = null;

// Version 0.1.0 kept these for good, and never asked.
forget("teacher-key");
forget("host:");

/** Null until `resume` or `start` has found one. */
export const currentSignIn = () => signIn;

/** The token that stands for the teacher's key in this page. */
export const teacherKey = () => signIn?.token ?? null;

/** Takes up this browser's sign-in, if it has one. */
export const resume = async () => signIn ?? hold((await redeemTicket()) ?? (await askOtherTabs(load(CURRENT))));

/** @param {string} secret a key, or a one-time code */
export async function start(secret, remember = false) {
  const earlier = (await resume())?.ticket;
  /** @type {SignIn} */
  const begun = await api("api/browser/start", { body: { secret, earlier, browser: browserName() } });
  hold(begun);
  forget(REMOTE_NONCES); // a remote here now uses the sign-in, and must end with it
  await setRemembered(remember || begun.remembered);
}

/** Whether this browser may still have a sign-in. It asks nothing of the server. */
export const wasSignedIn = () => Boolean(load(CURRENT));

/** For pages that need no teacher, but may be the only one that she has open. */
export const staySignedIn = () => wasSignedIn() && resume().catch(() => null);

export async function teacherToken() {
  const token = (await resume())?.token;
  if (!token) throw new ApiError({ code: "bad_token", message: "This browser is not signed in." });
  return token;
}

/**
 * This browser's right to run a room.
 * @param {string} code
 * @returns {Promise<string>}
 */
export const hostToken = async (code) => (await api(`api/rooms/${code}`, { token: await teacherToken() })).host_token;

/** @param {boolean} remember */
export async function setRemembered(remember) {
  await renew(); // after a sleep, the ticket does not work until then
  const own = signIn;
  if (!own) return;
  if (!remember) await keepTicketInMemory(own);
  if (remember !== own.remembered) own.remembered = (await rememberTicket(own, remember))?.remembered ?? false;
  own.keptBy = (await redeemTicket())?.id === own.id ? undefined : "this tab";
  if (own.keptBy) answerOtherTabs(currentSignIn);
}

/** Throws if the server cannot be told, as the browser is then still signed in. */
export async function signOut(everywhere = false) {
  const path = everywhere ? "api/sign-ins" : `api/sign-ins/${signIn?.id}`;
  await api(path, { method: "DELETE", token: teacherKey() }).catch((error) => {
    if (everywhere || error.code !== "bad_token") throw error;
  });
  save(CURRENT, null);
  leave();
}

/** @param {SignIn | null} found */
function hold(found) {
  if (found && !signIn) watch();
  signIn = found;
  if (found) save(CURRENT, found.id);
  if (found?.keptBy) answerOtherTabs(currentSignIn);
  return found;
}

function watch() {
  const check = () => signIn && load(CURRENT) !== signIn.id && leave();
  setInterval(renew, RENEW_MS);
  leaveOnceRevoked();
  addEventListener("storage", check);
  addEventListener("pageshow", check); // the back button can bring a page back as it was left
  addEventListener("pagehide", () => {
    renew({ closing: true }); // gives the next page time to load, and no more
    if (signIn) save(CLOSED, Date.now());
  });
  // A hidden tab's next turn to say that it is still open could come after that time.
  addEventListener("storage", ({ key }) => key === PREFIX + CLOSED && setTimeout(renew, AFTER_CLOSING_MS));
  document.addEventListener("visibilitychange", () => document.hidden || renew());
}

async function renew({ closing = false } = {}) {
  if (!signIn) return;
  const headers = { Authorization: `Bearer ${signIn.token}` };
  const hidden = document.hidden && !closing;
  const request = { method: "POST", headers, body: JSON.stringify({ hidden }), keepalive: closing };
  const response = await fetch(url("api/browser/renew"), request).catch(() => null);
  if (response?.status === 401 && !closing) leave();
}

async function leaveOnceRevoked() {
  do {
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    const token = teacherKey();
    if (!token || document.hidden) continue;
    const fault = await api("api/browser/check", { token }).catch((error) => error);
    if (fault?.code === "bad_token" && token === teacherKey()) leave();
  } while (signIn);
}

/** What the page shows goes at once, even if the reload is slow. */
function leave() {
  signIn = null;
  document.body.style.display = "none";
  location.reload();
}

function browserName() {
  /** @type {(names: Record<string, string>) => string | undefined} Each of these also claims to be some later ones. */
  const first = (names) => Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  const browser = first({ Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" }) ?? "A browser";
  const system = first({
    Android: "Android",
    iPhone: "an iPhone",
    CrOS: "a Chromebook",
    Windows: "Windows",
    Mac: "a Mac or iPad",
    Linux: "Linux",
  });
  return system ? `${browser} on ${system}` : browser;
}
