// The module as a whole: its exports, the textbook searches, and the options of long work.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "ninequeens";
import { holds } from "./holds.js";
import { CLASH, EMPTY, FUNCTIONS, PUZZLE, SOLUTION, TYPO } from "./samples.js";

const { compareSpeed, init, queens, solveNQueens, solveSudoku, sudoku } = api;
await init();

const boardOf = (grid) => grid.match(/.{9}/g).map((row) => [...row]);

test("every function is exported, and init may be called again", async () => {
  for (const [space, names] of Object.entries(FUNCTIONS)) {
    const owner = { top: api, sudoku, queens }[space];
    for (const name of names) assert.equal(typeof owner[name], "function", `${space} ${name}`);
  }
  assert.ok(init() instanceof Promise);
  assert.equal(await init(), undefined);
});

test("solveSudoku fills in place, with the first solution, or leaves the board alone", () => {
  const [proper, empty, impossible] = [PUZZLE, EMPTY, TYPO].map(boardOf);
  assert.equal(solveSudoku(proper), undefined);
  assert.deepEqual(proper, boardOf(SOLUTION));
  solveSudoku(empty);
  assert.equal(empty.flat().join("").slice(0, 27), "123456789456789123789123456");
  assert.throws(() => solveSudoku(impossible), { code: "no-solution" });
  assert.deepEqual(impossible, boardOf(TYPO));
});

