// node bench/variant-hints.js [set…], after a build: checks every step of the corpus against its
// solution, and counts the puzzles that need no trial and error.

import { init, variants } from "ninequeens/variants";
import { assertSound } from "../tests/support/variant-steps.js";
import { variantLines } from "../tests/support/variants.js";
import { giveUp } from "../tools/shell.js";
import { duration } from "./measure.js";

const corpus = process.env.NINEQUEENS_CORPUS ?? giveUp("Set NINEQUEENS_CORPUS.");
const ALL = ["everyday.jsonl", "fpuzzles.jsonl", "hard.jsonl", "extreme.jsonl"];
await init();

for (const set of process.argv.length > 2 ? process.argv.slice(2) : ALL) {
  const puzzles = variants.parse(variantLines(corpus, set).join("\n"));
  const [times, withTrial] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  let stepCount = 0;
  for (const [index, puzzle] of puzzles.entries()) {
    const { status, solution } = await variants.solve(puzzle);
    if (status !== "unique") continue;
    const start = performance.now();
    const steps = await variants.explain(puzzle);
    times.push(performance.now() - start);
    assertSound(puzzle, solution, steps);
    stepCount += steps.length;
    if (steps.some(({ techniqueId }) => techniqueId === "trial-and-error"))
      withTrial.push(index + 1);
  }
  times.sort((a, b) => a - b);
  const [median = 0, longest = 0] = [times[times.length >> 1], times.at(-1)];
  console.log(
    `${set}: ${stepCount} sound steps. ${times.length - withTrial.length} of ${times.length} proper puzzles need no trial.`,
    `Median ${duration(median)}, longest ${duration(longest)}. Lines with trial: ${withTrial.join(" ")}`,
  );
}
