// The ticket with which the next page gets its token. server/http/tickets.py says where it is kept, and why.
import { api, url } from "../api.js";

/** @import { SignIn } from "./credentials.js" */

const TIMEOUT_MS = 10_000;

/** @returns {Promise<SignIn | null>} */
export const redeemTicket = () => api("api/browser/ticket/resume", { method: "POST" });

/** @type {(signIn: SignIn, remember: boolean) => Promise<SignIn | null>} */
export const rememberTicket = ({ ticket }, remember) =>
  api("api/browser/ticket/remember", { body: { ticket, remember } });

/**
 * Gives the browser the ticket as an HTTP password, which `fetch` cannot do.
 * @param {SignIn} signIn
 */
export function keepTicketInMemory({ id, ticket }) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", url(`api/browser/ticket/challenge?user=${id}`), true, id, ticket);
    request.timeout = TIMEOUT_MS;
    request.onloadend = resolve;
    request.send();
  });
}
