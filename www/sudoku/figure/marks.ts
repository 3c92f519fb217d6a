// Where a cell's small digits lie. Pencil marks each have a square of their own, as on a keypad,
// or else stand together in the centre, with the corner marks around them.

import { range } from "../../api/range.js";
import type { Geometry } from "../../api/sudoku/geometry.js";
import { markOffset, markSideOf, type Point } from "./layout.js";

export interface MarkSpot {
  /** Its centre, from its cell's corner. */
  offset: Point;
  /** The side of its square, if that is not the usual one. */
  side?: number;
}

/** The size of the type in a square with its own `side`, as a share of that. */
export const OWN_MARK_SIZE = 0.85;

/** The corners, and then the middles of the edges. */
const RIM = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
] as const;
const RIM_INSET = 0.19;
const CORNER_SIDE = 0.3;

const LARGEST_CENTRE_SIDE = 0.37;
const CENTRE_WIDTH = 0.82;
/** A digit's width, as a share of its square. */
const ADVANCE = 0.54;

/** Marks make room for a cage's outline and its sum above them, or for dots on their cell's edges. */
export function keypadSpot(
  geometry: Geometry,
  digit: number,
  room: "all" | "caged" | "dotted",
): MarkSpot {
  const { x, y } = markOffset(geometry, digit);
  if (room === "all") return { offset: { x, y } };
  const [middle, spread] = room === "caged" ? [0.6, 0.66] : [0.5, 0.78];
  return {
    offset: { x: 0.5 + (x - 0.5) * 0.78, y: middle + (y - 0.5) * spread },
    side: (room === "caged" ? 0.8 : 0.88) * markSideOf(geometry),
  };
}

export function centreSpots(count: number): MarkSpot[] {
  const rows = Math.ceil(Math.sqrt(count / 4.5));
  const across = Math.ceil(count / rows);
  const side = Math.min(LARGEST_CENTRE_SIDE, CENTRE_WIDTH / across / ADVANCE, 0.95 / rows);
  return range(count).map((at) => {
    const [row, column] = [Math.floor(at / across), at % across];
    const length = Math.min(across, count - row * across);
    const x = 0.5 + (column - (length - 1) / 2) * side * ADVANCE;
    return { offset: { x, y: 0.52 + (row - (rows - 1) / 2) * side * 0.78 }, side };
  });
}

/** In reading order. A cage's sum keeps the first corner, and more than fit go along two rows. */
export function cornerSpots(count: number, hasSum: boolean): MarkSpot[] {
  const rim = RIM.slice(hasSum ? 1 : 0);
  const across = Math.ceil((count + Number(hasSum)) / 2);
  const crowded = (at: number) => [(at % across) / (across - 1), Math.floor(at / across)] as const;
  const places =
    count <= rim.length
      ? rim.slice(0, count).sort(([x, y], [otherX, otherY]) => y - otherY || x - otherX)
      : range(count).map((at) => crowded(at + Number(hasSum)));
  const side =
    count <= rim.length ? CORNER_SIDE : Math.min(CORNER_SIDE, CENTRE_WIDTH / across / ADVANCE);
  const inset = (share: number) => RIM_INSET + share * (1 - 2 * RIM_INSET);
  return places.map(([x, y]) => ({ offset: { x: inset(x), y: inset(y) }, side }));
}
