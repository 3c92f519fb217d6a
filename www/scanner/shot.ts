import { STRAIGHTENED_SIDE } from "../api/generated/photo/constants.js";
import { readInWorker } from "../api/photo/in-worker.js";
import type { PhotoReading, Point } from "../api/photo/types.js";
import type { WorkOptions } from "../api/workers/options.js";

/** A picture, and what was read in it. */
export interface Shot extends PhotoReading {
  pixels: ImageData;
  /** The grid alone, square and upright. */
  straightened: ImageData;
}

export async function readShot(
  pixels: ImageData,
  corners: Point[] | undefined,
  work: WorkOptions,
): Promise<Shot> {
  const reading = await readInWorker(pixels, { corners, straighten: true }, work);
  const rgba = new Uint8ClampedArray(reading.straightened ?? []);
  return { ...reading, pixels, straightened: new ImageData(rgba, STRAIGHTENED_SIDE) };
}
