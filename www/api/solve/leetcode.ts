// The two textbook problems, on whichever engine an entry has.

import type { Engine } from "../engine/engine.js";
import type { Glue } from "../engine/instance.js";
import { codedError } from "../errors.js";
import { range } from "../range.js";

export function fillBoard(
  engine: Engine<Glue & { solveBoard(board: unknown): string }>,
  board: string[][],
): void {
  const solution = engine.call((wasm) => wasm.solveBoard(board));
  // Found out halfway, either fault would leave the board half filled, or wrong.
  const faulty = board.findIndex(
    (cells, row) => board.indexOf(cells) < row || (Object.isFrozen(cells) && cells.includes(".")),
  );
  if (faulty >= 0) throw codedError("invalid-argument", "argument-fixed-row", { row: faulty + 1 });
  board.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (cell === ".") cells[column] = solution.charAt(row * cells.length + column);
    });
  });
}

export function listBoards(
  engine: Engine<Glue & { allLayouts(n: number): Uint8Array }>,
  n: number,
): string[][] {
  const columns = engine.call((wasm) => wasm.allLayouts(n));
  const rows = range(n).map((column) => rowWithQueen(column, n));
  const boards: string[][] = [];
  for (let at = 0; at < columns.length; ) {
    const board = new Array<string>(n);
    for (let row = 0; row < n; row++) board[row] = rows[columns[at++] as number] as string;
    boards.push(board);
  }
  return boards;
}

export function rowWithQueen(column: number, n: number): string {
  return `${".".repeat(column)}Q`.padEnd(n, ".");
}
