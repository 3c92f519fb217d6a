// `ninequeens/solve`: the smallest entry.

import { engine } from "../api/solve/engine.js";
import { fillBoard, listBoards } from "../api/solve/leetcode.js";

export { init } from "../api/add-ons.js";
export type { CodedError } from "../api/errors.js";
export type { PuzzleInput, Rows, Verdict } from "../api/generated/sudoku/bindings.js";
export type { Invalid } from "../api/solve/records.js";
export type { Results } from "../api/solve/solving.js";
export * as sudoku from "../api/solve/sudoku.js";

/**
 * LeetCode 37: fills the `"."` cells of `board` in place. Of several solutions it gives the first
 * in reading order. With none it throws, and leaves the board untouched.
 */
export function solveSudoku(board: string[][]): void {
  fillBoard(engine, board);
}

/** LeetCode 51: every layout of `n` queens as rows of `Q` and `.`, for `n` up to 14. */
export function solveNQueens(n: number): string[][] {
  return listBoards(engine, n);
}
