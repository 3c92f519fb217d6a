// Painting any part of a board of any size on a canvas: the figure from close by, and from further
// off a dot for each queen, or only their density.

import type { Area } from "../figure/area.js";
import { figureOf, type Layer, type PlacedQueen } from "../figure/figure.js";
import { QUEEN, QUEEN_UNITS } from "../figure/outlines.js";
import { faultyPins, type Scene } from "../figure/scene.js";
import { DISC, type Palette, QUEEN_STYLES } from "../figure/styles.js";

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
  const painter = isDense ? paintDensity : area.span > DETAILED_SPAN ? paintDots : paintFigure;
  painter(context, scene, area, palette);
}

function paintFigure(context: Context, scene: Scene, area: Area, palette: Palette): void {
  const { origin, layers, queens } = figureOf(scene, area);
  const [top, left] = origin;
  const scale = context.canvas.width / area.span;
  context.setTransform(scale, 0, 0, scale, (left - area.left) * scale, (top - area.top) * scale);
  for (const layer of layers) paintLayer(context, layer, palette);
  const outline = new Path2D(QUEEN);
  for (const queen of queens) paintQueen(context, queen, palette, outline);
}

function paintLayer(context: Context, layer: Layer, palette: Palette): void {
  const { path, colour, strokeWidth, opacity = 1 } = layer;
  context.globalAlpha = opacity;
  context.fillStyle = context.strokeStyle = palette[colour];
  if (strokeWidth) {
    context.lineWidth = strokeWidth;
    context.lineCap = "round";
    context.stroke(new Path2D(path));
  } else context.fill(new Path2D(path), "evenodd");
}

function paintQueen(
  context: Context,
  { square, kind }: PlacedQueen,
  palette: Palette,
  outline: Path2D,
): void {
  const { colour, disc, opacity = 1 } = QUEEN_STYLES[kind];
  context.save();
  context.globalAlpha = opacity;
  context.transform(1 / QUEEN_UNITS, 0, 0, 1 / QUEEN_UNITS, square[1], square[0]);
  if (disc) {
    const { centre, radius, queen } = DISC;
    context.fillStyle = palette[disc];
    context.beginPath();
    context.arc(centre, centre, radius, 0, 2 * Math.PI);
    context.fill();
    context.transform(queen.scale, 0, 0, queen.scale, queen.x, queen.y);
  }
  context.fillStyle = palette[colour];
  context.fill(outline);
  context.restore();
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
