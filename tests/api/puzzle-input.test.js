// The shapes in which a puzzle goes in: rows, lists, and objects with other fields.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compareSpeed, init, sudoku } from "ninequeens";
import { PUZZLE, SOLUTION } from "../support/host.js";

await init();

const rowsOf = (grid, cell) => grid.match(/.{9}/g).map((row) => [...row].map(cell));
const NUMBERS = rowsOf(PUZZLE, (digit) => Number(digit) || 0);

/** Every function that takes a puzzle. */
const USES = {
  solve: sudoku.solve,
  count: sudoku.count,
  solutions: sudoku.solutions,
  diagnose: sudoku.diagnose,
  clashes: sudoku.clashes,
  hint: sudoku.hint,
  candidates: sudoku.candidates,
  explain: sudoku.explain,
  rate: sudoku.rate,
  encode: sudoku.encode,
  toRows: sudoku.toRows,
  format: (puzzle) => sudoku.format(puzzle, "grid"),
  apply: (puzzle) => sudoku.apply(puzzle, sudoku.hint(PUZZLE)),
  trace: (puzzle) => sudoku.trace(puzzle).snapshot(),
};

test("rows go in wherever a puzzle does, with any of the blanks", async () => {
  const forms = [
    NUMBERS,
    { clues: NUMBERS },
    NUMBERS.map((row) => Uint8Array.from(row)),
    ...[".", "", "0", null].map((blank) => rowsOf(PUZZLE, (cell) => (cell === "." ? blank : cell))),
  ];
  for (const [name, use] of Object.entries(USES)) {
    for (const rows of forms) assert.deepEqual(use(rows), use(PUZZLE), name);
  }
  assert.ok((await compareSpeed({ puzzle: NUMBERS })).fast > 0);
  const entries = rowsOf(SOLUTION, Number);
  assert.equal(sudoku.hint({ clues: NUMBERS, entries }), null);
});

test("toRows gives nine arrays of nine numbers", () => {
  assert.deepEqual(sudoku.toRows(PUZZLE), NUMBERS);
  assert.deepEqual(sudoku.toRows(sudoku.solve(NUMBERS).solution)[0], [5, 3, 4, 6, 7, 8, 9, 1, 2]);
});

test("bad rows are refused with the place", () => {
  const withCell = (value) => NUMBERS.with(3, NUMBERS[3].with(4, value));
  const faults = [
    [NUMBERS.slice(1), /puzzle must be an array of 9 rows, not an array of 8/],
    [NUMBERS.with(2, new Set([1, 2, 3, 4, 5, 6, 7, 8, 9])), /^Row 3 .* not an object/],
    [{ solution: SOLUTION }, /^clues must be .* not undefined/],
    [NUMBERS.flat(), /9 rows, not an array of 81/],
    [NUMBERS.with(2, [...NUMBERS[2], 0]), /^Row 3 must be an array of 9 cells, not an array of 10/],
    [NUMBERS.with(2, "........."), /^Row 3 /],
    ...[10, -1, 1.5, 257, Number.NaN, "12", "x", true, [1], {}, 2 ** 32 + 1].map((value) => [
      withCell(value),
      /^The cell at row 4, column 5 must be a digit/,
    ]),
  ];
  for (const [rows, message] of faults) {
    assert.throws(() => sudoku.solve(rows), { code: "invalid-argument", message });
  }
});

test("solveAll takes a list of puzzles in any form, or the rows of one", () => {
  const solved = { status: "unique", solution: SOLUTION };
  const [first, second, third, fourth] = sudoku.solveAll([NUMBERS, PUZZLE, 7, { clues: PUZZLE }]);
  assert.deepEqual([first, second, fourth], [solved, solved, solved]);
  assert.deepEqual([third.status, third.line, third.code], ["invalid", 3, "invalid-argument"]);
  assert.match(third.message, /^Puzzle 3: .* not 7\./);
  assert.deepEqual([...sudoku.solveAll(NUMBERS)], [solved]);
  assert.deepEqual([...sudoku.solveAll(NUMBERS.map((row) => Uint8Array.from(row)))], [solved]);
  assert.equal(sudoku.solveAll(Array(9).fill(NUMBERS)).length, 9);
  assert.equal(sudoku.solveAll([]).length, 0);
  assert.deepEqual(
    [...sudoku.solveAll(Array(81).fill(Buffer.from(PUZZLE)))],
    Array(81).fill(solved),
  );
  assert.equal(sudoku.solveAll([NUMBERS.flat(), NUMBERS.flat()]).at(1).line, 2);
});

const BOXES = Array.from({ length: 81 }, (_, cell) => {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
});

test("a variant is refused by every function, and never solved as a classic", async () => {
  const variants = [
    ["rules", [{ type: "cage", cells: [0, 1], value: 8 }], "variant-rules"],
    ["rules", "anti-knight", "variant-rules"],
    ["regions", "none", "variant-rules"],
    ["regions", BOXES.with(2, 1).with(3, 0), "variant-rules"],
    ["size", 6, "unsupported-size"],
  ];
  for (const [field, value, code] of variants) {
    const [puzzle, message] = [{ clues: PUZZLE, [field]: value }, new RegExp(`so ${field} must`)];
    for (const use of Object.values(USES)) assert.throws(() => use(puzzle), { code, message });
    await assert.rejects(compareSpeed({ puzzle }), { code, message });
    assert.equal(sudoku.solveAll([puzzle]).at(0).code, code);
  }
});

test("those fields are honoured where they describe a classic", () => {
  for (const regions of ["boxes", BOXES, BOXES.map((box) => 8 - box)]) {
    assert.equal(sudoku.solve({ clues: PUZZLE, size: 9, regions, rules: [] }).solution, SOLUTION);
  }
});
