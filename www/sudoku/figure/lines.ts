// The lines of a grid: heavy where two regions meet, whatever their shape, and thin elsewhere.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Point } from "./layout.js";

export type Segment = [from: Point, to: Point];

export interface Lines {
  thin: Segment[];
  walls: Segment[];
  outline: Segment[];
}

/** A figure is made for every frame, but its lines depend on the geometry alone. */
const known = new WeakMap<Geometry, Lines>();

export function linesOf(geometry: Geometry): Lines {
  const lines = known.get(geometry) ?? findLines(geometry);
  known.set(geometry, lines);
  return lines;
}

/** The segments as an SVG path, for cells that are `scale` wide. */
export function pathOf(segments: Segment[], scale = 1): string {
  const place = ({ x, y }: Point) => `${x * scale} ${y * scale}`;
  return segments.map(([from, to]) => `M${place(from)}L${place(to)}`).join("");
}

function findLines({ size, regions }: Geometry): Lines {
  const lines: Lines = { thin: [], walls: [], outline: [] };
  const regionAt = ({ x, y }: Point) => regions[y * size + x];
  const horizontal = (line: number, along: number) => ({ x: along, y: line });
  const vertical = (line: number, along: number) => ({ x: line, y: along });

  for (const point of [horizontal, vertical]) {
    const kindAt = (line: number, along: number): keyof Lines => {
      if (line === 0 || line === size) return "outline";
      return regionAt(point(line - 1, along)) === regionAt(point(line, along)) ? "thin" : "walls";
    };
    for (let line = 0; line <= size; line++) {
      let start = 0;
      for (let end = 1; end <= size; end++) {
        const kind = kindAt(line, start);
        if (end < size && kindAt(line, end) === kind) continue;
        lines[kind].push([point(line, start), point(line, end)]);
        start = end;
      }
    }
  }
  return lines;
}
