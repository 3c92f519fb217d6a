import { engine as queens } from "./queens/engine.js";
import { fillBoard, listBoards } from "./solve/leetcode.js";
import { engine as sudoku } from "./sudoku/engine.js";

/**
 * LeetCode 37: fills the `"."` cells of `board` in place. Of several solutions it gives the first
 * in reading order. With none it throws, and leaves the board untouched.
 */
export function solveSudoku(board: string[][]): void {
  fillBoard(sudoku, board);
}

/** LeetCode 51: every layout of `n` queens as rows of `Q` and `.`, for `n` up to 14. */
export function solveNQueens(n: number): string[][] {
  return listBoards(queens, n);
}
