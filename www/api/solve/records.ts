// The records in which wasm hands over many results: a status byte and 81 cells. A cell is an
// ASCII digit, with bit 6 set if it is a clue. Bad lines have no record, and are listed apart.

import { messageOf } from "../errors.js";
import type { BadList, Verdict } from "../generated/sudoku/bindings.js";
import type { Refusal } from "../messages/message.js";
import { word } from "../messages/wording.js";
import { range } from "../range.js";

export const RECORD = 82;
export const STATUSES = ["none", "unique", "multiple", "unsolved"] as const;
/** A bad line has its index, its line and the index of its refusal. */
const PLACE = 3;

/** The verdict in a record that has been decoded. */
export function verdictIn(record: string): Verdict {
  const status = STATUSES[record.charCodeAt(0) as 0 | 1 | 2];
  return status === "none" ? { status } : { status, solution: record.slice(1) };
}

/** The grids in a text that has nothing between them. */
export function gridsIn(text: string): string[] {
  return range(text.length / 81).map((index) => text.slice(81 * index, 81 * (index + 1)));
}

/** What stands in the place of a puzzle that could not be read. Lines count from 1. */
export type Invalid = { status: "invalid"; line: number; code: string; message: string };

export function invalid(refusal: Refusal, message = messageOf(refusal)): Invalid {
  const { line = 0, code } = refusal;
  return { status: "invalid", line, code, message: word(message) };
}

export function countBad({ places }: BadList): number {
  return places.length / PLACE;
}

/** The number of the record at `index` among all results, or why there is none. */
export function locate({ places, refusals }: BadList, index: number): number | Refusal {
  let [before, end] = [0, places.length / PLACE];
  while (before < end) {
    const middle = (before + end) >> 1;
    if ((places[middle * PLACE] as number) < index) before = middle + 1;
    else end = middle;
  }
  const at = before * PLACE;
  if (places[at] !== index) return index - before;
  return { ...(refusals[places[at + 2] as number] as Refusal), line: places[at + 1] as number };
}

/** An index as `Array.prototype.at` takes it, or -1 if there is no such item. */
export function resolveIndex(index: number, length: number): number {
  const whole = Math.trunc(index) || 0;
  const resolved = whole < 0 ? whole + length : whole;
  return resolved >= 0 && resolved < length ? resolved : -1;
}
