// On bad Wi-Fi a page's modules can take longer to load than the ticket lasts with no page open. Each use renews the
// ticket, so this uses it meanwhile. It imports nothing, and is the first script of its page, so that it arrives first.
const RESUME = new URL("../../../api/browser/ticket/resume", import.meta.url);
const EVERY_MS = 2_000;

async function renewWhileLoading() {
  if (document.readyState === "complete") return;
  await fetch(RESUME, { method: "POST" })
    .then((response) => response.text()) // until it is read, the request stays open
    .catch(() => null);
  setTimeout(renewWhileLoading, EVERY_MS);
}

setTimeout(renewWhileLoading, EVERY_MS);
