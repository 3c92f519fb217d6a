// A chain's links, as arrows from one pencil mark to the next.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { ChainLink } from "../../api/sudoku/types.js";
import { clamp } from "../../element/clamp.js";
import { markCentre, markSideOf, type Point } from "./layout.js";

/** Lengths are in sides of a pencil mark's square. */
const MARK_RADIUS = 0.52;
const HEAD_LENGTH = 0.36;
const LEAST_BOW = 0.9;
const MOST_BOW = 1.6;
const BOW_PER_LENGTH = 0.12;
const BARB_RADIANS = 0.19;

/** A quadratic curve from `tail` to `tip`, whose head is the triangle of `tip` and `barbs`. */
export interface Arrow {
  strong: boolean;
  faint?: boolean;
  tail: Point;
  control: Point;
  tip: Point;
  barbs: [Point, Point];
}

/** Bowed, so that it misses the marks in line with its ends, and stopping short of both. */
export function arrowOf(geometry: Geometry, link: ChainLink): Arrow {
  const side = markSideOf(geometry);
  const [from, to] = [markCentre(geometry, link.from), markCentre(geometry, link.to)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down) / side;
  const bow = clamp(BOW_PER_LENGTH * length, LEAST_BOW, MOST_BOW) / length;
  const control = { x: from.x + across / 2 + down * bow, y: from.y + down / 2 - across * bow };
  /** A point at `distance` from an end, towards the bow or `turn` radians off it. */
  const near = ({ x, y }: Point, distance = MARK_RADIUS, turn = 0): Point => {
    const angle = Math.atan2(control.y - y, control.x - x) + turn;
    return { x: x + distance * side * Math.cos(angle), y: y + distance * side * Math.sin(angle) };
  };
  const barb = (turn: number) => near(to, MARK_RADIUS + HEAD_LENGTH, turn);
  return {
    strong: link.strong,
    tail: near(from),
    control,
    tip: near(to),
    barbs: [barb(BARB_RADIANS), barb(-BARB_RADIANS)],
  };
}
