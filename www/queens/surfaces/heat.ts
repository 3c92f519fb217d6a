// The numbers on the squares of the heat map.

import { formatNumber } from "../../element/numbers.js";

/** Smaller counts fit a square in full. */
const LEAST_ABBREVIATED = 10_000;

export function heatText(count: number, language: string): string {
  return count < LEAST_ABBREVIATED ? `${count}` : formatNumber(count, language, "compact");
}
