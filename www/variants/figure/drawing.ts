// A variant's rules as shapes. It needs neither a DOM nor the engine.

import { range } from "../../api/range.js";
import type { Rule, Variant } from "../../api/variants/types.js";
import { type Shape, shape } from "../../element/shapes.js";
import type { Drawing } from "../../sudoku/figure/figure.js";
import { CELL_SIDE, type Point } from "../../sudoku/figure/layout.js";
import { CLUE_GAP, clueSpot, edgeMark, outsideClue } from "./edges.js";
import { arrow, isLine, line } from "./lines.js";
import {
  allowed,
  fence,
  type Grid,
  index,
  letters,
  partsOf,
  quad,
  region,
  shading,
  sum,
} from "./patches.js";
import { centreOf, Lanes, moved, type Piece, pathThrough, stroke } from "./pen.js";

const TINT_OPACITY = 0.5;
const ON_EDGES: Rule["type"][] = ["difference", "ratio", "xv", "greater", "quad"];

/** Lines that share a step lie this far from their cells' centres. */
const LINE_SHIFTS = [
  [0, 0],
  [8, 13],
  [-8, -13],
  [13, -8],
  [-13, 8],
] as const;

/** What is broad lies under what is fine. The rest lie between these. */
const DEPTHS: Partial<Record<Rule["type"], number>> = {
  distinct: -3,
  allowed: -2,
  thermo: -1,
  cage: 1,
  "little-killer": 1,
  same: 2,
};

export function drawingOf({ size, rules = [] }: Pick<Variant, "size" | "rules">): Drawing {
  const draughtsman = new Draughtsman(size, rules);
  const drawn = rules.map((rule, at) => ({
    at,
    depth: DEPTHS[rule.type] ?? 0,
    pieces: draughtsman.draw(rule),
  }));
  drawn.sort((a, b) => a.depth - b.depth);
  const layer = (isOver: boolean) =>
    drawn.flatMap(({ at, pieces }) =>
      pieces.filter((piece) => Boolean(piece.isOver) === isOver).map((piece) => groupOf(piece, at)),
    );
  return {
    under: layer(false),
    over: layer(true),
    margins: draughtsman.margins,
    summed: draughtsman.summed,
    marksEdges: rules.some(({ type }) => ON_EDGES.includes(type)),
  };
}

/** A sample of a line, to stand beside its rule in words. */
export function sampleOf(rule: Rule): Shape | undefined {
  if (!isLine(rule)) return undefined;
  const pieces = line(
    rule,
    range(3).map((cell) => centreOf(cell, 3)),
  );
  const attributes = { viewBox: `0 0 ${3 * CELL_SIDE} ${CELL_SIDE}`, "aria-hidden": "true" };
  return shape("svg", attributes, ...pieces.map((piece) => groupOf(piece)));
}

/** The cells that a rule is drawn on. One of the whole grid has none. */
export function cellsOfRule(rule: Rule, size: number): readonly number[] {
  if (rule.type === "diagonal")
    return range(size).map(
      (row) => row * size + (rule.direction === "down" ? row : size - 1 - row),
    );
  if (rule.type === "arrow") return [...rule.circle, ...rule.cells];
  return "cells" in rule ? rule.cells : [];
}

/** The cells from `first` to the edge, a step at a time. */
export function rayFrom(
  first: number,
  [across, down]: readonly [number, number],
  size: number,
): number[] {
  const [column, row] = [first % size, Math.floor(first / size)];
  const isInside = (line: number) => line >= 0 && line < size;
  const steps = range(size).filter(
    (step) => isInside(column + step * across) && isInside(row + step * down),
  );
  return steps.map((step) => first + step * (across + down * size));
}

/** For each cell of a `same`, all that must equal it, through any number of those rules. */
function clonesIn(rules: readonly Rule[]): Map<number, number[]> {
  const clones = new Map<number, number[]>();
  for (const rule of rules) {
    if (rule.type !== "same") continue;
    const joined = [...new Set(rule.cells.map((cell) => clones.get(cell) ?? [cell]))].flat();
    for (const cell of joined) clones.set(cell, joined);
  }
  return clones;
}

function groupOf({ tint, shapes }: Piece, rule?: number): Shape {
  const look = tint
    ? { class: "rule tinted", color: tint, opacity: TINT_OPACITY }
    : { class: "rule inked", color: "#000" };
  return shape("g", { ...look, "data-rule": rule }, ...shapes);
}

/** Draws rules in turn, and keeps each clear of those before it. */
class Draughtsman {
  readonly margins: [number, number] = [0, 0];
  readonly summed: number[] = [];
  readonly #grid: Grid;
  readonly #lanes = new Lanes();
  readonly #clones: Map<number, number[]>;
  readonly #cloneLetters = new Map<number[], string>();

  constructor(size: number, rules: readonly Rule[]) {
    const corners = rules.flatMap((rule) => (rule.type === "quad" ? Math.max(...rule.cells) : []));
    this.#grid = { size, underQuads: new Set(corners) };
    this.#clones = clonesIn(rules);
  }

