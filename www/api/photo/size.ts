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

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}
