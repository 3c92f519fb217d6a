// What the board offers at each size.

import { largest } from "../../api/generated/constants.js";
import { coreCount } from "../../api/workers/spawn.js";
import { hasConstraints, type Position } from "./position.js";

/**
 * The largest n for each feature. Up to the engine's own limits, layouts are `numbered`, `counted`
 * with no pins or blocks, `listed` in order, and `constrained` by pins and blocks. The board has
 * a slider and an element for each square while they are listed, and links and pictures while they
 * can be constrained.
 */
export const LARGEST = { ...largest, drawn: 1_000_000 };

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

/** Whether nothing bounds the search for its layout: blocks may hide it, or no index reach it. */
export function mayTakeAnyTime(position: Position): boolean {
  const isBeyondIndex = position.n > LARGEST.numbered && Boolean(position.place);
  return (hasConstraints(position) || isBeyondIndex) && !enumeratesQuickly(position);
}

/** Whether anything can be found within a frame. */
export function isTiny({ n }: Position): boolean {
  return n <= 10;
}
