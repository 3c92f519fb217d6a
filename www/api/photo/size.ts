// How large an image may be, and how large it is worked on.

import { codedError } from "../errors.js";
import { MOST_PIXELS, WORKING_SIDE } from "../generated/photo/constants.js";

export interface Size {
  width: number;
  height: number;
}

export function checkSize({ width, height }: Size): void {
  if (width * height <= MOST_PIXELS) return;
  throw codedError("limit-exceeded", "photo-too-large", { limit: MOST_PIXELS / 1e6 });
}

/** The share of each side that the engine has a use for. It is never above 1. */
export function workingScale({ width, height }: Size): number {
  return Math.min(1, WORKING_SIDE / Math.sqrt(width * height));
}

/** It rounds down, since the engine halves an image that is even a pixel too large. */
export function workingSize(size: Size): Size {
  const scaled = (side: number) => Math.max(1, Math.floor(side * workingScale(size)));
  return { width: scaled(size.width), height: scaled(size.height) };
}
