import { api, url } from "../../shared/api.js";
import { load, save } from "../../shared/storage.js";
import { currentHost } from "../../shared/teacher/as-host.js";
import { useRetriedAnswer } from "../../shared/use-answer.js";
import { html, useEffect, useState } from "../../vendor/preact.js";

/**
 * `base` is where phones are sent, with no closing slash: undefined until the server has answered, null if nowhere.
 * `query` ends the QR code's link, and lets a hall in even while someone there is guessing codes.
 * @typedef {{base: string | null | undefined, query: string, choices: string[], choose: (base: string) => void}} Address
 */

// A teacher who moves the laptop to a hotspot should see the QR code follow.
const REFRESH_MS = 10_000;
const LOOPBACK = /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;
export const servedFromHere = LOOPBACK.test(location.hostname);

/**
 * @param {string} code
 * @param {string} token
 * @returns {Address}
 */
export function useAddress(code, token) {
  const [offered, setOffered] = useState(/** @type {string[] | null} */ (null));
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState(load("address"));
  useEffect(() => {
    // A failure leaves the last answer up; the room's own notice says that the server is away.
    const ask = () =>
      api(`api/rooms/${code}`, { token }).then(
        (room) => {
          setOffered(room.addresses);
          setQuery(`?s=${room.scanned}`);
        },
        () => {},
      );
    ask();
    const timer = setInterval(ask, REFRESH_MS);
    return () => clearInterval(timer);
  }, [code, token]);

  const own = servedFromHere ? [] : [url("")];
  const choices = [...new Set([...own, ...(offered ?? [])].map((base) => base.replace(/\/$/, "")))];
  return {
    base: choices.includes(chosen) ? chosen : (choices[0] ?? (offered ? null : undefined)),
    query,
    choices,
    choose(base) {
      save("address", base);
      setChosen(base);
    },
  };
}

/**
 * An address as a student would type it.
 * @param {string} base
 */
export const spoken = (base) => base.replace(/^https?:\/\//, "");

/**
 * The image is fetched with the host token, which an `img` could not send, so that no student's request delays it.
 * @param {string} to
 */
async function qrImage(to) {
  const host = currentHost();
  const query = new URLSearchParams({ url: to, room: host?.code ?? "" });
  const response = await fetch(url(`api/qr.svg?${query}`), { headers: { Authorization: `Bearer ${host?.token}` } });
  if (!response.ok) throw new Error(response.statusText || "No QR code came.");
  return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}

/** @param {{to: string, purpose: string}} props */
function QrOnce({ to, purpose }) {
  const { answer } = useRetriedAnswer(() => qrImage(to));
  return answer ? html`<img class="qr" src=${answer} alt=${`QR code ${purpose}: ${to}`} />` : html`<div class="qr" />`;
}

/** @param {{to: string, purpose: string}} props */
export const Qr = (props) => html`<${QrOnce} key=${props.to} ...${props} />`;
