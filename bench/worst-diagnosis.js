// node bench/worst-diagnosis.js [seconds for each climb] [seed], after a build: climbs to the grids
// that take longest to diagnose, and holds them against the hardest proper puzzle.
//
// A climb changes a clue or two, and keeps the change if the diagnosis takes longer. It also finds
// the worst way round for a grid, so the proper puzzles are searched through as many disguises.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { init, sudoku } from "ninequeens";
import { disguised, seededRandom } from "../tests/support/sudoku.js";
import { giveUp, root } from "../tools/shell.js";
import { check, duration, quantile } from "./measure.js";
import { cellsIn, cluesOf } from "./mistakes.js";

const TARGET = 20;
const [seconds = 5, seed = 1] = process.argv.slice(2).map(Number);
const corpus = process.env.NINEQUEENS_CORPUS ?? giveUp("Set NINEQUEENS_CORPUS.");
const random = seededRandom(seed);
await init();

const hardest = gridsIn(join(corpus, "speed/hardest.txt"));
const mistaken = ["easy", "17-clue", "se11", "hardest"].map((set) =>
  gridsIn(join(corpus, `speed/${set}.txt`))
    .slice(0, 300)
    .map(changed),
);
const starts = [...gridsIn(join(root, "tests/cases/sparse.txt")), ...mistaken.map(slowest)];

const proper = climb(slowest(hardest), (grid) => disguised(grid, random));
check(sudoku.diagnose(proper).status === "unique", proper);
const [slowestWay, usualWay] = [cost(proper), Math.max(...hardest.map(costInDisguise))];

console.log("| Grid | Status | As found | Ratio | Disguised | Ratio |\n|---|---|--:|--:|--:|--:|");
for (const grid of [proper, ".".repeat(81), ...starts.map((start) => climb(start, changed))]) {
  const { status, count } = sudoku.diagnose(grid);
  check(count === sudoku.count(grid, { limit: 1000 }), grid);
  const cells = [against(slowestWay, cost(grid)), against(usualWay, costInDisguise(grid))];
  console.log(`| ${[grid, status, ...cells.flat()].join(" | ")} |`);
}

/** @param {string} path */
function gridsIn(path) {
  return readFileSync(path, "utf8").match(/^[\d.]{81}/gm) ?? [];
}

/** The least of a few timings, since noise only ever adds. @param {string} grid */
function cost(grid, timings = 5) {
  const times = Array.from({ length: timings }, () => {
    const start = performance.now();
    sudoku.diagnose(grid);
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {string} grid */
function costInDisguise(grid) {
  return quantile(
    Array.from({ length: 9 }, () => cost(disguised(grid, random), 2)),
    0.5,
  );
}

/** @param {string[]} grids */
function slowest(grids) {
  const costs = grids.map((grid) => cost(grid));
  return `${grids[costs.indexOf(Math.max(...costs))]}`;
}

/** Takes a clue out, puts one in, or both, once or twice. @param {string} grid */
function changed(grid) {
  const cells = cellsIn(grid);
  for (let changes = 1 + random(2); changes > 0; changes--) {
    const [clues, kind] = [cluesOf(cells), random(4)];
    const clue = clues[random(clues.length)] ?? 0;
    if (kind < 2) cells[clue] = 0;
    if (kind > 0) cells[kind === 3 ? clue : random(81)] = 1 + random(9);
  }
  return cells.join("").replaceAll("0", ".");
}

/**
 * @param {string} start
 * @param {(grid: string) => string} change
 */
function climb(start, change) {
  let [best, most] = [start, cost(start)];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    const next = change(best);
    const milliseconds = cost(next, 1) > most ? cost(next) : 0;
    if (milliseconds > most) [best, most] = [next, milliseconds];
  }
  return best;
}

/**
 * @param {number} proper
 * @param {number} milliseconds
 */
function against(proper, milliseconds) {
  const ratio = milliseconds / proper;
  return [duration(milliseconds), `${ratio.toPrecision(3)}×${ratio > TARGET ? ", missed" : ""}`];
}
