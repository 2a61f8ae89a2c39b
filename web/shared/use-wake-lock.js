import { useEffect } from "../vendor/preact.js";
import { loadModule } from "./load-module.js";

/** The code is fetched only once it is wanted, and a page that cannot get it plays on. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    const held = loadModule("shared/awake").then(({ stayAwake }) => stayAwake());
    return () => void held.then((release) => release());
  }, [wanted]);
}
