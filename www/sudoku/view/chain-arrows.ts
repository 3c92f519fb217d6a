// A chain's links, drawn over the grid from one pencil mark to the next.

import type { ChainLink, Mark } from "../../api/sudoku/types.js";
import { svg } from "../../element/dom.js";

/** In the drawing's units, of which a cell is three wide: one for each column of marks. */
const MARK_RADIUS = 0.52;
const BOW = 0.12;
const HEAD_LENGTH = 0.36;
const MOST_BOLD_LINKS = 16;

type Point = [x: number, y: number];

export class ChainArrows {
  readonly element = svg("svg", { class: "links", viewBox: "0 0 27 27", "aria-hidden": "true" });
  #drawn: ChainLink[] | undefined;

  draw(links: ChainLink[] | undefined): void {
    if (links === this.#drawn) return;
    this.#drawn = links;
    this.element.classList.toggle("dense", (links?.length ?? 0) > MOST_BOLD_LINKS);
    this.element.replaceChildren(...(links ?? []).flatMap(arrow));
  }
}

function centre({ cell, digit }: Mark): Point {
  return [
    (cell % 9) * 3 + ((digit - 1) % 3) + 0.5,
    Math.floor(cell / 9) * 3 + Math.floor((digit - 1) / 3) + 0.5,
  ];
}

/** Bowed, so that it misses the marks in line with its ends, and stopping short of both. */
function arrow({ from, to, strong }: ChainLink): SVGElement[] {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = Math.min(Math.max(BOW * length, 0.9), 1.6) / length;
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  /** A point at `distance` from an end, towards the bow or `turn` radians off it. */
  const near = (endX: number, endY: number, distance = MARK_RADIUS, turn = 0) => {
    const angle = Math.atan2(y - endY, x - endX) + turn;
    return `${endX + distance * Math.cos(angle)} ${endY + distance * Math.sin(angle)}`;
  };
  const barb = (turn: number) => near(x2, y2, MARK_RADIUS + HEAD_LENGTH, turn);
  const tip = near(x2, y2);
  return [
    svg("path", { d: `M${near(x1, y1)}Q${x} ${y} ${tip}`, class: strong ? "strong" : "weak" }),
    svg("path", { d: `M${tip}L${barb(0.19)} ${barb(-0.19)}z`, class: "head" }),
  ];
}
