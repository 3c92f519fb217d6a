import { checkOptions } from "../options.js";
import { engine } from "./engine.js";
import type { Puzzle, PuzzleInput } from "./text.js";

/** A Sudoku board, as a link holds it. `play` is there if it is being played. */
export type SudokuState = Puzzle & {
  play?: { seconds: number };
  /** A board's corner marks and colours, for each cell, if it has any. */
  corners?: number[][];
  colours?: number[][];
};

/**
 * The puzzle with its entries, marks and name, as text that is safe in a URL and starts with
 * `s1.`. The clock is kept in whole seconds.
 */
export function encode(puzzle: PuzzleInput, options: Pick<SudokuState, "play"> = {}): string {
  const { play } = checkOptions(options, ["play"]);
  const seconds =
    play === undefined ? undefined : (checkOptions(play, ["seconds"]).seconds ?? null);
  return engine.call((wasm) => wasm.encodeSudoku(puzzle, seconds));
}

/**
 * Reads what `encode` or a board wrote, alone or as the fragment of a URL. Throws `bad-link` if it was cut
 * off or mangled, `newer-link` if a later version wrote it, and `variant-rules` for a variant.
 */
export function decode(text: string): SudokuState {
  const { puzzle, seconds, ...notes } = engine.call((wasm) => wasm.decodeSudoku(text));
  return { ...puzzle, ...notes, ...(seconds !== undefined && { play: { seconds } }) };
}
