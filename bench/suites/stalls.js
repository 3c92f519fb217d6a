// Positions that a plain search takes seconds on, or for ever.

import { isPeaceful, squaresWhere } from "../../tests/support/queens.js";
import { solves } from "../../tests/support/sudoku.js";
import { check, duration, quantile, race, timed } from "../measure.js";

/** @typedef {import("../measure.js").Context} Context */

/** @param {Context} context */
export default async function suite(context) {
  await listingSolutions(context);
  await countingWithBlock(context);
  await findingNothing(context);
  await stepping(context);
}

/** @param {Context} context */
async function listingSolutions({ api: { sudoku }, report }) {
  const empty = ".".repeat(81);
  const row = await race({
    work: "A million solutions",
    peerName: "ten times a tenth",
    rounds: 3,
    prepare: () => 1e6,
    ours: (limit) => sudoku.solutions(empty, { limit }),
    peer: (limit) =>
      Array.from({ length: 10 }, () => sudoku.solutions(empty, { limit: limit / 10 })),
    verify(all, tenths, limit) {
      const ascends = all.every((solution, index) => solution > (all[index - 1] ?? ""));
      check(ascends && all.every((solution) => solves(solution, empty)), "the solutions");
      check(all.length === limit && tenths.flat().length === limit, "their number");
    },
  });
  report(row);
}

/** @param {Context} context */
async function countingWithBlock({ api: { queens }, report }) {
  const square = /** @type {const} */ ([3, 5]);
  const pinned = await queens.count(16, { pinned: [square] });
  const row = await race({
    work: "queens.count(16), one block",
    peerName: "no block",
    target: 0.5,
    rounds: 7,
    warmUps: 1,
    prepare: () => ({ workers: 1 }),
    ours: (options) => queens.count(16, { ...options, blocked: [square] }),
    peer: (options) => queens.count(16, options),
    verify: (blocked, all) => check(blocked + pinned === all, `${blocked} layouts`),
  });
  report(row);
}

/** @param {Context} context */
async function findingNothing({ api: { queens }, report }) {
  const threeRows = squaresWhere(18, (row, column) => row > 14 && column !== 0 && column !== 5);
  const corner = squaresWhere(32, (row, column) => row <= 16 && column <= 15);
  const colour = squaresWhere(32, (row, column) => (row + column) % 2 === 0);
  const searches = {
    "layouts(18), three rows on two columns": () =>
      queens.layouts(18, { blocked: threeRows }).next().value,
    "find(32), 17 rows on 16 columns": () => queens.find(32, { blocked: corner }),
    "find(32), one colour": () => queens.find(32, { blocked: colour }),
  };
  for (const [work, search] of Object.entries(searches)) {
    const { milliseconds, result } = await timed(search);
    check(!result, work);
    report(promptly(work, milliseconds));
  }
}

/** The page can act, and so abort, whenever a timer gets its turn. @param {Context} context */
async function stepping({ api: { queens }, report }) {
  const [steps, turns] = [[performance.now()], [performance.now()]];
  const timer = setInterval(() => turns.push(performance.now()));
  for await (const layout of queens.layouts(32)) {
    check(isPeaceful(32, layout), `${layout}`);
    if (steps.push(performance.now()) > 1000) break;
  }
  turns.push(performance.now());
  clearInterval(timer);
  const gaps = (/** @type {number[]} */ times) =>
    times.map((time, at) => time - (times[at - 1] ?? time));
  const work = "layouts(32), the first 1,000";
  report({ work, ours: duration(gaps(steps).reduce((sum, gap) => sum + gap)) });
  report({ work: `${work}, longest step`, ours: duration(quantile(gaps(steps), 1)) });
  report(promptly(`${work}, longest wait to stop`, quantile(gaps(turns), 1)));
}

/**
 * @param {string} work
 * @param {number} milliseconds
 */
function promptly(work, milliseconds) {
  const target = `50 ms${milliseconds > 50 ? ", missed" : ""}`;
  return { work, ours: duration(milliseconds), target };
}
