// Every error code. The messages are free, and a limit may be raised.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { compareSpeed, init, queens, solveNQueens, solveSudoku, sudoku } from "ninequeens";
import { isText } from "./holds.js";
import { PUZZLE, TWOFOLD, TYPO } from "./samples.js";

await init();

const PNG = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 0, 1, 2, 3);
const SHORT = `${PUZZLE}\n${PUZZLE.slice(1)}`;
const needingOne = (clues) => [sudoku.hint, sudoku.explain, sudoku.rate].map((f) => () => f(clues));
const reading = (text) => [sudoku.parse, sudoku.solveAll, sudoku.solve].map((f) => () => f(text));

const THROWN = {
  "invalid-argument": [
    () => solveNQueens(4.5),
    () => solveSudoku([]),
    () => sudoku.solve(42),
    () => sudoku.peers(-1),
    () => sudoku.format(PUZZLE, "no such format"),
    () => sudoku.generate({ level: "no such level" }),
    () => sudoku.generate({ seed: 0.5 }),
    () => sudoku.hint({ clues: PUZZLE, marks: [] }),
    () => queens.layouts(4.5),
    () => queens.turn([0, 0]),
    () => queens.inspect(4, { pinned: [[4, 0]] }),
  ],
  "unknown-option": [
    () => sudoku.count(PUZZLE, { limt: 1 }),
    () => sudoku.solutions(PUZZLE, { limt: 1 }),
    () => sudoku.diagnose(PUZZLE, { limt: 1 }),
    () => sudoku.encode(PUZZLE, { paly: {} }),
    () => sudoku.generate({ levl: "easy" }),
    () => sudoku.generateMinimal({ sed: 1 }),
    () => queens.layouts(4, { pined: [] }),
    () => queens.inspect(4, { pined: [] }),
    () => queens.encode({ n: 4, pined: [] }),
  ],
  "limit-exceeded": [() => solveNQueens(1000), () => queens.layouts(1_000_000)],
  "no-solution": needingOne(TYPO),
  "multiple-solutions": needingOne(TWOFOLD),
  "bad-link": [
    () => sudoku.decode(sudoku.encode(PUZZLE).slice(0, -1)),
    () => queens.decode(queens.encode({ n: 8 }).slice(0, -1)),
    () => sudoku.decode(queens.encode({ n: 8 })),
  ],
  "newer-link": [() => sudoku.decode("s99.AAAAAAAA"), () => queens.decode("q99.AAAAAAAA")],
  "no-puzzle": reading("Nothing to see here"),
  "several-puzzles": [() => sudoku.solve(`${PUZZLE}\n${TYPO}`)],
  "binary-file": reading(PNG),
};

const REJECTED = {
  "invalid-argument": [
    () => queens.count(4.5),
    () => queens.count(8, { distinct: true, pinned: [[0, 0]] }),
    () => queens.count(8, { workers: -1 }),
    () => queens.nth(8, 92),
    () => compareSpeed({}),
  ],
  "unknown-option": [
    () => queens.count(8, { distnct: true }),
    () => queens.find(8, { sed: 1 }),
    () => sudoku.generateMany(1, { levl: "easy" }),
    () => sudoku.solveCollection(PUZZLE, { rat: true }),
    () => compareSpeed({ n: 4 }, { wrkers: 1 }),
  ],
  "limit-exceeded": [
    () => queens.count(1000),
    () => queens.nth(1000, 0),
    () => queens.find(2 ** 40),
    () => sudoku.generateMany(2 ** 40),
    () => compareSpeed({ n: 1000 }),
  ],
  "no-puzzle": [() => sudoku.solveCollection("Nothing to see here")],
  "binary-file": [() => sudoku.solveCollection(new Blob([PNG]))],
};

const coded = (code, line) => (error) => {
  assert.ok(error instanceof Error);
  assert.equal(error.code, code);
  if (line) assert.equal(error.line, line);
  isText(error.message);
  return true;
};

for (const [code, calls] of Object.entries(THROWN)) {
  test(`${code} is thrown`, () => {
    for (const call of calls) assert.throws(call, coded(code), `${call}`);
  });
}

for (const [code, calls] of Object.entries(REJECTED)) {
  test(`${code} rejects a promise`, async () => {
    for (const call of calls) await assert.rejects(call(), coded(code), `${call}`);
  });
}

for (const [code, text, line] of [
  ["invalid-puzzle", SHORT, 2],
  ["unsupported-size", `\n\n${"12.4".repeat(64)}`, 3],
  ["variant-rules", `https://example.org/killer/${PUZZLE}`, 1],
]) {
  test(`${code} has a line`, async () => {
    assert.throws(() => sudoku.parse(text), coded(code, line));
    for (const results of [sudoku.solveAll(text), await sudoku.solveCollection(text)]) {
      const item = results.at(-1);
      assert.deepEqual([item.status, item.code, item.line], ["invalid", code, line]);
    }
  });
}

/** What a script prints in a process of its own. */
function printed(script, ...flags) {
  const source = `const { init, queens, solveNQueens } = await import("ninequeens");
    const report = ({ code }) => console.log(code); ${script}`;
  const args = [...flags, "--input-type=module", "--eval", source];
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8" };
  return execFileSync(process.execPath, args, options).trim();
}

test("not-initialized", () => {
  assert.equal(printed("try { solveNQueens(4) } catch (e) { report(e) }"), "not-initialized");
});

test("unsupported", () => {
  const script = "delete globalThis.WebAssembly; await init().catch(report)";
  assert.equal(printed(script), "unsupported");
});

test("engine-failed, after which the next call works", () => {
  const script = `await init();
    await queens.find(10_000_000, { workers: 0 }).catch(report);
    console.log(solveNQueens(4).length);`;
  assert.equal(printed(script, "--wasm-max-mem-pages=400"), "engine-failed\n2");
});
