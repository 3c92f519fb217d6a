// A grid as text, with a character for each cell: "." if it is empty, else 1 to 9, then A for 10.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { cellCount } from "./cells.js";

/** Digits, then letters. */
const RADIX = 36;

/** It is "" for 0, which stands for no digit. */
export function symbolOf(digit: number): string {
  return digit ? digit.toString(RADIX).toUpperCase() : "";
}

export function blankGrid(geometry: Geometry): string {
  return ".".repeat(cellCount(geometry));
}

/** The digit in a cell, or 0. */
export function digitAt(grid: string, cell: number): number {
  return Number.parseInt(grid.charAt(cell), RADIX) || 0;
}

export function withDigit(grid: string, cell: number, digit: number): string {
  return `${grid.slice(0, cell)}${symbolOf(digit) || "."}${grid.slice(cell + 1)}`;
}

export function filledCount(grid: string): number {
  return grid.replaceAll(".", "").length;
}

export function isBlank(grid: string): boolean {
  return filledCount(grid) === 0;
}

export function isFull(grid: string): boolean {
  return !grid.includes(".");
}

/** `top`, with its gaps filled from `bottom`. */
export function overlay(top: string, bottom: string): string {
  return top.replace(/\./g, (_, cell) => bottom.charAt(cell));
}

/** `grid`, emptied wherever `cover` has a digit. */
export function outside(grid: string, cover: string): string {
  return grid.replace(/[^.]/g, (symbol, cell) => (digitAt(cover, cell) ? "." : symbol));
}
