// Modules that are fetched when needed. A kind of game is a folder of web/games/, with one for each page.

import { useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { url } from "./api.js";

export const DEFAULT_KIND = "class-vote";

/** Fetch a module, and the style sheets that it lists in `STYLES`. @param {string} path within web/ */
async function loadModule(path) {
  const address = url(`static/${path}.js`);
  const module = await import(address);
  for (const name of module.STYLES ?? []) {
    const href = new URL(name, address).href;
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
    );
  }
  return module;
}

/** Undefined until it has arrived, and null if it could not be fetched. @param {string} path empty for none */
function useModule(path) {
  const [loaded, setLoaded] = useState(/** @type {Record<string, any>} */ ({}));
  const module = loaded[path];
  useLayoutEffect(() => {
    const keep = (/** @type {unknown} */ found) => setLoaded((others) => ({ ...others, [path]: found }));
    if (path && !module) loadModule(path).then(keep, () => keep(null));
  }, [path]);
  return module;
}

/** @type {(room: import("./types.js").RoomState, path: string) => any} */
function useRoomModule({ status }, path) {
  const module = useModule(path);
  // A browser remembers a failed import until the page is reloaded, so reload once the server is back in reach.
  useEffect(() => {
    const timer = module === null && status === "live" ? setTimeout(() => location.reload(), 2_000) : 0;
    return () => clearTimeout(timer);
  }, [module, status]);
  return module;
}

/** @type {(kind: string, page: string) => string} */
const pathOf = (kind, page) => kind && `games/${kind}/${page}`;

/** @type {(kind: string, page: string) => Promise<any>} */
export const loadScreens = (kind, page) => loadModule(pathOf(kind, page));

/** @type {(kind: string, page: string) => any} */
export const useKind = (kind, page) => useModule(pathOf(kind, page));

/** This page's screens for the room's kind of game. @type {(room: import("./types.js").RoomState, page: string) => any} */
export const useScreens = (room, page) =>
  useRoomModule(room, pathOf(room.view?.game?.kind ?? room.view?.kind ?? "", page));
