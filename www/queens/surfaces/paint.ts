// Painting any part of a board of any size on a canvas.

import * as outlines from "../figure/outlines.js";
import { faultyPins, type Scene } from "../figure/scene.js";
import { includes, type Square } from "../model/square.js";

/** The part of the board in view: its corner, and its width in squares. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly span: number;
}

/** The colours, named as the style sheet's properties are. */
export const INKS = ["light", "dark", "queen", "accent", "on-accent", "danger", "muted"] as const;

export type Palette = Record<(typeof INKS)[number], string>;

/** Up to this many squares across, they are drawn one by one. */
export const DETAILED_SPAN = 64;
/** With more queens in view than this, each is less than a pixel's worth of ink. */
const MOST_DOTS = 4000;
/** A cloud of queens needs no sharpness, and a small image keeps a million of them quick to pan. */
const DENSITY_PIXELS = 320;

type Context = CanvasRenderingContext2D;

/** `pixels` is the width that the canvas may have. */
export function paint(
  canvas: HTMLCanvasElement,
  pixels: number,
  scene: Scene,
  area: Area,
  palette: Palette,
): void {
  const isDense = area.span ** 2 / scene.n > MOST_DOTS;
  // This also clears it.
  canvas.width = canvas.height = isDense ? DENSITY_PIXELS : pixels;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = palette.light;
  context.fillRect(0, 0, pixels, pixels);
  const painter = isDense ? paintDensity : area.span > DETAILED_SPAN ? paintDots : paintSquares;
  painter(context, scene, area, palette);
}

function paintSquares(context: Context, scene: Scene, area: Area, palette: Palette): void {
  const { n, attacked, pinned, blocked } = scene;
  // Paths lose precision a million squares out, so they start from an even corner near the view.
  const [top, left] = [area.top & ~1, area.left & ~1];
  const reach = Math.ceil(area.span) + 2;
  const local = ([row, column]: Square): Square => [row - top, column - left];
  const inView = (squares: Square[]) =>
    squares.map(local).filter((square) => square.every((at) => at >= 0 && at < reach));
  const scale = context.canvas.width / area.span;
  context.setTransform(scale, 0, 0, scale, (left - area.left) * scale, (top - area.top) * scale);
  context.fillStyle = palette.dark;
  context.fill(new Path2D(outlines.checker(reach)), "evenodd");

  const [pins, blocks, faulty] = [inView(pinned), inView(blocked), inView(faultyPins(scene))];
  const blockedHere = new Set(blocks.map(String));
  const threatened: Square[] = [];
  for (let row = 0; attacked && row < reach; row++) {
    for (let column = 0; column < Math.min(reach, n - left); column++) {
      const isAttacked = attacked[(top + row) * n + left + column];
      if (isAttacked && !blockedHere.has(`${row},${column}`)) threatened.push([row, column]);
    }
  }
  const conflicts = scene.conflicts.map((pair) => pair.map(local) as [Square, Square]);
  stroke(context, outlines.dots(threatened), palette.accent, 0.14);
  stroke(context, outlines.crosses(blocks), palette.muted, 0.09);
  stroke(context, outlines.lines(conflicts), palette.danger, 0.09);
  stroke(context, outlines.dots(pins), palette.accent, 0.9);
  stroke(context, outlines.dots(faulty), palette.danger, 0.9);

  const placed = Array.from({ length: reach }, (_, row): Square => {
    return [top + row, scene.columns[top + row] ?? -1];
  });
  const outline = new Path2D(outlines.QUEEN);
  for (const square of scene.columns.length > 0 ? inView(placed) : pins) {
    const [size, inset] = includes(pins, square) ? [0.0074, 0.13] : [0.01, 0];
    context.fillStyle = inset ? palette["on-accent"] : palette.queen;
    context.save();
    context.transform(size, 0, 0, size, square[1] + inset, square[0] + inset);
    context.fill(outline);
    context.restore();
  }
}

function paintDots(context: Context, scene: Scene, area: Area, palette: Palette): void {
  const { width } = context.canvas;
  const scale = width / area.span;
  const size = Math.max(scale, width / 220);
  const dot = (row: number, column: number, side: number) => {
    const x = (column + 0.5 - area.left) * scale - side / 2;
    const y = (row + 0.5 - area.top) * scale - side / 2;
    if (x > -side && x < width) context.fillRect(x, y, side, side);
  };
  context.fillStyle = palette.muted;
  for (const [row, column] of scene.blocked) dot(row, column, size / 2);
  context.fillStyle = palette.queen;
  const end = Math.min(scene.columns.length, area.top + area.span);
  for (let row = Math.floor(area.top); row < end; row++) dot(row, scene.columns[row] ?? 0, size);
  context.fillStyle = palette.accent;
  for (const [row, column] of scene.pinned) dot(row, column, size * 2);
  context.fillStyle = palette.danger;
  for (const [row, column] of faultyPins(scene)) dot(row, column, size * 2);
}

/** Each queen adds a little ink to her pixel, so that crowded parts come out darker. */
function paintDensity(context: Context, { n, columns }: Scene, area: Area, palette: Palette): void {
  const { width } = context.canvas;
  const { top, left, span } = area;
  const image = context.createImageData(width, width);
  const scale = width / span;
  const ink = Math.min(255, Math.ceil(45 * scale * scale * n));
  const counts = new Uint32Array(width);
  for (let y = 0, row = Math.ceil(top); y < width; y++) {
    const end = Math.min(columns.length, Math.ceil(top + (y + 1) / scale));
    for (counts.fill(0); row < end; row++) {
      const x = Math.floor(((columns[row] as number) - left) * scale);
      if (x >= 0 && x < width) (counts[x] as number)++;
    }
    for (let x = 0; x < width; x++)
      image.data[(y * width + x) * 4 + 3] = (counts[x] as number) * ink;
  }
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = palette.queen;
  context.fillRect(0, 0, width, width);
}

function stroke(context: Context, path: string, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.stroke(new Path2D(path));
}
