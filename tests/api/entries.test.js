// Each module entry alone, and beside each other one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as whole from "ninequeens";
import * as small from "ninequeens/solve";
import { root } from "../../tools/shell.js";
import { ENTRIES } from "../support/entries.js";
import { PUZZLE, SOLUTION } from "../support/host.js";

await whole.init();

const MODULES = {
  ...Object.fromEntries(Object.entries(ENTRIES).map(([name, use]) => [`ninequeens/${name}`, use])),
  ninequeens: ENTRIES.queens,
};

/** Imports and uses the modules one after another, in a process of their own. */
function answers(names) {
  const use = (name) => `{
    const api = await import("${name}");
    await api.init();
    console.log(await ${MODULES[name].expression});
  }`;
  const args = ["--input-type=module", "--eval", names.map(use).join("")];
  return execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" }).trim().split("\n");
}

for (const first of Object.keys(MODULES)) {
  for (const second of Object.keys(MODULES)) {
    const names = [...new Set([first, second])];
    test(names.join(", then "), () => {
      assert.deepEqual(
        answers(names),
        names.map((name) => MODULES[name].answer),
      );
    });
  }
}

test("each entry exports its part of ninequeens or what it adds, and nothing else", async () => {
  for (const [entry, { names }] of Object.entries(ENTRIES)) {
    const api = await import(`ninequeens/${entry}`);
    assert.deepEqual(Object.keys(api), names);
    if (entry in whole) assert.deepEqual(Object.keys(api[entry]), Object.keys({ ...whole }[entry]));
  }
  assert.deepEqual(Object.keys((await import("ninequeens/photo")).photo), ["read"]);
  assert.deepEqual(Object.keys(small.sudoku).sort(), ["count", "solve", "solveAll"]);
});

test("an entry carries only its own engine and messages", () => {
  const holds = (file) => {
    const source = readFileSync(join(root, "dist", file), "utf8");
    const engines = source.matchAll(/"(whole|solve|sudoku|queens|photo|variants)-[\da-f]{12}"/g);
    const words = ["Naked pair", "Pencil marks", "Heat map"].filter((each) =>
      source.includes(each),
    );
    return [...new Set([...engines].map(([, name]) => name)), ...words];
  };
  assert.deepEqual(holds("ninequeens.js"), ["whole", "Naked pair", "Pencil marks", "Heat map"]);
  assert.deepEqual(holds("solve.js"), ["solve"]);
  assert.deepEqual(holds("sudoku.js"), ["sudoku", "Naked pair"]);
  assert.deepEqual(holds("queens.js"), ["queens"]);
  assert.deepEqual(holds("ninequeens-variants.js"), ["variants", "Naked pair"]);
  assert.deepEqual(holds("photo.js"), ["photo"]);
  assert.deepEqual(holds("ninequeens-photo.js"), ["photo"]);
  assert.deepEqual(holds("ninequeens-sudoku.js"), ["sudoku", "Naked pair", "Pencil marks"]);
  assert.deepEqual(holds("ninequeens-queens.js"), ["queens", "Heat map"]);
});

test("ninequeens/solve answers as ninequeens does, on lines and arrays", () => {
  const clashing = `55${PUZZLE.slice(2)}`;
  const ambiguous = SOLUTION.replace(/[12]/g, ".");
  for (const line of [PUZZLE, PUZZLE.replaceAll(".", "0"), ` ${PUZZLE}\r\n`, clashing, ambiguous]) {
    for (const puzzle of [line, whole.sudoku.toRows(line), { clues: line }]) {
      assert.deepEqual(small.sudoku.solve(puzzle), whole.sudoku.solve(puzzle));
      assert.equal(small.sudoku.count(puzzle), whole.sudoku.count(puzzle));
    }
  }
  const text = `\uFEFF# A list\r\n${PUZZLE}\r\n\r\n${clashing}\r\n${PUZZLE.slice(1)}\r\n${ambiguous}`;
  const essence = (results) => Array.from(results, ({ message, ...rest }) => rest);
  assert.deepEqual(essence(small.sudoku.solveAll(text)), essence(whole.sudoku.solveAll(text)));
  assert.deepEqual(small.solveNQueens(8), whole.solveNQueens(8));
  const board = PUZZLE.match(/.{9}/g).map((row) => [...row]);
  small.solveSudoku(board);
  assert.equal(board.flat().join(""), SOLUTION);
});

test("ninequeens/solve refuses other text, and says which entry reads it", () => {
  const refusals = [
    [whole.sudoku.format(PUZZLE, "rows"), { line: 1, message: /^Line 1: .*ninequeens\/sudoku/ }],
    [`${PUZZLE}\n${PUZZLE}`, { code: "several-puzzles" }],
    [PUZZLE.slice(1), { message: "Line 1: the puzzle has 80 cells, not 81." }],
    ["\n", { code: "no-puzzle" }],
    [{ clues: PUZZLE, rules: [{ type: "anti-king" }] }, { code: "variant-rules" }],
  ];
  for (const [puzzle, error] of refusals) assert.throws(() => small.sudoku.solve(puzzle), error);
  assert.throws(() => small.sudoku.solveAll(""), { code: "no-puzzle" });
});
