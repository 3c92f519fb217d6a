import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, solveSudoku, sudoku } from "ninequeens";
import { corpusLines, needsCorpus } from "../support/corpus.js";
import { disguised, seededRandom, solves } from "../support/sudoku.js";
import { textbookSolutions } from "../support/textbook.js";

await init();

const cases = JSON.parse(readFileSync(new URL("../cases/verdicts.json", import.meta.url)));
const proper = cases[0];
const boardOf = (grid) => grid.match(/.{9}/g).map((row) => [...row]);
const gridOf = (board) => board.flat().join("");

/** A proper puzzle with clues added, and then a few removed or mistyped. */
function damaged(random) {
  const { clues, solution } = sudoku.generateMinimal({ seed: random(2 ** 30) });
  const cells = [...clues].map((clue, cell) => (random(4) === 0 ? solution[cell] : clue));
  const given = [...clues.matchAll(/\d/g)].map(({ index }) => index);
  for (let changes = random(4); changes > 0; changes--) {
    cells[given[random(given.length)]] = "123456789"[random(24)] ?? ".";
  }
  return cells.join("");
}

test("random grids get the textbook's answers", () => {
  const random = seededRandom(1);
  const grids = Array.from({ length: 400 }, () => damaged(random));
  const batch = sudoku.solveAll(grids.join("\n"));
  const seen = new Set();
  for (const [index, grid] of grids.entries()) {
    const expected = textbookSolutions(grid, 30);
    const status = ["none", "unique"][expected.length] ?? "multiple";
    seen.add(status);
    for (const verdict of [sudoku.solve(grid), batch.at(index), sudoku.diagnose(grid)]) {
      assert.equal(verdict.status, status, grid);
      assert.equal(solves(verdict.solution, grid), status !== "none", grid);
    }
    assert.equal(sudoku.count(grid, { limit: 30 }), expected.length);
    if (expected.length < 30) assert.deepEqual(sudoku.solutions(grid), expected);
    if (status === "none") continue;
    const board = boardOf(grid);
    solveSudoku(board);
    assert.equal(gridOf(board), expected[0]);
  }
  assert.equal(seen.size, 3);
});

for (const { name, grid, status, solution, first, count, ...expected } of cases) {
  test(`verdict: ${name}`, () => {
    assert.equal(sudoku.solve(grid).status, status);
    if (count) assert.equal(sudoku.count(grid), count);

    const found = sudoku.diagnose(grid);
    assert.equal(found.status, status);
    assert.equal(found.count, count ?? (solution ? 1 : 0));
    assert.deepEqual(found.clashes, expected.clashes);
    assert.deepEqual(found.repairs, expected.repairs ?? []);
    assert.deepEqual(found.open, expected.open ?? []);

    const board = boardOf(grid);
    if (status === "none") assert.throws(() => solveSudoku(board), { code: "no-solution" });
    else solveSudoku(board);
    assert.equal(gridOf(board), solution ?? first ?? grid);
  });
}

test("a large count is the number of solutions that are listed, in ascending order", () => {
  const { clues } = sudoku.generateMinimal({ seed: 1 });
  let grid = clues;
  while (sudoku.solutions(grid, { limit: 3000 }).length < 3000) grid = grid.replace(/\d/, ".");
  const listed = sudoku.solutions(grid, { limit: 1e6 });
  assert.equal(sudoku.count(grid), listed.length);
  assert.ok(listed.every((each, at) => solves(each, grid) && each > (listed[at - 1] ?? "")));
});

test("a sparse impossible grid has no solution however it is turned", () => {
  const random = seededRandom(2);
  const grids = readFileSync(new URL("../cases/sparse.txt", import.meta.url), "utf8");
  for (const grid of grids.match(/^[\d.]{81}/gm)) {
    for (let turn = 0; turn < 10; turn++) {
      assert.deepEqual(sudoku.solve(disguised(grid, random)), { status: "none" });
    }
  }
});

