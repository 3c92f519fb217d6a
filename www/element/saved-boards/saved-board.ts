// One of My boards, in version 2 of the format.

import type { Notes, Snapshot } from "./subject.js";

export const VERSION = 2;
export const LONGEST_NAME = 80;

export interface SavedBoard extends Snapshot {
  /** When it was last changed or resumed, in milliseconds since 1970. */
  time: number;
  /** It holds the visitor's work, so only they may delete it. */
  worked: boolean;
  name?: string;
}

/** The saved board that some JSON describes, if it describes one. */
export function savedBoardIn(json: unknown): SavedBoard | undefined {
  const { state, notes, time, worked, name } = Object(json) as Record<string, unknown>;
  const isDated = typeof time === "number" && !Number.isNaN(new Date(time).getTime());
  if (typeof state !== "string" || !isDated) return undefined;
  return {
    state,
    notes: notes instanceof Object ? (notes as Notes) : undefined,
    time,
    worked: worked !== false,
    name: (typeof name === "string" && name.trim().slice(0, LONGEST_NAME)) || undefined,
  };
}
