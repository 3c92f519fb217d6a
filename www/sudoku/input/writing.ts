// Writing in the selected cells, whether from a key or from the pad.

import { digitAt } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { COLOUR_COUNT, toggleNote, withoutNotes } from "../model/notes.js";
import { toggleMark, writeEntry } from "../model/pencilling.js";
import { hasPuzzle, type Position, writeClues, written } from "../model/position.js";
import type { Ink } from "../model/settings.js";

/** Writes a digit in the selection, or empties it for 0. A single clue moves the selection on. */
export function enter(model: SudokuModel, digit: number, ink = model.pen.ink): void {
  if (model.locked) return;
  const cell = model.selected;
  write(model, digit, ink);
  if (model.picked.length > 0) return;
  model.select(model.mode === "solve" ? cell + 1 : cell);
  model.movedOn = model.selected !== cell;
  const isOnClue = model.mode === "play" && digitAt(model.position.puzzle.clues, cell);
  if (isOnClue && ink !== "colour") model.spotlight = digit;
}

/** Empties the cell that was just typed in, or else the selection. */
export function erase(model: SudokuModel): void {
  if (model.movedOn) eraseBehind(model);
  else write(model, 0);
}

/** Goes back a cell and empties it. The next erasing goes back further. */
export function eraseBehind(model: SudokuModel): void {
  if (model.locked) return;
  model.select(model.selected - 1);
  write(model, 0);
  model.movedOn = true;
}

export function write(model: SudokuModel, digit: number, ink = model.pen.ink): void {
  const { position, selected, selection, mode } = model;
  if (model.locked || model.isReadOnly) return;
  if (mode === "solve") model.move(setClues(position, selection, digit), selected);
  else if (!model.started && model.shell.host.getAttribute("storage-key"))
    holdBack(model, digit, ink);
  else if (!model.complete && hasPuzzle(position)) {
    model.move(
      digit ? inked(position, selection, digit, ink) : erased(position, selection, ink),
      selected,
    );
  }
}

/** A saved game may be about to take this one's place, and then the move belongs in that. */
function holdBack(model: SudokuModel, digit: number, ink: Ink): void {
  const { position, picked, selected } = model;
  model.heldMoves.push(() => {
    if (model.position.puzzle.clues !== position.puzzle.clues) return;
    model.pick(picked, selected);
    write(model, digit, ink);
  });
}

/** With the digit chosen first: a second tap takes it out again. */
export function brush(model: SudokuModel, digit: number): void {
  const isThere =
    model.pen.ink === "digit" &&
    model.selection.every((cell) => digitAt(model.value, cell) === digit);
  write(model, isThere ? 0 : digit);
}

export function togglePencil(model: SudokuModel): void {
  const { settings } = model;
  settings.ink = settings.ink === "centre" ? "digit" : "centre";
  model.announce(settings.ink === "centre" && !settings.tools ? model.say("pencilOn") : "");
}

function setClues(position: Position, cells: number[], digit: number): Position {
  const entries = digit ? [] : cells.filter((cell) => digitAt(position.puzzle.entries, cell));
  if (entries.length > 0)
    return entries.map((cell) => ({ cell, digit })).reduce(writeEntry, position);
  return writeClues(
    position,
    cells.map((cell) => ({ cell, digit })),
  );
}

function inked(position: Position, cells: number[], digit: number, ink: Ink): Position {
  const { clues, marks } = position.puzzle;
  const marksIn = (some: number[]) => some.map((cell) => ({ cell, digit }));
  const grid = written(position);
  const empty = cells.filter((cell) => !digitAt(grid, cell));
  switch (ink) {
    case "digit":
      return marksIn(cells.filter((cell) => !digitAt(clues, cell))).reduce(writeEntry, position);
    case "centre": {
      const lacking = empty.filter((cell) => !marks[cell]?.includes(digit));
      return marksIn(lacking.length > 0 ? lacking : empty).reduce(toggleMark, position);
    }
    case "corner":
      return toggleNote(position, "corners", empty, digit);
    case "colour":
      return digit > COLOUR_COUNT ? position : toggleNote(position, "colours", cells, digit);
  }
}

/** Takes out one sort of thing: that of the ink if there is any in view, and else what lies on top. */
function erased(position: Position, cells: number[], ink: Ink): Position {
  const { clues, entries, marks } = position.puzzle;
  const own = cells.filter((cell) => !digitAt(clues, cell));
  const empty = own.filter((cell) => !digitAt(entries, cell));
  const holding: Record<Ink, number[]> = {
    digit: own.filter((cell) => digitAt(entries, cell)),
    centre: empty.filter((cell) => marks[cell]?.length),
    corner: empty.filter((cell) => position.corners[cell]?.length),
    colour: cells.filter((cell) => position.colours[cell]?.length),
  };
  const sort = [ink, ...(Object.keys(holding) as Ink[])].find((each) => holding[each].length > 0);
  if (sort === "corner" || sort === "colour")
    return withoutNotes(position, `${sort}s`, holding[sort]);
  return (sort ? holding[sort] : own)
    .map((cell) => ({ cell, digit: 0 }))
    .reduce(writeEntry, position);
}
