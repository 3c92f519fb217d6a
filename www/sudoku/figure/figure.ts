// What a grid looks like, as plain values in cell units. The screen, the SVG and the print sheet
// all draw from it, so it needs neither a DOM nor the engine.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Mark, Puzzle } from "../../api/sudoku/types.js";
import type { Annotations, Flag, Highlights } from "../model/annotations.js";
import { cellsOf } from "../model/cells.js";
import { digitAt, symbolOf } from "../model/grid-text.js";
import { type Arrow, arrowOf } from "./arrows.js";
import { cornerOf, markOffset, markSideOf, type Point } from "./layout.js";
import { type Lines, linesOf } from "./lines.js";

export interface Figure {
  size: number;
  /** The side of a pencil mark's square. */
  markSide: number;
  cells: FigureCell[];
  lines: Lines;
  arrows: Arrow[];
}

export interface FigureCell {
  corner: Point;
  kind: "clue" | "answer" | "entry" | "marks" | "empty";
  /** The large digit, or "". */
  symbol: string;
  /** In the order of their digits. */
  marks: FigureMark[];
  flags: Flag[];
  highlight: "selected" | "twin" | "peer" | undefined;
  note: string | undefined;
}

export interface FigureMark {
  symbol: string;
  role: "plain" | "twin" | "pattern" | "struck" | "placed";
  /** Its centre, from its cell's corner. */
  offset: Point;
}

type Roles = Map<number, FigureMark["role"]>;

export function figureOf(
  geometry: Geometry,
  { puzzle, shown = "" }: { puzzle: Puzzle; shown?: string },
  { flags, notes, step }: Annotations = {},
  highlights: Highlights = {},
): Figure {
  const flagsByCell = groupFlags(flags);
  const rolesByCell = groupRoles(step);

  const marksIn = (cell: number): FigureMark[] => {
    const roles: Roles = new Map(rolesByCell.get(cell));
    for (const digit of puzzle.marks?.[cell] ?? []) {
      if (!roles.has(digit)) roles.set(digit, digit === highlights.digit ? "twin" : "plain");
    }
    return [...roles]
      .sort(([a], [b]) => a - b)
      .map(([digit, role]) => ({
        symbol: symbolOf(digit),
        role,
        offset: markOffset(geometry, digit),
      }));
  };

  const cells = cellsOf(geometry).map((cell): FigureCell => {
    const clue = digitAt(puzzle.clues, cell);
    const entry = digitAt(puzzle.entries ?? "", cell);
    const digit = clue || digitAt(shown, cell) || entry;
    const marks = digit ? [] : marksIn(cell);
    let kind: FigureCell["kind"] = marks.length > 0 ? "marks" : "empty";
    if (digit) kind = clue ? "clue" : digit === entry ? "entry" : "answer";
    return {
      corner: cornerOf(geometry, cell),
      kind,
      symbol: symbolOf(digit),
      marks,
      flags: flagsByCell.get(cell) ?? [],
      highlight: highlightOf(cell, digit, highlights),
      note: notes?.get(cell),
    };
  });

  return {
    size: geometry.size,
    markSide: markSideOf(geometry),
    cells,
    lines: linesOf(geometry),
    arrows: [
      ...(step?.earlierLinks ?? []).map((link) => ({ ...arrowOf(geometry, link), faint: true })),
      ...(step?.links ?? []).map((link) => arrowOf(geometry, link)),
    ],
  };
}

function highlightOf(cell: number, digit: number, highlights: Highlights): FigureCell["highlight"] {
  if (cell === highlights.selected) return "selected";
  if (digit && digit === highlights.digit) return "twin";
  return highlights.peers?.includes(cell) ? "peer" : undefined;
}

function groupFlags(flags: Annotations["flags"] = {}): Map<number, Flag[]> {
  const byCell = new Map<number, Flag[]>();
  for (const [flag, cells] of Object.entries(flags)) {
    for (const cell of new Set(cells))
      byCell.set(cell, [...(byCell.get(cell) ?? []), flag as Flag]);
  }
  return byCell;
}

/** For each cell, the part that each digit plays in a step. A result outranks the pattern. */
function groupRoles({
  pattern,
  eliminations,
  placements,
}: Annotations["step"] = {}): Map<number, Roles> {
  const byCell = new Map<number, Roles>();
  const assign = (role: FigureMark["role"], marks: Mark[] = []) => {
    for (const { cell, digit } of marks)
      byCell.set(cell, new Map(byCell.get(cell)).set(digit, role));
  };
  assign("pattern", pattern);
  assign("struck", eliminations);
  assign("placed", placements);
  return byCell;
}
