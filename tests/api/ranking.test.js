import assert from "node:assert/strict";
import { test } from "node:test";
import { init, sudoku } from "ninequeens";

await init();

const withDigit = (grid, { cell, digit }) => [...grid].with(cell, digit).join("");
const cluesOf = (grid) =>
  Array.from(grid.matchAll(/[1-9]/g), (clue) => ({ cell: clue.index, digit: Number(clue[0]) }));
const seeds = (length) => Array.from({ length }, (_, seed) => seed);

/** The share of `right` among `guesses` must be above `floor`, with enough of them to tell. */
function assertMostly(guesses, floor) {
  const right = guesses.filter(Boolean).length;
  const tally = `${right} of ${guesses.length}`;
  assert.ok(guesses.length >= 100 && right > floor * guesses.length, tally);
}

test("a clue left out of a symmetric puzzle is mostly put back", () => {
  const guesses = [];
  for (const seed of seeds(10)) {
    const { clues } = sudoku.generate({ seed });
    for (const { cell } of cluesOf(clues)) {
      const copy = withDigit(clues, { cell, digit: "." });
      const { status, settle, solution } = sudoku.diagnose(copy);
      if (status !== "multiple") continue;
      const settled = settle.reduce(withDigit, copy);
      assert.deepEqual(sudoku.solve(settled), { status: "unique", solution });
      guesses.push(settled === clues);
    }
  }
  assertMostly(guesses, 0.75);
});

test("where one clue is enough, the limit doesn't change which", () => {
  const { clues } = sudoku.generateMinimal({ seed: 1 });
  for (const { cell } of cluesOf(clues)) {
    const copy = withDigit(clues, { cell, digit: "." });
    const { settle } = sudoku.diagnose(copy, { limit: 2 });
    assert.equal(settle.length, 1, copy);
    assert.deepEqual(settle, sudoku.diagnose(copy, { limit: 1e6 }).settle, copy);
  }
});

test("of several repairs, the first is mostly the clue that was mistyped for the next key", () => {
  const guesses = [];
  for (const seed of seeds(60)) {
    const { clues } = sudoku.generateMinimal({ seed });
    for (const { cell, digit } of cluesOf(clues)) {
      const copy = withDigit(clues, { cell, digit: digit === 9 ? 8 : digit + 1 });
      const { repairs } = sudoku.diagnose(copy);
      if (repairs.length > 1) guesses.push(withDigit(copy, repairs[0]) === clues);
    }
  }
  assertMostly(guesses, 0.78);
});
