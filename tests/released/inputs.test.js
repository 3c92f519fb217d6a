// Whatever the release took as a puzzle, every function that takes one still does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compareSpeed, init, sudoku } from "ninequeens";
import { holds } from "./holds.js";
import { changed, EMPTY, marksOf, PUZZLE } from "./samples.js";

await init();

class Stored {
  #clues = PUZZLE;
  get clues() {
    return this.#clues;
  }
}

const ROWS = PUZZLE.replace(/.{9}/g, "$&\n");
const RESULTS = {
  generate: sudoku.generate({ level: "easy", seed: 1 }),
  generateMany: (await sudoku.generateMany(1, { level: "easy", seed: 2 }))[0],
  generateMinimal: sudoku.generateMinimal({ seed: 3 }),
  parse: sudoku.parse(`Monday ${PUZZLE}`)[0],
  decode: sudoku.decode(sudoku.encode(PUZZLE, { play: { seconds: 5 } })),
  solveCollection: (await sudoku.solveCollection(`Monday ${PUZZLE}`, { rate: true })).at(0),
  apply: sudoku.apply(PUZZLE, { placements: [], eliminations: [] }),
};
const INPUTS = {
  "nine rows": ROWS,
  "a line with zeros": PUZZLE.replaceAll(".", "0"),
  bytes: new TextEncoder().encode(ROWS),
  "a Buffer": Buffer.from(PUZZLE),
  "an object with the caller's own fields": { clues: PUZZLE, id: 7, author: { name: "Ann" } },
  "an object with a method of its own": { clues: PUZZLE, describe: () => "Monday" },
  "an instance whose clues are a getter": new Stored(),
  "a frozen object": Object.freeze({ clues: PUZZLE }),
  "undefined fields": { clues: PUZZLE, entries: undefined, marks: undefined, name: undefined },
  "blank fields": { clues: PUZZLE, entries: EMPTY, marks: marksOf({}) },
};

const CALLS = {
  solve: (puzzle) => sudoku.solve(puzzle).solution,
  count: (puzzle) => sudoku.count(puzzle),
  solutions: (puzzle) => sudoku.solutions(puzzle),
  diagnose: (puzzle) => sudoku.diagnose(puzzle).solution,
  clashes: (puzzle) => sudoku.clashes(puzzle),
  hint: (puzzle) => sudoku.hint(puzzle).placements,
  apply: (puzzle) => sudoku.apply(puzzle, sudoku.hint(puzzle)).entries,
  candidates: (puzzle) => sudoku.candidates(puzzle),
  explain: (puzzle) => sudoku.explain(puzzle).length,
  rate: (puzzle) => sudoku.rate(puzzle).rating,
  format: (puzzle) => sudoku.format(puzzle, "line"),
  encode: (puzzle) => sudoku.decode(sudoku.encode(puzzle)).clues,
  trace: (puzzle) => sudoku.trace(puzzle).snapshot().grid,
};

function assertTaken(input, clues) {
  for (const [name, call] of Object.entries(CALLS)) {
    assert.deepEqual(call(input), call(clues), name);
  }
}

for (const [name, input] of Object.entries(INPUTS)) {
  test(`${name} will do as a puzzle`, () => assertTaken(input, PUZZLE));
}

for (const [name, result] of Object.entries(RESULTS)) {
  test(`a result of ${name} will do as a puzzle`, () => assertTaken(result, result.clues));
}

test("compareSpeed takes text, bytes, a result and an object with more fields", async () => {
  for (const puzzle of [ROWS, INPUTS.bytes, RESULTS.solveCollection, { clues: PUZZLE, id: 7 }]) {
    assert.equal(typeof (await compareSpeed({ puzzle })).fast, "number");
  }
});

test("entries may repeat the clues, as a board's value does", () => {
  const puzzle = { clues: PUZZLE, entries: changed(PUZZLE, { 2: 4 }) };
  holds(sudoku.decode(sudoku.encode(puzzle)), { entries: changed(EMPTY, { 2: 4 }) });
});

test("a decoded game can be encoded again", () => {
  const { play } = RESULTS.decode;
  holds(sudoku.decode(sudoku.encode(RESULTS.decode, { play })), { play: { seconds: 5 } });
});
