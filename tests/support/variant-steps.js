import assert from "node:assert/strict";

/**
 * No step contradicts the solution, and together they fill the grid.
 * @param {import("ninequeens/variants").Variant} puzzle
 * @param {string} solution
 * @param {import("ninequeens/variants").VariantStep[]} steps
 */
export function assertSound({ clues }, solution, steps) {
  const grid = [...clues];
  const symbolOf = (/** @type {number} */ digit) => digit.toString(36).toUpperCase();
  for (const { placements, eliminations, text } of steps) {
    assert.ok(placements.length + eliminations.length > 0, text);
    for (const { cell, digit } of eliminations)
      assert.notEqual(symbolOf(digit), solution[cell], text);
    for (const { cell, digit } of placements) {
      assert.equal(grid[cell], ".", text);
      grid[cell] = symbolOf(digit);
    }
  }
  assert.equal(grid.join(""), solution);
}
