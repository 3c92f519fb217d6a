// Sheets of puzzles, each one SVG. Lengths are in millimetres, and a sheet fits A4 and Letter.

import type { Puzzle } from "../../api/index.js";
import { CLASSIC } from "../../api/sudoku/geometry.js";
import { type Shape, shape, toElement } from "../../element/shapes.js";
import { figureOf } from "../../sudoku/figure/figure.js";
import { CELL_SIDE, inkOf } from "../../sudoku/figure/picture.js";

/** A grid to print. Its entries are drawn lighter than its clues. */
export interface CaptionedPuzzle extends Puzzle {
  title: string;
  note?: string;
}

const WIDTH = 180;
const HEIGHT = 245;
const CAPTION = 7;
const FOOTER = 6;

/** For each number of puzzles on a sheet: how many stand side by side, and a grid's side. */
const LAYOUTS = {
  1: { across: 1, side: 171 },
  2: { across: 1, side: 105 },
  4: { across: 2, side: 82 },
  6: { across: 2, side: 68 },
};

export type PerSheet = keyof typeof LAYOUTS;

export function sheets(puzzles: CaptionedPuzzle[], perSheet: PerSheet): SVGElement[] {
  return Array.from({ length: Math.ceil(puzzles.length / perSheet) }, (_, index) =>
    toElement(sheet(puzzles.slice(index * perSheet, (index + 1) * perSheet), perSheet)),
  );
}

function sheet(puzzles: CaptionedPuzzle[], perSheet: PerSheet): Shape {
  const { across, side } = LAYOUTS[perSheet];
  const [width, height] = [WIDTH / across, (HEIGHT - FOOTER) / (perSheet / across)];
  const placed = puzzles.map((puzzle, index) => {
    const x = (index % across) * width + (width - side) / 2;
    const y = Math.floor(index / across) * height + (height - side + CAPTION) / 2;
    const attributes = { class: "figure", transform: `translate(${x} ${y})` };
    return shape("g", attributes, ...caption(puzzle, side), grid(puzzle, side));
  });
  const imprint = shape("text", { class: "imprint", x: WIDTH / 2, y: HEIGHT - 1 }, "ninequeens");
  return shape("svg", { class: "sheet", viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, ...placed, imprint);
}

function caption({ title, note }: CaptionedPuzzle, side: number): Shape[] {
  return [
    shape("text", { class: "title", y: -2.5 }, title),
    shape("text", { class: "note", x: side, y: -2.5 }, note),
  ];
}

function grid(puzzle: Puzzle, side: number): Shape {
  const figure = figureOf(CLASSIC, { puzzle });
  return shape("g", { transform: `scale(${side / (figure.size * CELL_SIDE)})` }, ...inkOf(figure));
}
