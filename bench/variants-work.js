// node bench/variants-work.js, after a build: how the variant engine behaves as long work.

import { availableParallelism } from "node:os";
import { init, variants } from "ninequeens/variants";
import { variantLines } from "../tests/support/variants.js";
import { giveUp } from "../tools/shell.js";
import { check, duration, timed } from "./measure.js";

/** @typedef {import("ninequeens/variants").Rule} Rule */
/** @typedef {import("ninequeens/variants").WorkOptions} WorkOptions */

const corpus = process.env.NINEQUEENS_CORPUS ?? giveUp("Set NINEQUEENS_CORPUS.");
await init();

const upTo = (/** @type {number} */ count) => [...Array(count).keys()];
/** @param {number} size @param {Rule[]} rules */
const grid = (size, rules = []) => ({ size, clues: ".".repeat(size * size), rules });
const row = (/** @type {number} */ at) => upTo(25).map((column) => 25 * at + column);
const pigeons = grid(25, [
  { type: "allowed", cells: upTo(19), digits: upTo(18).map((at) => at + 1) },
]);
const sandwiches = grid(
  25,
  upTo(25).map((at) => ({ type: "sandwich", cells: row(at), value: 9 * at })),
);
const cages = grid(
  25,
  upTo(5000).map((at) => ({
    type: "cage",
    cells: row(at % 25).slice(at % 21, (at % 21) + 4),
    value: 52,
  })),
);

/** @type {Record<string, (options: WorkOptions) => Promise<unknown>>} */
const endless = {
  "`solve`, 19 cells for 18 digits": (work) => variants.solve(pigeons, work),
  "`trueCandidates`, 25×25 sandwiches": (work) => variants.trueCandidates(sandwiches, work),
  "`diagnose`, 5,000 cages": (work) => variants.diagnose(cages, work),
  "`count`, an empty 8×8": (work) => variants.count(grid(8), { ...work, limit: 1e15 }),
  "`generate`, 25×25 arrows": (work) =>
    variants.generate({ ...work, kind: "arrow", size: 25, seed: 1 }),
  "`generate`, a 20×20 killer": (work) =>
    variants.generate({ ...work, kind: "killer", size: 20, seed: 1 }),
};

console.log("| On this thread, for 3 s at most | The longest wait to stop |\n|---|--:|");
for (const [name, start] of Object.entries(endless)) {
  let [last, longest] = [performance.now(), 0];
  const onProgress = () => {
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  };
  await start({ workers: 0, signal: AbortSignal.timeout(3000), onProgress }).catch((error) => {
    check(error.name === "TimeoutError", `${name}: ${error}`);
  });
  console.log(`| ${name} | ${duration(longest)} |`);
}

const long = variantLines(corpus, "hard.jsonl")
  .map((line) => JSON.parse(line))
  .filter(({ peerGuesses }) => peerGuesses > 150_000);
const totals = { alone: 0, shared: 0 };
for (const { name, puzzle, solution } of long) {
  for (const [side, workers] of /** @type {const} */ ([
    ["alone", 1],
    ["shared", undefined],
  ])) {
    const { milliseconds, result } = await timed(() => variants.solve(puzzle, { workers }));
    check(result.solution === solution, name);
    totals[side] += milliseconds;
  }
}
const [alone, shared] = Object.values(totals).map(duration);
console.log(
  `\n${long.length} long puzzles: ${alone} alone, ${shared} on ${availableParallelism()} cores`,
);
