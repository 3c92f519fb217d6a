// Rules on a set of cells: cages, extra regions, clones, and what a cell may hold.

import { shape } from "../../element/shapes.js";
import { CELL_SIDE, type Point } from "../../sudoku/figure/layout.js";
import { symbolOf } from "../../sudoku/model/grid-text.js";
import {
  centreOf,
  disc,
  label,
  middleOf,
  moved,
  PAPER,
  type Piece,
  pathThrough,
  ring,
  square,
  stroke,
  tag,
  towards,
  widthOf,
} from "./pen.js";

export interface Grid {
  size: number;
  /** The cells that have a quadruple on their top left corner. */
  underQuads: Set<number>;
}

const SUM_SIZE = 15;
const QUAD_RADIUS = 16;
const REGION_TINTS = ["#8a8f98", "#2f86eb", "#2fa84f", "#f0832a", "#d245c8"];
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The edge of some cells, `inset` within them. */
function outlineOf(cells: readonly number[], size: number, inset: number): string {
  const members = new Set(cells);
  const has = (cell: number, across: number, down: number) => {
    const column = (cell % size) + across;
    return column >= 0 && column < size && members.has(cell + across + down * size);
  };
  const reach = CELL_SIDE / 2 - inset;
  const edges = cells.flatMap((cell) =>
    SIDES.filter(([x, y]) => !has(cell, x, y)).map(([x, y]) => {
      // Along the edge, it stops short at a corner, and goes on into a nook.
      const end = (way: number) => {
        const [across, down] = [y * way, x * way];
        const beyond = !has(cell, across, down) ? 0 : has(cell, across + x, down + y) ? 2 : 1;
        const along = reach + beyond * inset;
        return moved(centreOf(cell, size), x * reach + across * along, y * reach + down * along);
      };
      return pathThrough([end(-1), end(1)]);
    }),
  );
  return edges.join("");
}

/** The parts of a set that share no edge, each from its first cell. */
export function partsOf(cells: readonly number[], size: number): number[][] {
  const left = new Set([...cells].sort((a, b) => a - b));
  const parts: number[][] = [];
  for (const first of left) {
    const part = [first];
    left.delete(first);
    for (const cell of part) {
      const beside = [cell % size > 0 ? cell - 1 : -1, (cell + 1) % size > 0 ? cell + 1 : -1];
      part.push(...[cell - size, cell + size, ...beside].filter((other) => left.delete(other)));
    }
    parts.push(part);
  }
  return parts;
}

export function fence(
  cells: readonly number[],
  size: number,
  lane: number,
  isDashed: boolean,
): Piece {
  const dashes = isDashed ? { "stroke-dasharray": "4.5 3", "stroke-linecap": "butt" } : {};
  return { shapes: [stroke(outlineOf(cells, size, 5 + 3.5 * (lane % 4)), 1.3, dashes)] };
}

/** In the cell's top left corner, or beside the quadruple and the sums that are there already. */
export function sum(cell: number, { size, underQuads }: Grid, text: string, lane: number): Piece {
  const indent = underQuads.has(cell) ? QUAD_RADIUS + 2 : 3;
  const left = indent - CELL_SIDE / 2 + lane * (widthOf("00", SUM_SIZE) + 6);
  const centre = moved(
    centreOf(cell, size),
    left + widthOf(text, SUM_SIZE) / 2,
    9.5 - CELL_SIDE / 2,
  );
  return { shapes: tag(centre, text, SUM_SIZE) };
}

export function shading(cells: readonly number[], size: number): Piece {
  const shapes = cells.map((cell) => square(centreOf(cell, size), CELL_SIDE, { opacity: 0.4 }));
  return { tint: REGION_TINTS[0], shapes };
}

export function region(cells: readonly number[], size: number, lane: number): Piece {
  const edge = stroke(outlineOf(cells, size, 3 + 3 * (lane % 4)), 2);
  return {
    tint: REGION_TINTS[lane % REGION_TINTS.length],
    shapes: [...shading(cells, size).shapes, edge],
  };
}

/** In the top right corner of each cell, or below the letters that are there already. */
export function letters(
  cells: readonly number[],
  { size, underQuads }: Grid,
  text: string,
  lane: number,
): Piece {
  const corner = (cell: number) => {
    const right = CELL_SIDE / 2 - (underQuads.has(cell + 1) ? QUAD_RADIUS + 2 : 5);
    return moved(centreOf(cell, size), right - widthOf(text, 14) / 2, 14 * (lane % 4) - 19);
  };
  return { shapes: cells.flatMap((cell) => tag(corner(cell), text, 14)) };
}

export function allowed(centres: Point[], digits: readonly number[], size: number): Piece {
  const isAll = (parity: number) =>
    new Set(digits).size === Math.floor((size + parity) / 2) &&
    digits.every((digit) => digit % 2 === parity);
  if (isAll(1)) return { tint: REGION_TINTS[0], shapes: centres.map((centre) => disc(centre, 22)) };
  if (isAll(0))
    return { tint: REGION_TINTS[0], shapes: centres.map((centre) => square(centre, 42)) };
  const text = digits.map(symbolOf).join("");
  const height = Math.min(13, Math.floor(54 / widthOf(text, 1)));
  return { shapes: centres.map((centre) => label(moved(centre, 0, 23), text, height)) };
}

/** On a corner, or with a spoke to each cell if they don't lie round one. */
export function quad(centres: Point[], digits: readonly number[]): Piece {
  const middle = middleOf(centres);
  const isRound =
    centres.length === 4 &&
    centres.every(({ x, y }) => Math.hypot(x - middle.x, y - middle.y) < CELL_SIDE);
  const spokes = isRound
    ? []
    : centres.map((centre) => stroke(pathThrough([middle, towards(centre, middle, 15)]), 1.3));
  const text = digits.map(symbolOf).join("");
  const half = Math.ceil(text.length / 2);
  const rows = text.length > 2 ? [text.slice(0, half), text.slice(half)] : [text];
  const height = rows.length > 1 ? Math.min(13, 26 / half) : 16;
  const labels = rows.map((row, at) =>
    label(moved(middle, 0, (at - (rows.length - 1) / 2) * 0.9 * height), row, height, {
      "font-weight": 600,
    }),
  );
  return { isOver: true, shapes: [...spokes, ring(middle, QUAD_RADIUS, 1.5, PAPER), ...labels] };
}

/** A cut corner, with the digit that is indexed and a dash that lies as its line does. */
export function index(centres: Point[], value: number): Piece[] {
  const [pointer, first, last] = [centres[value - 1], centres[0], centres.at(-1)] as [
    Point,
    Point,
    Point,
  ];
  const corner = moved(pointer, CELL_SIDE / 2, CELL_SIDE / 2);
  const cut = `${pathThrough([corner, moved(corner, -30, 0), moved(corner, 0, -30)])}z`;
  const dashes = [first.x !== last.x && "m-24 -3h8", first.y !== last.y && "m-3 -24v8"];
  return [
    { tint: "#e5403a", shapes: [shape("path", { d: cut, fill: "currentColor" })] },
    {
      shapes: [
        label(moved(corner, -9, -9), symbolOf(value), 13),
        ...dashes.filter(Boolean).map((dash) => stroke(`M${corner.x} ${corner.y}${dash}`, 1.5)),
      ],
    },
  ];
}
