// What the board offers at each size.

import { coreCount } from "../../api/workers/spawn.js";
import { hasConstraints, type Position } from "./position.js";

/** The largest n for each feature. */
export const LARGEST = {
  /** Layouts have numbers. */
  numbered: 18,
  /** Layouts can be counted with no pins or blocks. */
  counted: 21,
  /** Layouts are in order, the slider reaches it, and each square is an element. */
  listed: 32,
  /** Pins, blocks, links and pictures. */
  constrained: 1000,
  drawn: 1_000_000,
};

export function canCount(position: Position): boolean {
  return position.n <= (hasConstraints(position) ? LARGEST.listed : LARGEST.counted);
}

/** Whether counting takes under about a second, and so starts unasked. */
export function countsQuickly(position: Position): boolean {
  if (hasConstraints(position)) return enumeratesQuickly(position);
  return position.n <= (coreCount() >= 8 ? 17 : 16);
}

/** Whether every layout can be visited in under about a second. */
export function enumeratesQuickly({ n, pinned }: Position): boolean {
  return n <= LARGEST.listed && n - pinned.length <= 15;
}

/** Whether anything can be found within a frame. */
export function isTiny({ n }: Position): boolean {
  return n <= 10;
}
