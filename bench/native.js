// node bench/native.js --sudoku=<program> --queens=<program> [--sizes=16,17,18], after a build: our
// native and wasm builds beside native peers, in turns, on one thread.
//
// The peers are built elsewhere, and must answer as examples/timed.rs does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { init, queens, sudoku } from "ninequeens";
import { disguised, seededRandom, solves } from "../tests/support/sudoku.js";
import { giveUp, root, run } from "../tools/shell.js";
import { check, duration, quantile, timed } from "./measure.js";
import { cellsIn, cluesOf, leaveOut } from "./mistakes.js";

/** @typedef {{ milliseconds: number, counts: string }} Answer */

/** Short sets are repeated. The targets are for a call each, and for a batch. */
const SETS = [
  { name: "easy", copies: 10, alone: 1, together: 2.5 },
  { name: "17-clue", copies: 5, alone: 1, together: 2.5 },
  { name: "top1465", copies: 5, alone: 1, together: 2.5 },
  { name: "se11", copies: 1, alone: 2, together: 2.5 },
  { name: "hardest", copies: 3, alone: 2, together: 2.5 },
  { name: "ambiguous", copies: 10, alone: 1, together: 2 },
];
/** @type {Record<number, number | undefined>} */
const QUEENS_TARGETS = { 18: 2, 19: 1.5, 20: 1.5 };
const STATUSES = ["none", "unique", "multiple"];
/** More than any 16-clue grid has. */
const NO_LIMIT = 1e12;

const { values } = parseArgs({
  options: {
    sudoku: { type: "string" },
    queens: { type: "string" },
    sizes: { type: "string", default: "16,17,18" },
  },
});
const ours = join(root, "target/release/examples/timed");
const random = seededRandom(1);
run("cargo", ["build", "--release", "--example=timed", "--target-dir=target"]);
await init();

console.log("| Work | Peer | Ours, native | Ours, wasm | Target |\n|---|--:|--:|--:|--:|");
if (values.sudoku) await raceSolving(values.sudoku);
if (values.sudoku) await raceCounting(values.sudoku);
if (values.queens) await raceQueens(values.queens);

/** @param {string} peer */
async function raceSolving(peer) {
  for (const isBatch of [false, true]) {
    for (const { name, copies, alone, together } of SETS) {
      const puzzles = Array(copies).fill(corpus(name)).flat();
      const [work, target] = isBatch ? ["solveAll", together] : ["solve", alone];
      await report(
        { work: `${work}, ${name}`, target, rounds: 9, items: puzzles.length },
        async () => {
          const { input, lines } = freshly(puzzles);
          const solveEach = () => lines.map((line) => sudoku.solve(line));
          const { milliseconds, result } = await timed(
            isBatch ? () => sudoku.solveAll(input) : solveEach,
          );
          const verdicts = [...result];
          check(
            verdicts.every(
              (each, at) => "solution" in each && solves(each.solution, `${lines[at]}`),
            ),
            name,
          );
          const counts = verdicts.map(({ status }) => STATUSES.indexOf(status)).join();
          const args = [isBatch ? "solve-all" : "solve"];
          return [ask(peer, args, input), ask(ours, args, input), { milliseconds, counts }];
        },
      );
    }
  }
}

/** Every fiftieth 17-clue puzzle, less one clue. @param {string} peer */
async function raceCounting(peer) {
  const puzzles = corpus("17-clue").filter((_, index) => index % 50 === 0);
  const grids = puzzles.map(cellsIn).map((cells) => {
    return leaveOut(cells, cluesOf(cells)[random(17)] ?? 0, random).join("");
  });
  await report({ work: "count, 16 clues", target: 3, rounds: 3, items: grids.length }, async () => {
    const { input, lines } = freshly(grids);
    const count = (/** @type {string} */ line) => sudoku.count(line, { limit: NO_LIMIT });
    const { milliseconds, result } = await timed(() => lines.map(count));
    const args = ["count", `${NO_LIMIT}`];
    return [
      ask(peer, args, input),
      ask(ours, args, input),
      { milliseconds, counts: result.join() },
    ];
  });
}

/** @param {string} peer */
async function raceQueens(peer) {
  for (const n of values.sizes.split(",").map(Number)) {
    const row = {
      work: `count(${n})`,
      target: QUEENS_TARGETS[n],
      rounds: n < 19 ? 3 : 1,
      items: 1,
    };
    await report(row, async () => {
      const { milliseconds, result } = await timed(() => queens.count(n, { workers: 1 }));
      return [ask(peer, [`${n}`]), ask(ours, [`${n}`]), { milliseconds, counts: `${result}` }];
    });
  }
}

/** @param {string} set */
function corpus(set) {
  const folder = process.env.NINEQUEENS_CORPUS ?? giveUp("Set NINEQUEENS_CORPUS.");
  return readFileSync(join(folder, `speed/${set}.txt`), "utf8")
    .trim()
    .split("\n");
}

/** The puzzles in new disguises, as a file and as its lines. @param {string[]} puzzles */
function freshly(puzzles) {
  const lines = puzzles.map((puzzle) => disguised(puzzle, random));
  return { input: Buffer.from(`${lines.join("\n")}\n`), lines };
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Buffer | string} input
 * @returns {Answer}
 */
function ask(program, args, input = "") {
  const output = execFileSync(program, args, { input, encoding: "utf8" });
  const [milliseconds, ...counts] = output.trim().split("\n");
  return { milliseconds: Number(milliseconds), counts: counts.join() };
}

/**
 * @param {{ work: string, target?: number, rounds: number, items: number }} row
 * @param {() => Promise<Answer[]>} round the peer's answer, then ours natively and in wasm
 */
async function report({ work, target, rounds, items }, round) {
  /** @type {number[][]} */
  const times = [];
  for (let i = 0; i < rounds; i++) {
    const answers = await round();
    check(new Set(answers.map(({ counts }) => counts)).size === 1, work);
    times.push(answers.map(({ milliseconds }) => milliseconds / items));
  }
  const median = (/** @type {(round: number[]) => number} */ of) => quantile(times.map(of), 0.5);
  const time = (/** @type {number} */ side) => duration(median((each) => Number(each[side])));
  const ratio = (/** @type {number} */ side) =>
    median((each) => Number(each[0]) / Number(each[side]));
  const cells = [1, 2].map((side) => `${time(side)} (${ratio(side).toPrecision(3)}×)`);
  const verdict = target ? `${target}×${ratio(2) < target ? ", missed" : ""}` : "";
  console.log(`| ${[work, time(0), ...cells, verdict].join(" | ")} |`);
}
