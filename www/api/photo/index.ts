import { refuse } from "../errors.js";
import { checkOptions } from "../options.js";
import { checkWorkOptions, WORK_OPTIONS, type WorkOptions } from "../workers/options.js";
import { decode, fromBitmap } from "./decode.js";
import { readInWorker } from "./in-worker.js";
import { checkSize, type Size } from "./size.js";
import type { ImageInput, PhotoReading, Pixels, Point } from "./types.js";

/**
 * Reads a 9×9 Sudoku from a photo or a screenshot. It rejects with `no-grid` if there is none in
 * sight. `corners` says roughly where the grid is, going round it either way.
 */
export async function read(
  image: ImageInput,
  options: WorkOptions & { corners?: readonly (readonly number[])[] } = {},
): Promise<PhotoReading> {
  const work = checkWorkOptions(checkOptions(options, ["corners", ...WORK_OPTIONS]));
  const given = options.corners === undefined ? undefined : checkCorners(options.corners);
  work.signal?.throwIfAborted();
  const { pixels, size } = await unlessAborted(pixelsOf(image), work.signal);
  const corners = given && rescaled(given, size, pixels);
  const reading = await readInWorker(pixels, { corners }, work);
  return { ...reading, corners: rescaled(reading.corners, pixels, size) };
}

async function pixelsOf(image: ImageInput): Promise<{ pixels: Pixels; size: Size }> {
  // Unlike `instanceof`, this knows the objects of another frame.
  const kind = Object.prototype.toString.call(image).slice("[object ".length, -1);
  if (kind === "Blob" || kind === "File") return decode(image as Blob);
  if (kind === "ImageBitmap") return fromBitmap(image as ImageBitmap);
  const { width, height, data } = Object(image) as Pixels;
  const isSized = typeof width === "number" && typeof height === "number";
  if (!isSized || !ArrayBuffer.isView(data)) refuse("photo-not-an-image");
  // The engine checks the rest, but only once the data has been copied to it.
  if (Number.isInteger(width) && Number.isInteger(height)) checkSize({ width, height });
  return { pixels: { width, height, data }, size: { width, height } };
}

function checkCorners(corners: unknown): Point[] {
  const isPoint = (point: unknown) =>
    Array.isArray(point) && point.length === 2 && [...point].every(Number.isFinite);
  if (Array.isArray(corners) && corners.length === 4 && [...corners].every(isPoint)) return corners;
  refuse("photo-not-corners");
}

function rescaled(points: Point[], from: Size, to: Size): Point[] {
  return points.map(([x, y]) => [x * (to.width / from.width), y * (to.height / from.height)]);
}

/** Decoding can't be stopped, but the caller need not wait for it. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", onAbort));
  });
}