test("a diagnosis names the houses of a clash, and the clues in conflict", () => {
  assert.deepEqual(sudoku.diagnose(cases[3].grid).duplicates, [
    { house: 0, digit: 8, cells: [0, 3] },
  ]);
  assert.deepEqual(sudoku.clashes(cases[3].grid), [{ house: 0, digit: 8, cells: [0, 3] }]);
  assert.deepEqual(sudoku.diagnose(cases[6].grid).conflict, [54, 66, 78, 79, 80]);
});

test("peers are the rest of a cell's row, column and box", () => {
  const peers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72];
  assert.deepEqual(sudoku.peers(0), peers);
  assert.throws(() => sudoku.peers(81), { code: "invalid-argument" });
});

test("a bad board is refused, named and left alone, and the next call works", () => {
  const edited = (edit) => {
    const board = boardOf(proper.grid);
    edit(board);
    return board;
  };
  const faults = [
    [null, /board must be an array of 9 rows, not null/],
    [edited((board) => board.pop()), /not an array of 8/],
    [
      edited((board) => board[2].push(".")),
      /Row 3 must be an array of 9 cells, not an array of 10/,
    ],
    [edited((board) => board.splice(4, 1, ".........")), /Row 5/],
    [edited((board) => board[4].splice(7, 1, "x")), /row 5, column 8 .* not "x"/],
    [edited((board) => board[0].splice(0, 1, 2)), /row 1, column 1 .* not 2/],
    [edited((board) => Object.freeze(board[8])), /Row 9 is frozen/],
    [Array(9).fill(Array(9).fill(".")), /Row 2 .* same array/],
  ];
  for (const [board, message] of faults) {
    const before = structuredClone(board);
    assert.throws(() => solveSudoku(board), { code: "invalid-argument", message });
    assert.deepEqual(board, before);
    assert.equal(sudoku.solve(proper.grid).solution, proper.solution);
  }
});

test("bad options are refused", () => {
  for (const call of [sudoku.count, sudoku.diagnose, sudoku.solutions]) {
    assert.throws(() => call(proper.grid, { limt: 5 }), {
      code: "unknown-option",
      message: /limt/,
    });
    for (const limit of [0, -1, 4.5, Number.NaN, null, "5"]) {
      assert.throws(() => call(proper.grid, { limit }), {
        code: "invalid-argument",
        message: /limit/,
      });
    }
  }
  assert.throws(() => sudoku.solutions(proper.grid, { limit: 2 ** 32 + 8 }), {
    code: "limit-exceeded",
  });
  assert.throws(() => sudoku.generateMinimal({ seed: -1 }), { code: "invalid-argument" });
});

test("a seed gives one minimal puzzle", () => {
  const { clues, solution } = sudoku.generateMinimal({ seed: 5 });
  assert.deepEqual(sudoku.generateMinimal({ seed: 5 }), { clues, solution });
  assert.notEqual(sudoku.generateMinimal().clues, sudoku.generateMinimal().clues);
  assert.deepEqual(textbookSolutions(clues, 2), [solution]);
  for (const { index } of clues.matchAll(/\d/g)) {
    assert.equal(sudoku.solve([...clues].with(index, ".").join("")).status, "multiple");
  }
});

for (const set of ["easy", "17-clue", "top1465", "se11", "hardest", "ambiguous"]) {
  test(`corpus: ${set}`, needsCorpus, () => {
    const lines = corpusLines(`speed/${set}.txt`);
    const results = [...sudoku.solveAll(lines.join("\n"))];
    assert.equal(results.length, lines.length);
    for (const [index, { status, solution }] of results.entries()) {
      assert.equal(status, set === "ambiguous" ? "multiple" : "unique");
      assert.ok(solves(solution, lines[index]), lines[index]);
    }
  });
}

test("corpus: solution counts", needsCorpus, () => {
  for (const line of corpusLines("solution-counts.txt")) {
    const [grid, count, solution] = line.split(":");
    assert.equal(sudoku.count(grid), Number(count), grid);
    if (count === "1") assert.equal(sudoku.solve(grid).solution, solution);
  }
});
