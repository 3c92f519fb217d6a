// The kinds of variant, the puzzles of the corpus, and their images in a mirror or after a turn.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {import("ninequeens/variants").Variant} Variant */
/** @typedef {{ name: string, status: string, solution?: string, puzzle: Variant }} Entry */

export const KINDS = /** @type {const} */ ([
  "classic",
  "diagonal",
  "jigsaw",
  "killer",
  "thermo",
  "arrow",
  "kropki",
  "sandwich",
  "anti-knight",
]);

/** @param {string} corpus @param {string} file */
export function variantLines(corpus, file) {
  return readFileSync(join(corpus, "variants", file), "utf8")
    .trim()
    .split("\n");
}

/**
 * One of an entry's eight images, of which 0 is itself. It has its rules in the opposite order too.
 * @param {Entry} entry
 * @param {number} image its bits transpose, flip the rows, and flip the columns
 * @returns {Entry}
 */
export function imageOf(entry, image) {
  const { size, clues, regions = "boxes", rules = [] } = entry.puzzle;
  // Boxes that are not square would not be boxes any more.
  const mayTranspose = regions !== "boxes" || Number.isInteger(Math.sqrt(size));
  /** @param {number} cell */
  const move = (cell) => {
    const row = image & 2 ? size - 1 - Math.floor(cell / size) : Math.floor(cell / size);
    const column = image & 4 ? size - 1 - (cell % size) : cell % size;
    return image & 1 && mayTranspose ? column * size + row : row * size + column;
  };
  /** @template T @param {readonly T[]} cells */
  const moved = (cells) => {
    const all = [...cells];
    for (const [cell, value] of cells.entries()) all[move(cell)] = value;
    return all;
  };
  const swapsDiagonals = Boolean(image & 2) !== Boolean(image & 4);
  /** @param {any} rule */
  const movedRule = (rule) => ({
    ...rule,
    ...(rule.cells && { cells: rule.cells.map(move) }),
    ...(rule.circle && { circle: rule.circle.map(move) }),
    ...(rule.direction && swapsDiagonals && { direction: rule.direction === "up" ? "down" : "up" }),
  });
  if (image === 0) return entry;
  const puzzle = {
    size,
    clues: moved([...clues]).join(""),
    regions: typeof regions === "string" ? regions : moved(regions),
    rules: rules.map(movedRule).reverse(),
  };
  return { ...entry, puzzle, solution: entry.solution && moved([...entry.solution]).join("") };
}
