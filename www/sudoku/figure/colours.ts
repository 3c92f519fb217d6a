// The player's colours. Each has a pattern too, and a cell with several is parted into stripes.

import { range } from "../../api/range.js";
import { type Shape, shape } from "../../element/shapes.js";
import { CELL_SIDE, type Point } from "./layout.js";

/** A hue that is faint on white and dim on black, and a motif about its own centre. */
const COLOURS: [hue: string, motif: string][] = [
  ["#8a8f98", "m-3 3l6-6"],
  ["#2fa84f", "m-3 0h6"],
  ["#d245c8", "m0-3v6"],
  ["#f0832a", "m-3-3l6 6"],
  ["#e5403a", "m-2.5-2.5l5 5m0-5l-5 5"],
  ["#e6c300", "m-.3 0h.6"],
  ["#2f86eb", "m-3 1.5l3-3 3 3"],
  ["#16b5b0", "m-3 0h6m-3-3v6"],
  ["#8257e6", "m-2.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"],
];

const MOTIFS_ACROSS = 4;

/** For the cell with this corner, in the picture's units. */
export function paintOf({ x, y }: Point, colours: number[]): Shape[] {
  const width = CELL_SIDE / colours.length;
  const columns = Math.max(1, Math.floor(MOTIFS_ACROSS / colours.length));
  return colours.flatMap((colour, stripe) => {
    const [hue, motif] = COLOURS[colour - 1] as (typeof COLOURS)[number];
    const [left, top] = [x * CELL_SIDE + stripe * width, y * CELL_SIDE];
    const motifs = range(columns * MOTIFS_ACROSS).map((at) => {
      const across = left + (((at % columns) + 0.5) * width) / columns;
      const down = top + ((Math.floor(at / columns) + 0.5) * CELL_SIDE) / MOTIFS_ACROSS;
      return `M${across.toFixed(1)} ${down}${motif}`;
    });
    const pen = {
      fill: "none",
      stroke: hue,
      "stroke-width": colour === 6 ? 3.5 : 1.4,
      "stroke-linecap": "round",
    };
    return [
      shape("rect", { x: left, y: top, width, height: CELL_SIDE, fill: hue, opacity: 0.26 }),
      shape("path", { d: motifs.join(""), ...pen, opacity: 0.6 }),
    ];
  });
}

export function swatchOf(colour: number): Shape {
  const attributes = {
    class: "swatch",
    viewBox: `0 0 ${CELL_SIDE} ${CELL_SIDE}`,
    "aria-hidden": "true",
  };
  return shape("svg", attributes, ...paintOf({ x: 0, y: 0 }, [colour]));
}
