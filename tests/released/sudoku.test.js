// Solving, diagnosing, hints, ratings and generating.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, sudoku } from "ninequeens";
import { holds, isText } from "./holds.js";
import {
  CHAINED,
  CLASH,
  CONFLICT,
  changed,
  EMPTY,
  HARDEST,
  LEVELS,
  MOVED,
  marksOf,
  OPEN,
  PUZZLE,
  SOLUTION,
  SWAPPED,
  TWOFOLD,
  TYPO,
} from "./samples.js";

await init();

const mark = (cell, digit) => ({ cell, digit });
const byCell = (marks) => [...marks].sort((a, b) => a.cell - b.cell);
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

test("solve, count and solutions", () => {
  holds(sudoku.solve(PUZZLE), { status: "unique", solution: SOLUTION });
  for (const clues of [TYPO, CLASH]) {
    holds(sudoku.solve(clues), { status: "none", solution: undefined });
    assert.deepEqual([sudoku.count(clues), sudoku.solutions(clues)], [0, []]);
  }
  const both = sudoku.solutions(TWOFOLD);
  assert.deepEqual([both.length, both.includes(SOLUTION), both[0] < both[1]], [2, true, true]);
  const { status, solution } = sudoku.solve(TWOFOLD);
  assert.deepEqual([status, both.includes(solution)], ["multiple", true]);
  assert.deepEqual([sudoku.count(PUZZLE), sudoku.count(TWOFOLD)], [1, 2]);
});

test("the clues alone are judged", () => {
  const played = { clues: PUZZLE, entries: changed(EMPTY, { 2: 5 }) };
  holds(sudoku.solve(played), { status: "unique", solution: SOLUTION });
  assert.deepEqual(sudoku.clashes(played), []);
});

test("each limit, given and by default", () => {
  const counts = (options) => [
    sudoku.count(EMPTY, options),
    sudoku.solutions(EMPTY, options).length,
    sudoku.diagnose(EMPTY, options).count,
  ];
  assert.deepEqual(counts({ limit: 7 }), [7, 7, 7]);
  assert.deepEqual(counts({ limit: undefined }), [1_000_000, 1000, 1000]);
});

const NOTHING = { clashes: [], duplicates: [], repairs: [], slips: [], conflict: [] };
const SETTLED = { open: [], settle: [] };

test("a diagnosis of one solution, and of several", () => {
  const unique = { status: "unique", solution: SOLUTION, count: 1 };
  holds(sudoku.diagnose(PUZZLE), { ...unique, ...NOTHING, ...SETTLED });
  const several = sudoku.diagnose(TWOFOLD);
  holds(several, { status: "multiple", count: 2, ...NOTHING, open: OPEN });
  const clues = Object.fromEntries(several.settle.map(({ cell, digit }) => [cell, digit]));
  holds(sudoku.solve(changed(TWOFOLD, clues)), { status: "unique", solution: several.solution });
});

test("a diagnosis of no solution", () => {
  const none = { status: "none", solution: undefined, count: 0, ...NOTHING, ...SETTLED };
  const repairs = [mark(2, 4)];
  const duplicates = [0, 18].map((house) => ({ house, digit: 5, cells: [0, 2] }));
  holds(sudoku.diagnose(TYPO), { ...none, repairs });
  holds(sudoku.diagnose(CLASH), { ...none, repairs, clashes: [0, 2], duplicates });
  holds(sudoku.clashes(CLASH), duplicates);

  const moved = { kind: "moved", remove: [mark(21, 8)], add: [mark(20, 8)] };
  holds(sudoku.diagnose(MOVED).slips, [moved]);
  const [{ kind, remove, add }] = sudoku.diagnose(SWAPPED).slips;
  assert.equal(kind, "swapped");
  holds(byCell(remove), [mark(12, 9), mark(13, 1)]);
  holds(byCell(add), [mark(12, 1), mark(13, 9)]);
  const { slips, conflict } = sudoku.diagnose(CONFLICT);
  assert.deepEqual(conflict, [54, 66, 78, 79, 80]);
  const extra = slips.find((slip) => slip.remove[0].cell === 54);
  holds(extra, { kind: "extra", remove: [mark(54, 9)], add: [] });
});

test("peers and candidates", () => {
  const peers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72];
  assert.deepEqual(sudoku.peers(0), peers);
  const candidates = sudoku.candidates(PUZZLE);
  assert.equal(candidates.length, 81);
  assert.deepEqual(candidates.slice(0, 4), [[], [], [1, 2, 4], [2, 6]]);
  const played = { clues: PUZZLE, entries: changed(EMPTY, { 3: 2 }) };
  assert.deepEqual(sudoku.candidates(played).slice(2, 4), [[1, 4], []]);
});

test("a hint is a step, a mistake, or null", () => {
  const clues = changed(SOLUTION, { 2: "." });
  const step = sudoku.hint(clues);
  const last = { kind: "step", technique: "Last value", rating: 1, eliminations: [], links: [] };
  holds(step, { ...last, placements: [mark(2, 4)] });
  assert.ok(step.houses.length > 0 && step.houses.every((house) => [0, 11, 18].includes(house)));
  const done = sudoku.apply(clues, step);
  holds(done, { clues, entries: changed(EMPTY, { 2: 4 }) });
  assert.equal(sudoku.hint(done), null);

  const missing = { clues: PUZZLE, marks: marksOf({ 3: [2] }) };
  const wrong = { ...missing, entries: changed(EMPTY, { 2: 1 }) };
  const [first, second] = [sudoku.hint(wrong), sudoku.hint(missing)];
  holds(first, { kind: "wrong-entry", technique: "Wrong entry", eliminations: [mark(2, 1)] });
  holds(second, { kind: "missing-mark", technique: "Missing mark", pattern: [mark(3, 6)] });
  assert.deepEqual([first.rating, second.rating], [0, 0]);
  assert.equal((sudoku.apply(wrong, first).entries ?? EMPTY)[2], ".");
  assert.deepEqual(sudoku.apply(missing, second).marks[3], [2, 6]);
});

