// Rules between two cells, and clues outside the grid.

import type { Rule } from "../../api/variants/types.js";
import type { Shape } from "../../element/shapes.js";
import { CELL_SIDE, type Point } from "../../sudoku/figure/layout.js";
import {
  arrowHead,
  label,
  middleOf,
  PAPER,
  type Piece,
  pathThrough,
  ring,
  square,
  stroke,
  tag,
  towards,
} from "./pen.js";

const CLUE_SIZE = 24;

/** From the grid's edge to the middle of a clue, and from one clue to the next behind it. */
export const CLUE_GAP = 23;
const CLUE_PITCH = 42;

/** Marks on one edge stand along it, and two cells that don't touch are joined by a thread. */
export function edgeMark(
  rule: Rule & { value?: number },
  [a, b]: [Point, Point],
  lane: number,
): Piece {
  const middle = middleOf([a, b]);
  const at = towards(middle, b, 19 * Math.ceil(lane / 2), lane % 2 ? Math.PI / 2 : -Math.PI / 2);
  const isApart = Math.hypot(a.x - b.x, a.y - b.y) > CELL_SIDE;
  const thread = isApart ? [stroke(pathThrough([towards(a, b, 18), towards(b, a, 18)]), 1.3)] : [];
  const onward = { x: at.x + b.x - a.x, y: at.y + b.y - a.y };
  return { isOver: true, shapes: [...thread, ...markOf(rule, at, onward)] };
}

function markOf({ type, value = 0 }: Rule & { value?: number }, at: Point, onward: Point): Shape[] {
  if (type === "greater") {
    const sign = arrowHead(towards(at, onward, 5), at, 13);
    return [stroke(sign, 7, { class: "paper-stroke", stroke: PAPER.fill }), stroke(sign, 2.4)];
  }
  if (type === "xv") return tag(at, { 5: "V", 10: "X" }[value] ?? value, 18);
  // A dot is white or black in any theme.
  const [fill, ink, usual] = type === "ratio" ? ["#000", "#fff", 2] : ["#fff", "#000", 1];
  if (value === usual) return [ring(at, 7, 1.6, { fill })];
  return [ring(at, 10, 1.6, { fill }), label(at, value, 13, { fill: ink, "font-weight": 600 })];
}

/** Where a line's clue stands: before its first cell, seen from its second. */
export function clueSpot(first: Point, second: Point, lane: number): Point {
  const out = (axis: "x" | "y") =>
    first[axis] +
    Math.sign(first[axis] - second[axis]) * (CELL_SIDE / 2 + CLUE_GAP + lane * CLUE_PITCH);
  return { x: out("x"), y: out("y") };
}

export function outsideClue(type: Rule["type"], value: number, at: Point, first: Point): Piece {
  const frames: Partial<Record<Rule["type"], Shape>> = {
    "x-sum": ring(at, 18, 1.5),
    skyscraper: square(at, 32, { fill: "none", stroke: "currentColor", "stroke-width": 1.5 }),
    "little-killer": stroke(
      pathThrough([towards(at, first, 17), towards(at, first, 28)]) +
        arrowHead(towards(at, first, 28), at, 7),
      1.8,
    ),
  };
  const frame = frames[type];
  return {
    isOver: true,
    shapes: [label(at, value, frame ? CLUE_SIZE - 3 : CLUE_SIZE), ...(frame ? [frame] : [])],
  };
}
