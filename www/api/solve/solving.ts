// Counting, and solving many puzzles, on whichever engine an entry has.

import type { Engine } from "../engine/engine.js";
import type { Glue } from "../engine/instance.js";
import { codedError } from "../errors.js";
import type * as bindings from "../generated/sudoku/bindings.js";
import type { PuzzleInput, Rows, Verdict } from "../generated/sudoku/bindings.js";

import { checkOptions } from "../options.js";
import {
  countBad,
  type Invalid,
  invalid,
  locate,
  RECORD,
  resolveIndex,
  verdictIn,
} from "./records.js";

type Solver = Engine<
  Glue & Pick<typeof bindings, "countSolutions" | "checkTextSize" | "solveText" | "solveList">
>;

/** A text of any number of puzzles, a list of puzzles, or the rows of one. */
export type Puzzles = string | Uint8Array | readonly PuzzleInput[] | Rows;

/** The verdicts on many puzzles, in their order. */
export interface Results extends Iterable<Verdict | Invalid> {
  readonly length: number;
  /** As on an array: a negative index counts from the end. */
  at(index: number): Verdict | Invalid | undefined;
}

/** @internal */
export function countOn(engine: Solver, puzzle: PuzzleInput, options: { limit?: number }): number {
  const { limit = 1_000_000 } = checkOptions(options, ["limit"]);
  return engine.call((wasm) => wasm.countSolutions(puzzle, limit));
}

const decoder = new TextDecoder();

/** @internal */
export function solveAllOn(engine: Solver, input: unknown): Results {
  const list = Array.isArray(input) ? asList(input) : undefined;
  const { records, bad } = engine.call((wasm) =>
    list ? wasm.solveList(list) : wasm.solveText(toBytes(engine, input)),
  );
  const length = records.length / RECORD + countBad(bad);
  const result = (index: number): Verdict | Invalid => {
    const found = locate(bad, index);
    if (typeof found !== "number") {
      const values = { number: index + 1, cause: found.message };
      return invalid(found, list && { key: "read-in-list", values });
    }
    return verdictIn(decoder.decode(records.subarray(found * RECORD, (found + 1) * RECORD)));
  };
  return {
    length,
    at(index) {
      const resolved = resolveIndex(index, length);
      return resolved < 0 ? undefined : result(resolved);
    },
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield result(index);
    },
  };
}

/** An array of rows is one puzzle. A row is too short to be a puzzle, and holds no rows itself. */
function asList(input: unknown[]): unknown[] {
  const holdsRow = (cell: { length?: number } | null) => (cell?.length ?? 0) >= 9;
  const isRow = (item: unknown) =>
    (Array.isArray(item) || ArrayBuffer.isView(item)) &&
    (item as []).length < 81 &&
    !(item as []).some(holdsRow);
  return input.length > 0 && input.every(isRow) ? [input] : input;
}

/** @internal Text as bytes. What is too large is refused before it is copied. */
export function toBytes(engine: Solver, input: unknown): Uint8Array {
  // Not `instanceof`, which fails for the arrays of another frame.
  const isBytes = ArrayBuffer.isView(input) && (input as Uint8Array).BYTES_PER_ELEMENT === 1;
  if (typeof input !== "string" && !isBytes) throw codedError("invalid-argument", "argument-text");
  const checked = <Text extends { length: number }>(text: Text) => {
    engine.call((wasm) => wasm.checkTextSize(text.length));
    return text;
  };
  return checked(
    isBytes ? (input as Uint8Array) : new TextEncoder().encode(checked(input as string)),
  );
}