test("apply takes a step of the caller's own, and gives a new puzzle", () => {
  const before = { clues: PUZZLE, name: "Monday", marks: marksOf({ 6: [4, 9] }) };
  const after = sudoku.apply(before, { placements: [mark(2, 4)], eliminations: [mark(3, 2)] });
  const entries = changed(EMPTY, { 2: 4 });
  holds(after, { clues: PUZZLE, name: "Monday", entries, marks: marksOf({ 3: [6], 6: [9] }) });
  assert.deepEqual(before, { clues: PUZZLE, name: "Monday", marks: marksOf({ 6: [4, 9] }) });
});

test("explain gives true steps to the end, each with every field", () => {
  const { solution } = sudoku.solve(CHAINED);
  const isTrue = ({ cell, digit }) => solution[cell] === `${digit}`;
  const within = (end) => (number) => Number.isInteger(number) && number >= 0 && number < end;
  const isMark = ({ cell, digit }) => within(81)(cell) && within(9)(digit - 1);
  const steps = sudoku.explain(CHAINED);
  for (const step of steps) {
    assert.ok(step.kind === "step" && step.rating >= 1);
    for (const text of [step.technique, step.where, step.text]) isText(text);
    assert.ok(step.placements.every(isTrue) && !step.eliminations.some(isTrue));
    assert.ok([...step.eliminations, ...step.pattern].every(isMark));
    assert.ok(step.houses.length > 0 && step.houses.every(within(27)));
    assert.ok(step.cells.length > 0 && step.cells.every(within(81)));
  }
  const links = steps.flatMap((step) => step.links);
  assert.ok(links.every(({ from, to }) => isMark(from) && isMark(to)));
  assert.deepEqual(new Set(links.map(({ strong }) => strong)), new Set([true, false]));
  const placed = steps.flatMap((step) => step.placements).map(({ cell }) => cell);
  const empty = [...CHAINED].flatMap((character, cell) => (character === "." ? cell : []));
  assert.deepEqual(sorted(placed), empty);
});

test("ratings", () => {
  const easy = { rating: 1.2, technique: "Hidden single", level: "easy", lowerBound: false };
  holds(sudoku.rate(PUZZLE), easy);
  holds(sudoku.rate(SOLUTION), { rating: 0, technique: "None" });
  holds(sudoku.rate(CHAINED), { level: "diabolical", lowerBound: false });
  holds(sudoku.rate(HARDEST), { level: "diabolical", lowerBound: true });
});

test("the techniques keep their names", () => {
  const needing = JSON.parse(readFileSync(new URL("techniques.json", import.meta.url)));
  // Pooled, because the order among equally easy steps is free.
  const steps = Object.values(needing).flatMap((clues) => sudoku.explain(clues));
  const used = new Set(steps.map(({ technique }) => technique));
  const lost = Object.keys(needing).filter((name) => !used.has(name));
  assert.deepEqual(lost, []);
});

const HIGHEST = { easy: 1.5, medium: 2.4, hard: 4.9, expert: 7, diabolical: Infinity };
const IMAGES = {
  "half-turn": (row, column) => [8 - row, 8 - column],
  mirror: (row, column) => [row, 8 - column],
  diagonal: (row, column) => [column, row],
  "quarter-turn": (row, column) => [column, 8 - row],
  none: (row, column) => [row, column],
};

function assertMade({ clues, solution, rating }, level, symmetry) {
  holds(sudoku.solve(clues), { status: "unique", solution });
  holds(sudoku.rate(clues), { rating, level, lowerBound: false });
  const band = LEVELS.find((each) => rating <= HIGHEST[each]);
  assert.equal(band, level);
  for (let cell = 0; cell < 81; cell++) {
    const [row, column] = IMAGES[symmetry](Math.floor(cell / 9), cell % 9);
    assert.equal(clues[cell] === ".", clues[9 * row + column] === ".");
  }
}

test("generate, at each level and with each symmetry", () => {
  Object.keys(IMAGES).forEach((symmetry, at) => {
    const options = { level: LEVELS[at], symmetry, seed: 2 ** 53 - 1 - at };
    const made = sudoku.generate(options);
    assertMade(made, LEVELS[at], symmetry);
    assert.equal(sudoku.generate(options).clues, made.clues);
  });
  const unset = sudoku.generate({ level: undefined, symmetry: undefined, seed: undefined });
  const bare = sudoku.generate();
  for (const made of [unset, bare]) assertMade(made, "medium", "half-turn");
  assert.notEqual(unset.clues, bare.clues);
});

test("generateMany counts up from its seed", async () => {
  const options = { level: "easy", symmetry: "mirror" };
  const expected = [0, 1, 2].map((seed) => sudoku.generate({ ...options, seed }));
  holds(await sudoku.generateMany(3, { ...options, seed: 0 }), expected);
});

test("generateMinimal leaves no clue to spare", () => {
  const { clues, solution } = sudoku.generateMinimal({ seed: 1 });
  holds(sudoku.solve(clues), { status: "unique", solution });
  for (const { index } of clues.matchAll(/\d/g)) {
    assert.equal(sudoku.solve(changed(clues, { [index]: "." })).status, "multiple");
  }
  assert.equal(sudoku.generateMinimal({ seed: 1 }).clues, clues);
  const unseeded = [sudoku.generateMinimal(), sudoku.generateMinimal({ seed: undefined })];
  assert.notEqual(unseeded[0].clues, unseeded[1].clues);
});
