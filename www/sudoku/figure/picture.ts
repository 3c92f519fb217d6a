// The grid as a picture that stands alone: attributes only, so that any program can open it.

import { svg } from "../../element/dom.js";
import type { SudokuModel } from "../model/model.js";
import { CELLS, digitAt } from "../model/position.js";

const CELL = 60;
const SIDE = 9 * CELL;

export function toSvg(model: SudokuModel): string {
  const { puzzle, shown } = model.position;
  const contents = CELLS.flatMap((cell) => {
    const write = (digit: number, across: number, down: number, size: number, style = {}) => {
      const x = (cell % 9) * CELL + across;
      const y = Math.floor(cell / 9) * CELL + down;
      return svg("text", { x, y, "font-size": size, ...style }, `${digit}`);
    };
    const clue = digitAt(puzzle.clues, cell);
    const digit = clue || digitAt(shown, cell) || digitAt(puzzle.entries, cell);
    if (digit) return write(digit, 30, 43, 36, clue ? { "font-weight": 700 } : {});
    return (puzzle.marks[cell] ?? []).map((mark) =>
      write(mark, 13 + ((mark - 1) % 3) * 17, 18 + Math.floor((mark - 1) / 3) * 17, 14),
    );
  });
  const side = SIDE + 8;
  const picture = svg(
    "svg",
    { viewBox: `-4 -4 ${side} ${side}`, width: side, height: side, role: "img" },
    svg("title", {}, puzzle.name ?? model.say("grid")),
    svg("rect", { x: -4, y: -4, width: side, height: side, fill: "#fff" }),
    rules(CELL, 1),
    rules(3 * CELL, 3),
    svg(
      "g",
      { "font-family": "Helvetica, Arial, sans-serif", "text-anchor": "middle" },
      ...contents,
    ),
  );
  return new XMLSerializer().serializeToString(picture);
}

function rules(spacing: number, width: number): SVGElement {
  let d = "";
  for (let at = 0; at <= SIDE; at += spacing) d += `M${at} 0V${SIDE}M0 ${at}H${SIDE}`;
  return svg("path", { d, stroke: "#000", "stroke-width": width, "stroke-linecap": "square" });
}
