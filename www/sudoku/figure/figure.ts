// What a grid looks like, as plain values in cell units. The screen, the SVG and the print sheet
// all draw from it, so it needs neither a DOM nor the engine.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Mark, Puzzle } from "../../api/sudoku/types.js";
import type { Shape } from "../../element/shapes.js";
import type { Annotations, Flag, Highlights } from "../model/annotations.js";
import { cellsOf } from "../model/cells.js";
import { digitAt, symbolOf } from "../model/grid-text.js";
import { type Arrow, arrowOf } from "./arrows.js";
import { cornerOf, markSideOf, type Point } from "./layout.js";
import { type Lines, linesOf } from "./lines.js";
import { centreSpots, cornerSpots, keypadSpot, type MarkSpot } from "./marks.js";

export interface Figure {
  size: number;
  /** The side of a pencil mark's square. */
  markSide: number;
  cells: FigureCell[];
  lines: Lines;
  arrows: Arrow[];
  drawing: Drawing | undefined;
  ruleFlags: { broken: number[]; lit: number[] };
}

/** A variant's rules, with a group for each that has its index as `data-rule`. */
export interface Drawing {
  /** Under the digits, and over the walls. */
  under: Shape[];
  over: Shape[];
  /** In cells: the room for clues above and to the left of the grid, and below and to its right. */
  margins: [before: number, after: number];
  /** The cells with a sum in their corner. */
  summed: number[];
  /** Whether dots or the like lie between cells. */
  marksEdges: boolean;
}

/** What is written in a grid. */
export interface Sheet {
  puzzle: Puzzle;
  shown?: string;
  corners?: readonly (readonly number[])[];
  colours?: readonly (readonly number[])[];
  drawing?: Drawing;
  /** Pencil marks stand together in the centre, as they do anyway once there are corner marks. */
  centred?: boolean;
}

export interface FigureCell {
  corner: Point;
  kind: "clue" | "answer" | "entry" | "marks" | "empty";
  /** The large digit, or "". */
  symbol: string;
  /** In the order of their digits. */
  marks: FigureMark[];
  corners: FigureMark[];
  colours: number[];
  flags: Flag[];
  /** The cursor is apart from the selection only while cells are gathered. */
  highlight: "selected" | "cursor" | "twin" | "peer" | undefined;
  note: string | undefined;
}

export interface FigureMark extends MarkSpot {
  symbol: string;
  role: "plain" | "twin" | "pattern" | "struck" | "placed";
}

/** In a larger grid, a square for each digit would be too small to read. */
const LARGEST_KEYPAD = 9;

type Roles = Map<number, FigureMark["role"]>;

export function figureOf(
  geometry: Geometry,
  { puzzle, shown = "", corners, colours, drawing, centred }: Sheet,
  { flags, notes, step, rules, candidates = puzzle.marks }: Annotations = {},
  highlights: Highlights = {},
): Figure {
  const flagsByCell = groupFlags(flags);
  const rolesByCell = groupRoles(step);
  const hasCorners = corners?.some((digits) => digits.length > 0);
  const isCentred = !step && (centred || hasCorners || geometry.size > LARGEST_KEYPAD);
  const room = drawing?.summed.length ? "caged" : drawing?.marksEdges ? "dotted" : "all";
  const roleOf = (digit: number) => (digit === highlights.digit ? "twin" : "plain");

  const marksIn = (cell: number): FigureMark[] => {
    const roles: Roles = new Map(rolesByCell.get(cell));
    for (const digit of candidates?.[cell] ?? []) {
      if (!roles.has(digit)) roles.set(digit, roleOf(digit));
    }
    const spots = isCentred ? centreSpots(roles.size) : [];
    return [...roles]
      .sort(([a], [b]) => a - b)
      .map(([digit, role], at) => ({
        symbol: symbolOf(digit),
        role,
        ...(spots[at] ?? keypadSpot(geometry, digit, room)),
      }));
  };
  const cornersIn = (cell: number): FigureMark[] => {
    const digits = (isCentred && corners?.[cell]) || [];
    return cornerSpots(digits.length, drawing?.summed.includes(cell) ?? false).map((spot, at) => {
      const digit = digits[at] as number;
      return { symbol: symbolOf(digit), role: roleOf(digit), ...spot };
    });
  };

  const cells = cellsOf(geometry).map((cell): FigureCell => {
    const clue = digitAt(puzzle.clues, cell);
    const entry = digitAt(puzzle.entries ?? "", cell);
    const digit = clue || digitAt(shown, cell) || entry;
    const [marks, corners] = digit ? [[], []] : [marksIn(cell), cornersIn(cell)];
    let kind: FigureCell["kind"] = marks.length + corners.length > 0 ? "marks" : "empty";
    if (digit) kind = clue ? "clue" : digit === entry ? "entry" : "answer";
    return {
      corner: cornerOf(geometry, cell),
      kind,
      symbol: symbolOf(digit),
      marks,
      corners,
      colours: [...(colours?.[cell] ?? [])],
      flags: flagsByCell.get(cell) ?? [],
      highlight: highlightOf(cell, digit, highlights),
      note: notes?.get(cell),
    };
  });

  return {
    size: geometry.size,
    markSide: markSideOf(geometry),
    cells,
    drawing,
    ruleFlags: { broken: rules?.broken ?? [], lit: rules?.lit ?? [] },
    lines: linesOf(geometry),
    arrows: [
      ...(step?.earlierLinks ?? []).map((link) => ({ ...arrowOf(geometry, link), faint: true })),
      ...(step?.links ?? []).map((link) => arrowOf(geometry, link)),
    ],
  };
}

function highlightOf(cell: number, digit: number, highlights: Highlights): FigureCell["highlight"] {
  const { selected, picked = [] } = highlights;
  if (picked.includes(cell)) return "selected";
  if (cell === selected) return picked.length > 0 ? "cursor" : "selected";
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
