// Sheets of puzzles, each one SVG. Lengths are in millimetres on A4, and scale to other paper.

import type { Rule, Variant } from "../../api/variants/types.js";
import { type Shape, shape, toElement } from "../../element/shapes.js";
import { figureOf } from "../../sudoku/figure/figure.js";
import { extentOf, inkOf } from "../../sudoku/figure/picture.js";
import { geometryOf } from "../../sudoku/model/geometry.js";
import { drawingOf } from "../../variants/figure/drawing.js";
import { rulesUnder } from "./rules.js";

/** A grid to print. Its entries are drawn lighter than its clues. */
export interface CaptionedPuzzle {
  puzzle: Variant;
  title: string;
  note?: string;
  /** Its rules in words, each with one that it is true of. */
  statements?: { text: string; rule?: Rule }[];
}

const CAPTION = 7;
const FOOTER = 6;

/** For each number of puzzles on a sheet: how many stand side by side, and a grid's side. */
const PAPERS = {
  portrait: {
    width: 180,
    height: 245,
    layouts: {
      1: { across: 1, side: 171 },
      2: { across: 1, side: 105 },
      4: { across: 2, side: 82 },
      6: { across: 2, side: 68 },
    },
  },
  landscape: {
    width: 245,
    height: 180,
    layouts: {
      1: { across: 1, side: 162 },
      2: { across: 2, side: 112 },
      4: { across: 2, side: 76 },
      6: { across: 3, side: 74 },
    },
  },
};

export type Orientation = keyof typeof PAPERS;
export type PerSheet = keyof typeof PAPERS.portrait.layouts;

export function sheets(
  puzzles: CaptionedPuzzle[],
  perSheet: PerSheet,
  orientation: Orientation,
): SVGElement[] {
  return Array.from({ length: Math.ceil(puzzles.length / perSheet) }, (_, index) => {
    const own = puzzles.slice(index * perSheet, (index + 1) * perSheet);
    return toElement(sheet(own, perSheet, orientation));
  });
}

function sheet(puzzles: CaptionedPuzzle[], perSheet: PerSheet, orientation: Orientation): Shape {
  const paper = PAPERS[orientation];
  const { across, side } = paper.layouts[perSheet];
  const [width, height] = [paper.width / across, (paper.height - FOOTER) / (perSheet / across)];
  const placed = puzzles.map((puzzle, index) => {
    const rules = rulesUnder(puzzle.statements ?? [], side, height / 3);
    // The grid gives way where its rules would not fit.
    const own = Math.min(side, height - CAPTION - rules.height);
    const x = (index % across) * width + (width - side) / 2;
    const y = Math.floor(index / across) * height + (height - own - rules.height + CAPTION) / 2;
    return shape(
      "g",
      { class: "figure", transform: `translate(${x} ${y})` },
      ...caption(puzzle, side),
      grid(puzzle.puzzle, own, (side - own) / 2),
      rules.height > 0 && shape("g", { transform: `translate(0 ${own})` }, ...rules.shapes),
    );
  });
  const foot = { class: "imprint", x: paper.width / 2, y: paper.height - 1 };
  const attributes = { class: "sheet", viewBox: `0 0 ${paper.width} ${paper.height}` };
  return shape("svg", attributes, ...placed, shape("text", foot, "ninequeens"));
}

function caption({ title, note }: CaptionedPuzzle, side: number): Shape[] {
  return [
    shape("text", { class: "title", y: -2.5 }, title),
    shape("text", { class: "note", x: side, y: -2.5 }, note),
  ];
}

function grid(variant: Variant, side: number, indent: number): Shape {
  const { clues, entries, marks, corners, colours } = variant;
  const puzzle = { clues, entries, marks: marks as number[][] };
  const figure = figureOf(geometryOf(variant), {
    puzzle,
    corners,
    colours,
    drawing: drawingOf(variant),
  });
  const ink = extentOf(figure);
  const transform = `translate(${indent}) scale(${side / ink.side}) translate(${-ink.start} ${-ink.start})`;
  return shape("g", { transform }, ...inkOf(figure));
}
