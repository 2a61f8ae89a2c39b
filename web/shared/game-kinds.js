// Modules that are fetched when needed. A kind of game is a folder of web/games/, with one for each page.

import { useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { loadModule } from "./load-module.js";

export const DEFAULT_KIND = "class-vote";
const LAST_CHANCE_MS = 5_000; // for a retry to arrive, as a reload takes the projector out of full screen

/** Undefined until it has arrived, and null while it seems stuck. @param {string} path empty for none */
function useModule(path) {
  const [loaded, setLoaded] = useState(/** @type {Record<string, any>} */ ({}));
  const module = loaded[path];
  useLayoutEffect(() => {
    const keep = (/** @type {unknown} */ found) =>
      setLoaded((others) => ({ ...others, [path]: others[path] ?? found }));
    if (path && !module) loadModule(path, () => keep(null)).then(keep);
  }, [path]);
  return module;
}

/** @type {(room: import("./types.js").RoomState, path: string) => any} */
function useRoomModule({ status }, path) {
  const module = useModule(path);
  // Reloading while the server is out of reach would leave the browser's error page.
  useEffect(() => {
    const timer = module === null && status === "live" ? setTimeout(() => location.reload(), LAST_CHANCE_MS) : 0;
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
