// Rules along a line. Each has a stroke of its own, so that none is known by its colour alone.

import type { Rule } from "../../api/variants/types.js";
import { type Shape, shape } from "../../element/shapes.js";
import type { Point } from "../../sudoku/figure/layout.js";
import {
  arrowHead,
  disc,
  middleOf,
  moved,
  PAPER,
  type Piece,
  pathThrough,
  ring,
  stroke,
  tag,
  towards,
} from "./pen.js";

const GREY = "#8a8f98";
const CIRCLE_RADIUS = 23;

type Style = (d: string, points: Point[]) => Shape[];

const dashed = (pattern: string, cap = "butt") => ({
  "stroke-dasharray": pattern,
  "stroke-linecap": cap,
});
const ends = (points: Point[]) => [points[0], points.at(-1)] as [Point, Point];
const diamond = ({ x, y }: Point) =>
  shape("path", { d: `M${x} ${y - 15}l15 15-15 15-15-15z`, fill: "currentColor" });

/** The hues are those that setters use. */
const STYLES = {
  thermo: [GREY, (d, points) => [stroke(d, 17), disc(ends(points)[0], CIRCLE_RADIUS - 1)]],
  whisper: ["#17b32e", (d) => [stroke(d, 10)]],
  renban: [
    "#d63bd6",
    (d) => [stroke(d, 17), stroke(d, 7, { class: "paper-stroke", stroke: PAPER.fill })],
  ],
  palindrome: [GREY, (d, points) => [stroke(d, 6), ...ends(points).map(diamond)]],
  entropic: ["#f5821f", (d) => [stroke(d, 2.5), stroke(d, 12, dashed("0 15", "round"))]],
  modular: ["#0fa8a3", (d) => [stroke(d, 8, dashed("16 12 0 12", "round"))]],
  zipper: [
    "#8257e6",
    (d, points) => [
      stroke(d, 3),
      stroke(d, 15, dashed("2.5 5")),
      disc(
        middleOf(points.slice(Math.ceil(points.length / 2) - 1, Math.floor(points.length / 2) + 1)),
        13,
      ),
    ],
  ],
  "region-sum": ["#1e8cf0", (d) => [stroke(d, 2.5), stroke(d, 13, dashed("16 4"))]],
  between: ["#4a78b5", (_, points) => betweenLine(points)],
} satisfies Record<string, [string, Style]>;

export type LineRule = Rule & { type: keyof typeof STYLES; cells: readonly number[] };

/** A line's number is written on it unless it is the usual one. */
const USUAL_VALUES: Partial<Record<Rule["type"], number>> = { whisper: 5, modular: 3 };

export function isLine(rule: Rule): rule is LineRule {
  return rule.type in STYLES;
}

export function line(rule: LineRule, points: Point[]): Piece[] {
  const [tint, style] = STYLES[rule.type];
  const pieces: Piece[] = [{ tint, shapes: style(pathThrough(points), points) }];
  if ("value" in rule && rule.value !== USUAL_VALUES[rule.type]) {
    const [first, second = moved(first, 0, 40)] = points as [Point, Point?];
    pieces.push({ isOver: true, shapes: tag(middleOf([first, second]), rule.value ?? "", 14) });
  }
  return pieces;
}

function betweenLine(points: Point[]): Shape[] {
  const [first, last] = ends(points);
  const rings = [first, last].map((end) => ring(end, CIRCLE_RADIUS, 5));
  if (points.length < 2) return rings;
  const start = towards(first, points[1] as Point, CIRCLE_RADIUS);
  const end = towards(last, points.at(-2) as Point, CIRCLE_RADIUS);
  return [stroke(pathThrough([start, ...points.slice(1, -1), end]), 5), ...rings];
}

export function arrow(circle: Point[], shaft: Point[]): Piece[] {
  const [first] = ends(shaft);
  const distance = ({ x, y }: Point) => Math.hypot(x - first.x, y - first.y);
  const root = circle.reduce((nearest, each) =>
    distance(each) < distance(nearest) ? each : nearest,
  );
  const points = [towards(root, first, CIRCLE_RADIUS + 1), ...shaft];
  const [last, before] = [points.pop(), points.at(-1)] as [Point, Point];
  const tip = towards(last, before, -10);
  const pill = [
    stroke(pathThrough(circle), 2 * CIRCLE_RADIUS + 3),
    stroke(pathThrough(circle), 2 * CIRCLE_RADIUS - 3, {
      class: "paper-stroke",
      stroke: PAPER.fill,
    }),
  ];
  const head = circle.length > 1 ? pill : [ring(root, CIRCLE_RADIUS, 3)];
  const body = stroke(pathThrough([...points, tip]) + arrowHead(tip, before, 14), 3);
  return [{ shapes: [shape("g", { opacity: 0.45 }, ...head, body)] }];
}
