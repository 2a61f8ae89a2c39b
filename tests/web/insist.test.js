import assert from "node:assert/strict";
import { test } from "node:test";
import { insist } from "../../web/shared/insist.js";

/** Downloads that end only when the test says so, on a clock that it moves. */
function downloads({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const tries = [];
  const result = insist(() => new Promise((arrive, fail) => tries.push({ arrive, fail })));
  async function triesAfter(milliseconds) {
    await new Promise(setImmediate);
    mock.timers.tick(milliseconds);
    return tries.length;
  }
  return { tries, result, triesAfter };
}

test("a failed download is tried again soon, until one arrives", async (context) => {
  const { tries, result, triesAfter } = downloads(context);
  for (const failed of [0, 1, 2]) {
    tries[failed].fail();
    assert.equal(await triesAfter(2_000), failed + 2);
  }
  tries[3].arrive("here");
  assert.equal(await result, "here");
  assert.equal(await triesAfter(600_000), 4);
});

test("a slow download gets company ever less often, and still counts when it arrives", async (context) => {
  const { tries, result, triesAfter } = downloads(context);
  assert.deepEqual([await triesAfter(8_000), await triesAfter(15_000), await triesAfter(1_000)], [2, 2, 3]);
  tries[1].fail();
  assert.equal(await triesAfter(2_000), 3);
  tries[0].arrive("slow");
  assert.equal(await result, "slow");
  tries[2].fail();
  assert.equal(await triesAfter(600_000), 3);
});
