// node bench/variant-levels.js [size] [seeds], after a build: how often `generate` reaches each
// level, and how long it takes. Each puzzle's level is checked against its steps.

import assert from "node:assert/strict";
import { init, variants } from "ninequeens/variants";
import { assertSound } from "../tests/support/variant-steps.js";
import { KINDS } from "../tests/support/variants.js";
import { duration } from "./measure.js";

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert", "diabolical"]);
const [size = 9, seeds = 5] = process.argv.slice(2).map(Number);
await init();

for (const kind of KINDS) {
  const cells = [];
  for (const level of LEVELS) {
    let [reached, milliseconds] = [0, 0];
    for (let seed = 0; seed < seeds; seed++) {
      const start = performance.now();
      const made = await variants.generate({ kind, size, level, seed, workers: 0 });
      milliseconds += performance.now() - start;
      const steps = await variants.explain(made.puzzle, { workers: 0 });
      assertSound(made.puzzle, made.solution, steps);
      assert.equal(
        made.level,
        LEVELS.findLast((each) => steps.some((step) => step.level === each)),
      );
      reached += Number(made.level === level);
    }
    cells.push(`${reached}/${seeds}, ${duration(milliseconds / seeds)}`);
  }
  console.log(`| \`${kind}\` | ${cells.join(" | ")} |`);
}
