// Corner marks and colours. Unlike pencil marks they mean nothing to the board, so nothing but
// the player changes them.

import { markSetOf, union, without } from "./mark-sets.js";
import type { Position } from "./position.js";

export type NoteLayer = "corners" | "colours";

export const COLOUR_COUNT = 9;

/** If all the cells have the note it goes, and otherwise they all get it. */
export function toggleNote(
  position: Position,
  layer: NoteLayer,
  cells: number[],
  digit: number,
): Position {
  const notes = position[layer];
  const isInAll = cells.every((cell) => notes[cell]?.includes(digit));
  const these = markSetOf(
    position.geometry,
    cells.map((cell) => ({ cell, digit })),
  );
  return { ...position, [layer]: (isInAll ? without : union)(notes, these) };
}

export function withoutNotes(position: Position, layer: NoteLayer, cells: number[]): Position {
  return {
    ...position,
    [layer]: position[layer].map((notes, cell) => (cells.includes(cell) ? [] : notes)),
  };
}
