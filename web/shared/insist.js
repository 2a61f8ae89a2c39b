const RETRY_MS = 2_000;
const FIRST_PATIENCE_MS = 8_000;

/**
 * Try a download until it succeeds. One that hangs may only be slow, so it goes on beside the next, and the first to
 * arrive is used.
 * @template T
 * @param {(attempt: number) => Promise<T>} download
 * @returns {Promise<T>}
 */
export function insist(download) {
  return new Promise((resolve) => {
    let [attempts, patience, timer, done] = [0, FIRST_PATIENCE_MS, 0, false];

    function tryAgainWithMorePatience() {
      patience *= 2;
      attempt();
    }

    function attempt() {
      const number = ++attempts;
      timer = setTimeout(tryAgainWithMorePatience, patience);
      download(number).then(
        (result) => {
          done = true;
          clearTimeout(timer);
          resolve(result);
        },
        () => {
          if (done || number < attempts) return;
          clearTimeout(timer);
          timer = setTimeout(attempt, RETRY_MS);
        },
      );
    }

    attempt();
  });
}