  draw(rule: Rule): Piece[] {
    const { size } = this.#grid;
    const cells = cellsOfRule(rule, size);
    const centres = cells.map((cell) => centreOf(cell, size));
    if (isLine(rule)) return line(rule, this.#aside(cells));
    switch (rule.type) {
      case "diagonal": {
        const [top, bottom] =
          rule.direction === "down" ? [0, size * CELL_SIDE] : [size * CELL_SIDE, 0];
        const ends = [
          { x: top, y: 0 },
          { x: bottom, y: size * CELL_SIDE },
        ];
        return [{ tint: "#1e8cf0", shapes: [stroke(pathThrough(ends), 2.5)] }];
      }
      case "arrow":
        return arrow(
          centres.slice(0, rule.circle.length),
          this.#aside(cells.slice(rule.circle.length - 1)).slice(1),
        );
      case "cage":
        return this.#cage(cells, `${rule.value ?? ""}`, true);
      case "distinct": {
        const isInPieces = partsOf(cells, size).length > 1;
        const patch = region(cells, size, this.#lane("region", cells));
        if (!isInPieces) return [patch];
        // The first lane is kept for a clone's letter.
        const lane =
          this.#lane("name", cells) + Number(cells.some((cell) => this.#clones.has(cell)));
        return [patch, letters(cells, this.#grid, this.#letter().toUpperCase(), lane)];
      }
      case "same":
        return [
          shading(cells, size),
          letters(cells, this.#grid, `=${this.#cloneLetter(cells)}`, 0),
        ];
      case "allowed":
        return [allowed(centres, rule.digits, size)];
      case "quad":
        return [quad(centres, rule.digits)];
      case "index":
        return centres[rule.value - 1] ? index(centres, rule.value) : [];
      case "difference":
      case "ratio":
      case "xv":
      case "greater":
        return [
          edgeMark(rule, centres as [Point, Point], this.#lane("edge", [[...cells].sort().join()])),
        ];
      case "little-killer":
        return this.#littleKiller(cells, rule.value);
      case "sandwich":
      case "x-sum":
      case "skyscraper":
        return [this.#outside(rule.type, rule.value, ...(centres as [Point, Point]))];
      default:
        return [];
    }
  }

  #lane(sort: string, places: readonly (string | number)[]): number {
    return this.#lanes.take(places.map((place) => `${sort} ${place}`));
  }

  /** a to z, and then a2. */
  #letter(): string {
    const count = this.#lane("letter", [0]);
    return `${(10 + (count % 26)).toString(36)}${count < 26 ? "" : Math.floor(count / 26) + 1}`;
  }

  #cloneLetter([first = 0]: readonly number[]): string {
    const clones = this.#clones.get(first) ?? [];
    const letter = this.#cloneLetters.get(clones) ?? this.#letter();
    this.#cloneLetters.set(clones, letter);
    return letter;
  }

  /** The centres of a line's cells, beside any line that takes the same step. */
  #aside(cells: readonly number[]): Point[] {
    const steps = cells.slice(1).map((cell, at) => [cell, cells[at]].sort().join());
    const [across, down] = LINE_SHIFTS[this.#lane("step", steps) % LINE_SHIFTS.length] ?? [0, 0];
    return cells.map((cell) => moved(centreOf(cell, this.#grid.size), across, down));
  }

  /** The parts of a cage that lie apart each have its sum, and one letter. */
  #cage(cells: readonly number[], text: string, isDashed: boolean): Piece[] {
    const parts = partsOf(cells, this.#grid.size);
    const name = parts.length > 1 ? text + this.#letter() : text;
    const sums = (name ? parts : []).map((part) => {
      const cell = part.find((each) => !this.summed.includes(each)) ?? (part[0] as number);
      this.summed.push(cell);
      return sum(cell, this.#grid, name, this.#lane("sum", [cell]));
    });
    return [fence(cells, this.#grid.size, this.#lane("cage", cells), isDashed), ...sums];
  }

  #littleKiller(cells: readonly number[], value: number): Piece[] {
    const [size, first] = [this.#grid.size, cells[0] as number];
    const ways = [
      [1, 1],
      [-1, 1],
      [1, -1],
      [-1, -1],
    ] as const;
    const way = ways.find(
      ([across, down]) =>
        rayFrom(first, [-across, -down], size).length === 1 &&
        `${rayFrom(first, [across, down], size)}` === `${cells}`,
    );
    if (!way) return this.#cage(cells, `Σ${value}`, false);
    const centre = centreOf(first, size);
    return [this.#outside("little-killer", value, centre, moved(centre, way[0], way[1]))];
  }

  #outside(type: Rule["type"], value: number, first: Point, second: Point): Piece {
    const near = clueSpot(first, second, 0);
    const slot = [near.x, near.y].map((length) => Math.floor(length / CELL_SIDE));
    const at = clueSpot(first, second, this.#lane("outside", [slot.join()]));
    const beyond = [-Math.min(at.x, at.y), Math.max(at.x, at.y) - this.#grid.size * CELL_SIDE];
    beyond.forEach((length, side) => {
      if (length > 0)
        this.margins[side] = Math.max(this.margins[side] ?? 0, (length + CLUE_GAP) / CELL_SIDE);
    });
    return outsideClue(type, value, at, first);
  }
}
