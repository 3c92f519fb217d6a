// Solving and generating, against the crate `sudoku` and the textbook search.

import { disguised, seededRandom, solves } from "../../tests/support/sudoku.js";
import { check, duration, quantile, race, timed } from "../measure.js";

/** @typedef {import("../measure.js").Context} Context */
/** @typedef {{ at(index: number): { status?: string, solution?: string } | undefined }} Verdicts */

const CRATE = "crate sudoku";
const random = seededRandom(1);

/** Short sets are repeated, so that a round is long enough for a browser's coarse clock. */
const SETS = [
  { name: "easy", copies: 10, target: 3 },
  { name: "17-clue", copies: 6, target: 2 },
  { name: "top1465", copies: 4, target: 1.7 },
  { name: "se11", copies: 1, target: 1.3 },
  { name: "hardest", copies: 2, target: 1.3 },
  { name: "ambiguous", copies: 10, target: 1.2 },
];

/** @param {Context} context */
export default async function suite(context) {
  const { api, peers, corpus, report } = context;
  report(await generating(context));
  for (const { name, copies, target } of SETS) {
    const puzzles = Array(copies)
      .fill(await corpus(`speed/${name}.txt`))
      .flat();
    const contest = { work: `solveAll, ${name}`, peerName: CRATE, target };
    report(
      await race({
        ...batchOf(puzzles, context),
        ...contest,
        peer: ({ bytes }) => peers.crateSolveAll(bytes),
      }),
    );
  }

  const [easy, hard] = [await corpus("speed/easy.txt"), await corpus("speed/top1465.txt")];
  for (const { name, puzzles, target } of [
    { name: "easy", puzzles: easy },
    { name: "top1465", puzzles: [...hard, ...hard], target: 1 },
  ]) {
    report(
      await race({
        ...batchOf(puzzles, context),
        work: `solve, ${name}, a call each`,
        peerName: CRATE,
        target,
        ours: ({ lines }) => lines.map((line) => api.sudoku.solve(line)),
        peer: ({ lines }) => lines.map((line) => peers.crateSolve(line)),
      }),
    );
  }

  for (const [name, puzzles] of Object.entries({ easy, "top1465's first 20": hard.slice(0, 20) })) {
    const peer = (/** @type {{ bytes: Uint8Array }} */ { bytes }) => peers.textbookSolveAll(bytes);
    const work = `solveAll, ${name}`;
    const batch = batchOf(puzzles, context);
    report(await race({ ...batch, work, peerName: "textbook", peer, rounds: 3, warmUps: 1 }));
  }
  report(await iterating(Array(10).fill(easy).flat(), context));
}

/**
 * What the races on a set of puzzles have in common.
 * @param {string[]} puzzles
 * @param {Context} context
 */
function batchOf(puzzles, { api }) {
  return {
    rounds: 9,
    warmUps: 2,
    items: puzzles.length,
    prepare() {
      const lines = puzzles.map((puzzle) => disguised(puzzle, random));
      const bytes = new TextEncoder().encode(`${lines.join("\n")}\n`);
      return { lines, bytes };
    },
    /** @type {(input: { bytes: Uint8Array }) => Verdicts} */
    ours: ({ bytes }) => api.sudoku.solveAll(bytes),
    /** @type {(ours: Verdicts, theirs: Verdicts, input: { lines: string[] }) => void} */
    verify(ours, theirs, { lines }) {
      lines.forEach((line, index) => {
        const [a, b] = [ours.at(index), theirs.at(index)];
        check(
          a?.status === b?.status && solves(a?.solution, line) && solves(b?.solution, line),
          line,
        );
      });
    },
  };
}

/** @param {Context} context */
function generating({ api, peers }) {
  const items = 500;
  return race({
    work: "generateMinimal",
    peerName: CRATE,
    target: 2,
    rounds: 7,
    warmUps: 1,
    items,
    prepare: (round) => Array.from({ length: items }, (_, index) => round * items + index),
    ours: (seeds) => seeds.map((seed) => api.sudoku.generateMinimal({ seed })),
    peer: (seeds) => seeds.map(() => peers.crateGenerateMinimal()),
    verify(ours, theirs) {
      for (const { clues } of [...ours, ...theirs]) {
        check(peers.crateSolve(clues).status === "unique", `${clues} is not proper`);
        for (const { index } of clues.matchAll(/[1-9]/g)) {
          const fewer = `${clues.slice(0, index)}.${clues.slice(index + 1)}`;
          check(peers.crateSolve(fewer).status === "multiple", `${clues} is not minimal`);
        }
      }
    },
  });
}

/**
 * @param {string[]} puzzles
 * @param {Context} context
 */
async function iterating(puzzles, { api }) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    const results = api.sudoku.solveAll(puzzles.join("\n"));
    const { milliseconds, result } = await timed(() => {
      let digits = 0;
      for (const each of results)
        if (each.status === "unique") digits += each.solution?.length ?? 0;
      return digits;
    });
    check(result === 81 * puzzles.length, "a result is missing");
    times.push(milliseconds / puzzles.length);
  }
  return { work: "Reading one result", ours: duration(quantile(times, 0.5)), target: "1 µs" };
}
