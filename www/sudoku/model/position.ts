// What is written on the board. A position is never changed in place.

import { CLASSIC, type Geometry } from "../../api/sudoku/geometry.js";
import type { Mark, Puzzle } from "../../api/sudoku/types.js";
import type { Variant } from "../../api/variants/types.js";
import { geometryOf } from "./geometry.js";
import { blankGrid, isBlank, outside, overlay, withDigit } from "./grid-text.js";
import { hasAny, type MarkSet, noMarks, union } from "./mark-sets.js";

export interface Position {
  geometry: Geometry;
  setting: Setting;
  /** The clues, the player's entries and pencil marks. */
  puzzle: Puzzle & { entries: string; marks: MarkSet };
  /** The player's corner marks, and their colours from 1. */
  corners: MarkSet;
  colours: MarkSet;
  provenance: Provenance;
  /** The solver's digits: single cells that were revealed, or a whole solution. */
  shown: string;
  playing: boolean;
  /** All the positions of one game share it, so undoing a move doesn't turn back time. */
  clock: { seconds: number };
  /** The cell of the keystroke that made this position, if one did. */
  typedAt?: number;
}

/** What a setter gives beside the clues and the name. Whatever is empty or the default is left out. */
export type Setting = Pick<Variant, "regions" | "rules" | "author" | "text" | "notApplied">;

/** How the clues and marks came to be as they are, which a link does not tell. */
export interface Provenance {
  /** Whether the visitor has changed the clues. */
  edited: boolean;
  /** The clues that a repair or "Settle it" has guessed, and the cells that a scan is unsure of. */
  guessed: number[];
  /** The cells that were given all their candidates, so that what their marks lack is ruled out. */
  filled: number[];
  /** The marks that entries have struck out, and that come back if those go. */
  struck: MarkSet;
  /** The candidates that hints have ruled out. */
  eliminated: MarkSet;
}

export function newPosition(
  geometry: Geometry,
  source: Puzzle,
  play?: { seconds: number },
): Position {
  const none = noMarks(geometry);
  const { clues, entries = blankGrid(geometry), marks = none, name } = source;
  return {
    geometry,
    setting: {},
    puzzle: { clues, entries, marks, ...(name && { name }) },
    corners: none,
    colours: none,
    provenance: { edited: false, guessed: [], filled: [], struck: none, eliminated: none },
    shown: blankGrid(geometry),
    playing: play !== undefined,
    clock: { seconds: play?.seconds ?? 0 },
  };
}

export function positionOf(variant: Variant, play?: { seconds: number }): Position {
  const geometry = geometryOf(variant);
  const layer = (lists: Variant["marks"] = []) => union(noMarks(geometry), lists as MarkSet);
  const { clues, entries, marks, corners, colours, name } = variant;
  const puzzle = { clues, entries: entries && outside(entries, clues), marks: layer(marks), name };
  const position = newPosition(geometry, puzzle, play);
  return {
    ...position,
    setting: settingOf(variant),
    corners: layer(corners),
    colours: layer(colours),
  };
}

export function settingOf({ regions, rules, author, text, notApplied }: Setting): Setting {
  const given = Object.entries({ regions, rules, author, text, notApplied });
  const isSet = ([field, value]: (typeof given)[number]) =>
    value?.length && (field !== "regions" || value !== "boxes");
  return Object.fromEntries(given.filter(isSet));
}

/** The puzzle as the add-on takes it, with these digits as its clues. */
export function variantOf({ geometry, setting, puzzle }: Position, clues = puzzle.clues): Variant {
  return { size: geometry.size, clues, ...setting, name: puzzle.name };
}

export function isClassic({ geometry, setting }: Position): boolean {
  return geometry.size === CLASSIC.size && !setting.regions && !setting.rules;
}

/** A killer, for one, needs no clues. */
export function hasPuzzle({ puzzle, setting }: Position): boolean {
  return !isBlank(puzzle.clues) || Boolean(setting.rules || setting.regions);
}

/** Whether there is neither a puzzle nor an entry. */
export function isEmpty(position: Position): boolean {
  return !hasPuzzle(position) && isBlank(position.puzzle.entries);
}

/** As it was set, with a clock of its own. */
export function unplayed(position: Position): Position {
  const none = noMarks(position.geometry);
  const bare = revise(
    position,
    { entries: blankGrid(position.geometry), marks: none },
    unaccountedMarks(position),
  );
  return { ...bare, corners: none, colours: none, clock: { seconds: 0 } };
}

export function blankPosition(geometry: Geometry = CLASSIC): Position {
  return newPosition(geometry, { clues: blankGrid(geometry) });
}

/** Takes the solver's digits off the board. */
export function hideShown(position: Position): Position {
  return { ...position, shown: blankGrid(position.geometry) };
}

/** The clues and entries together. */
export function written({ puzzle }: Position): string {
  return overlay(puzzle.clues, puzzle.entries);
}

/** Changes the puzzle. The solver's digits go, since they answered the old one. */
export function revise(
  position: Position,
  changes: Partial<Position["puzzle"]>,
  provenance: Partial<Provenance> = {},
): Position {
  return {
    ...hideShown(position),
    puzzle: { ...position.puzzle, ...changes },
    provenance: { ...position.provenance, ...provenance },
  };
}

/** What is left to know once the marks can no longer be accounted for. */
export function unaccountedMarks({ geometry }: Position): Partial<Provenance> {
  return { filled: [], struck: noMarks(geometry), eliminated: noMarks(geometry) };
}

/** Writes clues over whatever is in their cells. The digit 0 empties a cell. */
export function writeClues(position: Position, changes: Mark[], { guess = false } = {}): Position {
  let { clues, entries, marks } = position.puzzle;
  let { guessed } = position.provenance;
  for (const { cell, digit } of changes) {
    clues = withDigit(clues, cell, digit);
    entries = withDigit(entries, cell, 0);
    marks = marks.with(cell, []);
    guessed = guessed.filter((each) => each !== cell).concat(guess && digit ? cell : []);
  }
  const edit = clues !== position.puzzle.clues && { edited: true, ...unaccountedMarks(position) };
  return revise(position, { clues, entries, marks }, { guessed, ...edit });
}

/** The visitor has vouched for what is in the cell. */
export function withoutGuess(position: Position, cell: number): Position {
  const guessed = position.provenance.guessed.filter((each) => each !== cell);
  return { ...position, provenance: { ...position.provenance, guessed } };
}

export function hasMarks({ puzzle, corners }: Position): boolean {
  return hasAny(puzzle.marks) || hasAny(corners);
}

export function hasProgress(position: Position): boolean {
  return !isBlank(position.puzzle.entries) || hasMarks(position) || hasAny(position.colours);
}

/** Whether the visitor has put anything into it that they might miss. */
export function holdsWork(position: Position): boolean {
  return hasProgress(position) || (position.provenance.edited && hasPuzzle(position));
}

export function sameRules(a: Position, b: Position): boolean {
  const { regions, rules } = b.setting;
  return (
    a.geometry.size === b.geometry.size &&
    same(a.setting.regions, regions) &&
    same(a.setting.rules, rules)
  );
}

/** Whether they have the same link, but for the clock. */
export function samePuzzle(a: Position, b: Position): boolean {
  return (["puzzle", "setting", "corners", "colours"] as const).every((part) =>
    same(a[part], b[part]),
  );
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function samePosition(a: Position, b: Position): boolean {
  const rest = ({ provenance, shown, playing }: Position) =>
    JSON.stringify([provenance, shown, playing]);
  return samePuzzle(a, b) && rest(a) === rest(b);
}
