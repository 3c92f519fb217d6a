// How a Sudoku is saved: its link, and notes on what a link leaves out.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { solve } from "../../api/sudoku/solve.js";
import type { Notes, Snapshot, Subject } from "../../element/saved-boards/subject.js";
import { cellCount, cellsOf, digitsOf } from "../model/cells.js";
import { blankGrid, isBlank, overlay, symbolOf } from "../model/grid-text.js";
import { decodePosition, linkOf } from "../model/link.js";
import type { MarkSet } from "../model/mark-sets.js";
import type { SudokuModel } from "../model/model.js";
import { hasPuzzle, holdsWork, isClassic, type Position } from "../model/position.js";
import type { Source } from "../model/source.js";

export function subjectOf(model: SudokuModel, source: Source): Subject<Position> {
  return {
    history: model.history,
    snapshot: (position) => ({
      state: linkOf(position, model.clockOf(position)),
      notes: notesOn(position),
    }),
    revive,
    identify: (position) => linkOf(position, model.clockOf(position) && { seconds: 0 }),
    worth(position) {
      if (holdsWork(position)) return "work";
      return hasPuzzle(position) ? "puzzle" : "nothing";
    },
    leavesBehind,
    markup: () => source.markup || (model.shell.host.hasAttribute("daily") ? "daily" : ""),
    opening: () => source.opening(),
    open: (position) => model.load(position),
    restore(moments, at) {
      source.supersede();
      model.restore(moments, at);
    },
  };
}

/** Typing over a proper puzzle starts another. Adding its later clues, or mending a guess, does not. */
function leavesBehind(from: Position, to: Position): boolean {
  const [clues, next] = [from.puzzle.clues, to.puzzle.clues];
  if (next === clues || from.provenance.guessed.length > 0 || !isClassic(from)) return false;
  const { status, solution } = solve(clues);
  return (
    status === "unique" && (overlay(clues, next) !== next || overlay(next, solution) !== solution)
  );
}

/** Whatever is empty is left out. */
function notesOn({ provenance, shown, typedAt }: Position): Notes {
  const { edited, guessed, filled, struck, eliminated } = provenance;
  const list = (cells: number[]) => cells.join(" ") || undefined;
  const text = (set: MarkSet) =>
    set
      .map((digits) => digits.map(symbolOf).join(""))
      .join(",")
      .replace(/,+$/, "") || undefined;
  return {
    edited: edited || undefined,
    guessed: list(guessed),
    filled: list(filled),
    struck: text(struck),
    eliminated: text(eliminated),
    shown: isBlank(shown) ? undefined : shown,
    typedAt,
  };
}

function revive({ state, notes = {} }: Snapshot, sibling?: Position): Position {
  const position = decodePosition(state);
  const { geometry } = position;
  const clock = sibling?.clock ?? position.clock;
  clock.seconds = Math.max(clock.seconds, position.clock.seconds);
  const isGrid = typeof notes.shown === "string" && notes.shown.length === cellCount(geometry);
  return {
    ...position,
    clock,
    provenance: {
      edited: notes.edited === true,
      guessed: cellsIn(geometry, notes.guessed),
      filled: cellsIn(geometry, notes.filled),
      struck: markSetIn(geometry, notes.struck),
      eliminated: markSetIn(geometry, notes.eliminated),
    },
    shown: isGrid ? (notes.shown as string) : blankGrid(geometry),
    typedAt: cellsIn(geometry, notes.typedAt)[0],
  };
}

function cellsIn(geometry: Geometry, note: unknown): number[] {
  const cells = `${note ?? ""}`.match(/\d+/g)?.map(Number) ?? [];
  return cells.filter((cell) => cell < cellCount(geometry));
}

function markSetIn(geometry: Geometry, note: unknown): MarkSet {
  const [texts, digits] = [`${note ?? ""}`.split(","), digitsOf(geometry)];
  return cellsOf(geometry).map((cell) => {
    const text = texts[cell];
    return text ? digits.filter((digit) => text.includes(symbolOf(digit))) : [];
  });
}
