// A figure in black ink, for a file or for paper. Its look is all in attributes, so that any
// program can open it. The classes are for a page that wants another.

import { type Shape, shape } from "../../element/shapes.js";
import type { Figure, FigureCell } from "./figure.js";
import type { Point } from "./layout.js";
import { pathOf, type Segment } from "./lines.js";

/** A cell's side in the picture's units, as are the lengths below. */
export const CELL_SIDE = 60;
const MARGIN = 4;
const THIN_WIDTH = 1;
const WALL_WIDTH = 3;
const DIGIT_SIZE = 36;
/** The size of a pencil mark, as a share of its square. */
const MARK_SIZE = 0.7;
/** Marks are drawn in towards the middle of their cell, to keep clear of its walls. */
const MARK_SPREAD = 0.85;
/** How far a digit's baseline is below its middle, in ems. Not every viewer can centre text. */
const BASELINE = 0.36;

/** An SVG document that stands alone. */
export function pictureOf(figure: Figure, title: string): Shape {
  const side = figure.size * CELL_SIDE + 2 * MARGIN;
  const extent = { width: side, height: side };
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return shape(
    "svg",
    { viewBox, ...extent, role: "img", "font-family": "Helvetica, Arial, sans-serif" },
    shape("title", {}, title),
    shape("rect", { x: -MARGIN, y: -MARGIN, ...extent, fill: "#fff" }),
    ...inkOf(figure),
  );
}

/** The lines and digits alone. */
export function inkOf({ lines, cells, markSide }: Figure): Shape[] {
  const digits = cells.flatMap((cell) => (cell.symbol ? largeDigit(cell) : marks(cell, markSide)));
  return [
    stroke("thin", lines.thin, THIN_WIDTH),
    stroke("walls", [...lines.walls, ...lines.outline], WALL_WIDTH),
    shape("g", { "font-size": DIGIT_SIZE, "text-anchor": "middle" }, ...digits),
  ];
}

function stroke(name: string, segments: Segment[], width: number): Shape {
  const pen = { stroke: "#000", "stroke-width": width, "stroke-linecap": "square" };
  return shape("path", { class: name, d: pathOf(segments, CELL_SIDE), ...pen });
}

function largeDigit({ corner, kind, symbol }: FigureCell): Shape {
  const place = textPlace({ x: corner.x + 0.5, y: corner.y + 0.5 }, DIGIT_SIZE);
  return shape("text", { class: kind, ...place, "font-weight": kind === "clue" && 700 }, symbol);
}

function marks(cell: FigureCell, markSide: number): Shape[] {
  const size = Math.round(MARK_SIZE * markSide * CELL_SIDE);
  const drawnIn = (offset: number) => 0.5 + (offset - 0.5) * MARK_SPREAD;
  return cell.marks.map(({ symbol, offset }) => {
    const centre = { x: cell.corner.x + drawnIn(offset.x), y: cell.corner.y + drawnIn(offset.y) };
    return shape("text", { class: "mark", ...textPlace(centre, size), "font-size": size }, symbol);
  });
}

function textPlace({ x, y }: Point, fontSize: number): { x: number; y: number } {
  return { x: Math.round(x * CELL_SIDE), y: Math.round(y * CELL_SIDE + BASELINE * fontSize) };
}
