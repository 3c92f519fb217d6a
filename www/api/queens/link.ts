import type { QueensState, QueensStateInput } from "../generated/queens/bindings.js";
import { checkOptions } from "../options.js";
import { engine } from "./engine.js";

export type { QueensState };

const FIELDS = ["n", "layout", "pinned", "blocked", "distinct", "seed", "byHand"] as const;

/**
 * The board as text that is safe in a URL and starts with `q1.`. A layout, pins and blocks are
 * written for `n` up to 1,000. `seed` is for saved state only: a later version may find another
 * layout from it.
 */
export function encode(board: QueensStateInput): string {
  checkOptions(board, FIELDS);
  return engine.call((wasm) => wasm.encodeQueens(board));
}

/**
 * Reads what `encode` wrote, alone or as the fragment of a URL. Throws `bad-link` if it was cut
 * off or mangled, and `newer-link` if a later version wrote it.
 */
export function decode(text: string): QueensState {
  return engine.call((wasm) => wasm.decodeQueens(text));
}
