// Workers, progress and stopping.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init, queens } from "ninequeens";
import { squaresWhere, textbookLayouts } from "../support/queens.js";

const corner = [[0, 0]];

/** Each of these takes far longer than any test may. */
const ENDLESS = {
  count: (options) => queens.count(21, options),
  "pinned count": (options) => queens.count(32, { pinned: corner, ...options }),
  find: (options) => queens.find(100, { blocked: outsideDiamond(100), ...options }),
};

/** Queens can't keep so near to both long diagonals, which takes a search for ever to learn. */
function outsideDiamond(n) {
  const far = (row, column) => Math.max(Math.abs(row - column), Math.abs(row + column - n + 1));
  return squaresWhere(n, (row, column) => far(row, column) > 0.6 * n);
}

test("for await lets a timer stop a listing in the middle of a step", async () => {
  await init();
  const options = { blocked: outsideDiamond(32), signal: AbortSignal.timeout(30) };
  const list = async () => {
    for await (const layout of queens.layouts(32, options)) assert.fail(`${layout}`);
  };
  await assert.rejects(list, { name: "TimeoutError" });
});

test("for await lists the same layouts, and goes on where for…of left off", async () => {
  await init();
  const rest = queens.layouts(11);
  const listed = [rest.next().value];
  for await (const layout of rest) listed.push(layout);
  assert.deepEqual(listed, textbookLayouts(11));
  assert.equal(rest.next().done, true);
});

test("boards that counting rules out have no layout", async () => {
  const boards = [
    [18, (row, column) => row > 14 && column !== 0 && column !== 5],
    [32, (row, column) => row <= 16 && column <= 15],
    [32, (row, column) => (row + column) % 2 === 0],
    [32, (row, column) => (row + column) % 2 === 1],
  ];
  for (const [n, isBlocked] of boards) {
    const options = { blocked: squaresWhere(n, isBlocked) };
    assert.equal(await queens.find(n, options), null);
    assert.equal(await queens.count(n, options), 0n);
    assert.deepEqual([...queens.layouts(n, options)], []);
  }
});

/** Waits until no thread of this process works. The test's time limit ends a wait in vain. */
async function idle(signal) {
  for (let used = Infinity; used > 2000; ) {
    const before = process.cpuUsage();
    await sleep(300, undefined, { signal });
    used = process.cpuUsage(before).user;
  }
}

for (const workers of [0, 1, 3]) {
  test(`on ${workers} workers, shares add up and progress rises to 1`, async () => {
    const blocked = [[workers, workers]];
    const { total, squares } = await queens.heatMap(13, { workers });
    const left = total - squares[workers][workers];
    const questions = [
      [(options) => queens.count(15, options), 2_279_184n],
      [(options) => queens.count(14, { distinct: true, ...options }), 45_752n],
      [(options) => queens.count(13, { blocked, ...options }), BigInt(left)],
      [(options) => queens.index(13, { blocked, ...options }), left],
      [(options) => queens.nth(4, 1, options), [2, 0, 3, 1]],
    ];
    assert.equal(total, 73_712);
    for (const [ask, answer] of questions) {
      const fractions = [];
      const onProgress = (fraction) => fractions.push(fraction);
      assert.deepEqual(await ask({ workers, onProgress }), answer);
      assert.deepEqual(
        fractions,
        fractions.toSorted((a, b) => a - b),
      );
      assert.ok(fractions[0] >= 0 && fractions.at(-1) === 1, `${fractions}`);
    }
  });
}

for (const workers of [0, 2]) {
  for (const [name, start] of Object.entries(ENDLESS)) {
    test(`on ${workers} workers, an aborted ${name} really stops`, {
      timeout: 120_000,
    }, async (t) => {
      const controller = new AbortController();
      const work = start({
        workers,
        signal: controller.signal,
        onProgress: () => controller.abort("enough"),
      });
      await assert.rejects(work, (reason) => reason === "enough");
      await idle(t.signal);
      assert.equal(await queens.count(13, { workers }), 73_712n);
    });
  }
}

test("a signal that is already aborted rejects, even when the answer is at hand", async () => {
  const signal = AbortSignal.abort("too late");
  await queens.index(8);
  for (const name of ["count", "heatMap", "index", "first", "find"]) {
    await assert.rejects(queens[name](8, { signal }), (reason) => reason === "too late");
  }
});

test("callers share the work on an index, and one that leaves does not stop it", async () => {
  const controller = new AbortController();
  const leaving = queens.index(15, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  const failing = queens.index(15, { onProgress: () => assert.fail("a faulty callback") });
  const [left, failed, stayed] = await Promise.allSettled([leaving, failing, queens.index(15)]);
  assert.equal(left.reason, controller.signal.reason);
  assert.equal(failed.reason.message, "a faulty callback");
  assert.equal(stayed.value, 2_279_184);
});

test("an index that was stopped is built again", async () => {
  const controller = new AbortController();
  const options = { distinct: true, workers: 0 };
  const onProgress = () => controller.abort();
  await assert.rejects(queens.index(16, { ...options, signal: controller.signal, onProgress }));
  assert.equal(await queens.index(16, options), 1_846_955);
});
