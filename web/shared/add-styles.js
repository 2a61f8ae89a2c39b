/** Settles once the style sheet has loaded, or failed to. @param {string} href */
export function addStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}