test("solveNQueens lists in the textbook's order", () => {
  assert.deepEqual(solveNQueens(1), [["Q"]]);
  assert.deepEqual(solveNQueens(3), []);
  assert.deepEqual(solveNQueens(4), [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
});

test("a Sudoku trace steps both ways", () => {
  const trace = sudoku.trace(PUZZLE);
  const start = { grid: PUZZLE, step: undefined, cell: 2, allowed: [1, 2, 4], placements: 0 };
  holds(trace.snapshot(), { ...start, backtracks: 0, solved: false, done: false });
  assert.equal(trace.forward(), 1);
  holds(trace.snapshot(), { step: { action: "place", cell: 2, digit: 1 }, cell: 3 });
  assert.equal(trace.forward(5), 5);
  const retreat = { action: "retreat", cell: 7, digit: 9 };
  holds(trace.snapshot(), { step: retreat, placements: 5, backtracks: 1 });
  assert.deepEqual([trace.back(), trace.back(undefined), trace.back(100)], [1, 1, 4]);
  holds(trace.snapshot(), start);

  assert.equal(trace.forward(1_000_000), 4208 + 4157);
  const end = { grid: SOLUTION, cell: undefined, allowed: [], solved: true, done: true };
  holds(trace.snapshot(), { ...end, placements: 4208, backtracks: 4157 });
  assert.equal(trace.restart(), undefined);
  holds(trace.snapshot(), start);
  holds(sudoku.trace(CLASH).snapshot(), { solved: false, done: true });
});

test("a queens trace names each move, and shows its three arrays", () => {
  const trace = queens.trace(4);
  holds(trace.snapshot(), { queens: [], step: undefined, layouts: 0, solved: false, done: false });
  const moves = Array.from({ length: 9 }, () => {
    trace.forward(undefined);
    const { action, row, column } = trace.snapshot().step;
    return `${action} ${row}${column}`;
  });
  assert.deepEqual(moves, [
    ...["place 00", "columns 10", "falling 11", "place 12", "columns 20"],
    ...["rising 21", "columns 22", "falling 23", "retreat 12"],
  ]);
  assert.equal(trace.back(), 1);
  holds(trace.snapshot(), {
    queens: [0, 2],
    columns: [true, false, true, false],
    falling: [false, false, false, true, true, false, false],
    rising: [true, false, false, true, false, false, false],
  });
  trace.restart();
  assert.equal(trace.forward(30), 30);
  holds(trace.snapshot(), { queens: [1, 3, 0, 2], layouts: 1, solved: true, done: false });
  assert.equal(trace.forward(1000), 46);
  holds(trace.snapshot(), { placements: 16, backtracks: 16, layouts: 2, done: true });
});

test("compareSpeed times either kind of job", async () => {
  for (const job of [{ puzzle: PUZZLE }, { n: 6, puzzle: undefined }]) {
    const { textbook, fast } = await compareSpeed(job);
    for (const time of [textbook, fast]) assert.ok(Number.isFinite(time) && time >= 0);
  }
});

const FIRST = [0, 4, 7, 5, 2, 6, 1, 3];
const SECOND = [0, 5, 7, 2, 6, 3, 1, 4];
const isProper = ({ clues, solution }) => sudoku.solve(clues).solution === solution;

/** Each call, boiled down to something that is fixed. */
const LONG_WORK = {
  compareSpeed: [async (work) => typeof (await compareSpeed({ n: 5 }, work)).fast, "number"],
  solveCollection: [async (work) => (await sudoku.solveCollection(PUZZLE, work)).length, 1],
  generateMany: [async (work) => (await sudoku.generateMany(1, work)).map(isProper), [true]],
  count: [(work) => queens.count(8, work), 92n],
  heatMap: [async (work) => (await queens.heatMap(8, work)).total, 92],
  first: [(work) => queens.first(8, work), FIRST],
  last: [(work) => queens.last(4, work), [2, 0, 3, 1]],
  next: [(work) => queens.next(FIRST, work), SECOND],
  previous: [(work) => queens.previous(SECOND, work), FIRST],
  index: [(work) => queens.index(8, work), 92],
  nth: [(work) => queens.nth(8, 1, work), SECOND],
  slice: [(work) => queens.slice(8, 0, 2, work), [FIRST, SECOND]],
  indexOf: [(work) => queens.indexOf(SECOND, work), 1],
  find: [async (work) => queens.isLayout(await queens.find(50, work)), true],
};

for (const [name, [call, expected]] of Object.entries(LONG_WORK)) {
  test(`${name} takes workers, signal and onProgress`, async () => {
    for (const workers of [0, 1, 2]) {
      const fractions = [];
      const { signal } = new AbortController();
      const onProgress = (fraction) => fractions.push(fraction);
      assert.deepEqual(await call({ workers, signal, onProgress }), expected);
      assert.ok(fractions.every((fraction, at) => fraction >= (fractions[at - 1] ?? 0)));
      assert.equal(fractions.at(-1), 1);
    }
    const unset = { workers: undefined, signal: undefined, onProgress: undefined };
    assert.deepEqual(await call(unset), expected);
    assert.deepEqual(await call(undefined), expected);
    const reason = new Error("Enough");
    await assert.rejects(call({ signal: AbortSignal.abort(reason) }), (error) => error === reason);
  });
}

test("a signal stops work that is under way", async () => {
  const controller = new AbortController();
  const counting = queens.count(21, { signal: controller.signal });
  setTimeout(() => controller.abort("enough"), 20);
  await assert.rejects(counting, (reason) => reason === "enough");
});

test("the largest sizes that the manual gives are accepted", async () => {
  assert.equal(solveNQueens(14).length, 365_596);
  assert.equal(queens.trace(32).snapshot().columns.length, 32);
  assert.equal(typeof queens.layouts(32).next, "function");
  assert.equal(queens.inspect(1000).attacked.length, 1_000_000);
  for (const call of [
    (work) => queens.first(32, work),
    (work) => queens.last(32, work),
    (work) => queens.count(32, { pinned: [[0, 0]], ...work }),
    (work) => queens.heatMap(21, work),
    (work) => queens.index(18, work),
    (work) => queens.nth(18, 666_090_623, work),
    (work) => queens.slice(18, 0, 1_000_000, work),
    (work) => queens.find(10_000_000, work),
    (work) => queens.find(1000, { pinned: [[0, 0]], ...work }),
    (work) => sudoku.generateMany(1000, work),
    (work) => compareSpeed({ n: 15 }, work),
  ]) {
    // Stopped or finished, it was not refused.
    const ending = call({ signal: AbortSignal.timeout(30) }).then(() => "finished");
    assert.match(await ending.catch(({ name }) => name), /^(finished|TimeoutError)$/, `${call}`);
  }
});
