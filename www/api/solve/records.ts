// The records in which wasm hands over many results: a status byte and 81 cells. A cell is an
// ASCII digit, with bit 6 set if it is a clue.

import { messageOf } from "../errors.js";
import type { Refusal } from "../messages/message.js";
import { word } from "../messages/wording.js";

export const RECORD = 82;
export const STATUSES = ["none", "unique", "multiple", "invalid", "unsolved"] as const;

/** What stands in the place of a puzzle that could not be read. Lines count from 1. */
export type Invalid = { status: "invalid"; line: number; code: string; message: string };

export function invalid(refusal: Refusal, message = messageOf(refusal)): Invalid {
  const { line = 0, code } = refusal;
  return { status: "invalid", line, code, message: word(message) };
}

/** An index as `Array.prototype.at` takes it, or -1 if there is no such item. */
export function resolveIndex(index: number, length: number): number {
  const whole = Math.trunc(index) || 0;
  const resolved = whole < 0 ? whole + length : whole;
  return resolved >= 0 && resolved < length ? resolved : -1;
}
