// node bench/variants.js --peer=<module> --sat=<program> [set…], after a build: the variant engine
// as wasm on one thread, in turns with its peers. Each side builds a puzzle and proves its verdict.
//
// The module is kept elsewhere. Its `prepare(name)` reads the puzzle of that name in the peer's own
// collection, and gives a function that solves it and returns `{ status, solution }`. If that is
// given a number of milliseconds, it may give up after so long, with the status "stopped".

import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { init, variants } from "ninequeens/variants";
import { imageOf, variantLines } from "../tests/support/variants.js";
import { giveUp } from "../tools/shell.js";
import { check, duration, quantile, timed } from "./measure.js";
import { solveBySat } from "./sat.js";

/** @typedef {import("../tests/support/variants.js").Entry} Entry */
/** @typedef {{ name: string, peer: number, ours: number, image: number, stopped?: boolean }} Times */
/** @typedef {(patience?: number) => { status: string, solution?: string }} Peer */

const ROUNDS = { everyday: 7, hard: 1, extreme: 1 };
const SLOW_MILLISECONDS = 10;
/** The peer takes many minutes over an extreme puzzle, so it is stopped at this many times our time. */
const EXTREME_PATIENCE = 12;

const { values, positionals } = parseArgs({
  options: { peer: { type: "string" }, sat: { type: "string" }, each: { type: "boolean" } },
  allowPositionals: true,
});
const corpus = process.env.NINEQUEENS_CORPUS ?? giveUp("Set NINEQUEENS_CORPUS.");
const isAsked = (/** @type {string} */ set) =>
  positionals.length === 0 || positionals.includes(set);
await init();

console.log("| Puzzles | Peer | Ours | Ratio | Turned or mirrored |\n|---|--:|--:|--:|--:|");
if (values.peer) await racePeer(await import(pathToFileURL(values.peer).href));
if (values.sat && isAsked("large")) await raceSat(values.sat);

/** @param {{ prepare(name: string): Promise<Peer> }} peer */
async function racePeer(peer) {
  /** @param {string} set @param {number} rounds */
  const race = async (set, rounds) => {
    const all = [];
    for (const [index, line] of variantLines(corpus, `${set}.jsonl`).entries()) {
      const entry = JSON.parse(line);
      all.push(
        await timesOf(entry, await peer.prepare(entry.name), rounds, index, set === "extreme"),
      );
    }
    return all;
  };
  // Both compilers reach their top tier.
  await race("everyday", 2);
  const slow = [];
  for (const [set, rounds] of Object.entries(ROUNDS).filter(([set]) => isAsked(set))) {
    const all = await race(set, rounds);
    if (values.each || set === "extreme") all.forEach(report);
    if (set !== "extreme") report(meanOf(`\`${set}\`, geometric mean`, all));
    slow.push(...all.filter(({ peer }) => peer > SLOW_MILLISECONDS));
  }
  const ratio = (/** @type {Times} */ { peer, ours, image }) => peer / Math.max(ours, image);
  const [worst] = slow.sort((a, b) => ratio(a) - ratio(b));
  if (worst) report({ ...worst, name: `The worst of ${slow.length} slow ones: ${worst.name}` });
}

/**
 * The median of each side's times.
 * @param {Entry} entry
 * @param {Peer} peer
 * @param {number} rounds
 * @param {number} index it picks the first image
 * @param {boolean} mayStop
 * @returns {Promise<Times>}
 */
async function timesOf(entry, peer, rounds, index, mayStop) {
  let stopped = false;
  /** @param {Entry} known @param {() => any} solve */
  const time = async (known, solve) => {
    const { milliseconds, result } = await timed(solve);
    if (mayStop && result.status === "stopped") {
      stopped = true;
      return milliseconds;
    }
    const isRight = known.status !== "unique" || result.solution === known.solution;
    check(result.status === known.status && isRight, known.name);
    return milliseconds;
  };
  const ours = (/** @type {Entry} */ known) =>
    time(known, () => variants.solve(known.puzzle, { workers: 0 }));
  /** @type {number[][]} */
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const image = imageOf(entry, 1 + ((index + round) % 7));
    // Whichever follows the peer finds the caches cold, so the two take turns.
    const swaps = (index + round) % 2 === 1;
    const before = await ours(swaps ? image : entry);
    const theirs = await time(entry, () => peer(mayStop ? EXTREME_PATIENCE * before : undefined));
    const after = await ours(swaps ? entry : image);
    times.push(swaps ? [after, theirs, before] : [before, theirs, after]);
  }
  const median = (/** @type {number} */ side) =>
    quantile(
      times.map((each) => Number(each[side])),
      0.5,
    );
  return { name: entry.name, ours: median(0), peer: median(1), image: median(2), stopped };
}

/** @param {string} program */
async function raceSat(program) {
  const total = { name: "`large-25.txt`, in all", peer: 0, ours: 0, image: 0 };
  let firstOnly = 0;
  for (const [index, clues] of variantLines(corpus, "large-25.txt").entries()) {
    const { status, milliseconds } = solveBySat(program, clues);
    const entry = { name: clues, status, puzzle: { size: 25, clues } };
    for (const [side, { puzzle }] of /** @type {const} */ ([
      ["ours", entry],
      ["image", imageOf(entry, 1 + (index % 7))],
    ])) {
      const ours = await timed(() => variants.solve(puzzle, { workers: 0 }));
      const solution = ours.result.solution ?? "";
      check(ours.result.status === status && completes(puzzle.clues, solution), clues);
      total[side] += ours.milliseconds;
    }
    total.peer += milliseconds.reduce((sum, each) => sum + each);
    firstOnly += Number(milliseconds[0]);
  }
  report(total);
  report({ ...total, name: "The same, if the peer stops at one solution", peer: firstOnly });
}

/** @param {string} clues @param {string} solution */
function completes(clues, solution) {
  const places = [...solution].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 25), cell % 25];
    const box = [Math.floor(row / 5), Math.floor(column / 5)];
    return [`r${row} ${digit}`, `c${column} ${digit}`, `b${box} ${digit}`];
  });
  return (
    new RegExp(`^${clues.replaceAll(".", "[1-9A-P]")}$`).test(solution) &&
    new Set(places).size === 3 * 625
  );
}

/** @param {string} name @param {Times[]} all @returns {Times} */
function meanOf(name, all) {
  const mean = (/** @type {"peer" | "ours" | "image"} */ side) =>
    Math.exp(all.reduce((sum, times) => sum + Math.log(times[side]), 0) / all.length);
  return { name, peer: mean("peer"), ours: mean("ours"), image: mean("image") };
}

/** @param {Times} times */
function report({ name, peer, ours, image, stopped }) {
  const over = stopped ? "over " : "";
  const ratio = (/** @type {number} */ time) => `${over}${Number((peer / time).toPrecision(2))}×`;
  console.log(
    `| ${[name, over + duration(peer), duration(ours), ratio(ours), ratio(image)].join(" | ")} |`,
  );
}
