import { useEffect } from "../vendor/preact.js";

/** The code is fetched only once it is wanted, and a page that cannot get it plays on. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    const held = import("./awake.js").then(({ stayAwake }) => stayAwake()).catch(() => {});
    return () => void held.then((release) => release?.());
  }, [wanted]);
}
