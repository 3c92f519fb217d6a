// Hints, levels and pictures of variants, in wasm. tests/variants/logic.rs has the random puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sudoku } from "ninequeens";
import { init, variants } from "ninequeens/variants";
import { corpus, needsCorpus } from "../support/corpus.js";
import { EVERY_RULE } from "../support/every-rule.js";
import { PUZZLE, SOLUTION } from "../support/host.js";
import { assertSound } from "../support/variant-steps.js";
import { KINDS, variantLines } from "../support/variants.js";

await init();

const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"];
const killer = await variants.generate({ kind: "killer", size: 6, seed: 1 });

for (const [at, kind] of KINDS.entries()) {
  const level = LEVELS[at % 4];
  test(`a ${level} ${kind} has that as its hardest step, and needs no trial`, async () => {
    const made = await variants.generate({ kind, level, seed: 2 });
    const steps = await variants.explain(made.puzzle);
    assertSound(made.puzzle, made.solution, steps);
    assert.equal(made.level, level);
    assert.equal(LEVELS[Math.max(...steps.map((step) => LEVELS.indexOf(step.level)))], level);
    assert.ok(steps.every(({ techniqueId }) => techniqueId !== "trial-and-error"));
  });
}

test("a grid too small for a level says which it reached", async () => {
  const { level } = await variants.generate({ size: 4, level: "expert", seed: 1 });
  assert.equal(level, "easy");
  await assert.rejects(variants.generate({ level: "tough" }), { code: "invalid-argument" });
});

test("the steps of the recorded cases are sound", async () => {
  const cases = readFileSync(new URL("../cases/variants.jsonl", import.meta.url), "utf8");
  let explained = 0;
  for (const puzzle of variants.parse(cases)) {
    const { status, solution } = await variants.solve(puzzle);
    if (status === "none") continue;
    // Its first rows settle most, and the rest are left out.
    const proper = {
      ...puzzle,
      clues: solution.slice(0, 2 * puzzle.size) + puzzle.clues.slice(2 * puzzle.size),
    };
    if ((await variants.solve(proper)).status !== "unique") continue;
    assertSound(proper, solution, await variants.explain(proper));
    explained++;
  }
  assert.ok(explained > 20, `${explained}`);
});

test("the steps of the corpus's links are sound", needsCorpus, async () => {
  for (const puzzle of variants.parse(
    variantLines(corpus, "fpuzzles.jsonl").slice(0, 8).join("\n"),
  )) {
    assertSound(puzzle, (await variants.solve(puzzle)).solution, await variants.explain(puzzle));
  }
});

test("hints alone finish a killer, if their eliminations are handed back", async () => {
  const [entries, eliminated] = [[...killer.puzzle.clues], []];
  for (;;) {
    const step = await variants.hint(
      { ...killer.puzzle, entries: entries.join("") },
      { eliminated },
    );
    if (!step) break;
    assert.equal(step.kind, "step");
    assert.match(step.where, /^Look at /);
    eliminated.push(...step.eliminations);
    for (const { cell, digit } of step.placements) entries[cell] = `${digit}`;
  }
  assert.equal(entries.join(""), killer.solution);
});

test("marks rule digits out only if they are complete", async () => {
  const marks = [...killer.solution].map((digit, cell) => (cell ? [] : [(digit % 6) + 1]));
  const marked = { ...killer.puzzle, marks };
  assert.equal((await variants.hint(marked)).kind, "missing-mark");
  assert.deepEqual(
    await variants.hint(marked, { marks: "partial" }),
    await variants.hint(killer.puzzle),
  );
});

test("hints refuse what they can't explain", async () => {
  const refuses = (puzzle, options, code) =>
    assert.rejects(variants.hint(puzzle, options), { code });
  await refuses({ size: 4, clues: ".".repeat(16) }, {}, "multiple-solutions");
  await refuses({ size: 4, clues: "11".padEnd(16, ".") }, {}, "no-solution");
  await refuses(killer.puzzle, { eliminated: [{ cell: 36, digit: 1 }] }, "invalid-argument");
  await refuses(killer.puzzle, { marks: "some" }, "invalid-argument");
  await refuses(killer.puzzle, { mark: "partial" }, "unknown-option");
});

test("every rule is described, and each that has cells is drawn", () => {
  const types = new Set();
  for (const puzzle of EVERY_RULE) {
    const described = variants.describe(puzzle).flatMap(({ rules }) => rules);
    assert.deepEqual(
      described.sort((a, b) => a - b),
      [...puzzle.rules.keys()],
    );
    const svg = variants.toSVG(puzzle);
    assert.doesNotMatch(svg, /NaN|undefined/);
    puzzle.rules.forEach(({ type, cells }, at) => {
      types.add(type);
      assert.equal(svg.includes(`data-rule="${at}"`), Boolean(cells) || type === "diagonal", type);
    });
  }
  assert.equal(types.size, 31);
});

test("lines differ with their colours taken away", () => {
  const lines = "thermo whisper renban palindrome between entropic modular zipper region-sum".split(
    " ",
  );
  const shapes = lines.map((type) => {
    const rule = { type, cells: [0, 1, 2], value: { whisper: 5, modular: 3 }[type] };
    const svg = variants.toSVG({ size: 9, clues: ".".repeat(81), rules: [rule] });
    return svg.replace(/<desc>.*<\/desc>| color="#\w+"/g, "");
  });
  assert.equal(new Set(shapes).size, lines.length);
});

test("cells that must be equal have one letter, through however many rules", () => {
  const rules = [
    [0, 6],
    [2, 9],
    [6, 15],
    [11, 15],
  ].map((cells) => ({ type: "same", cells }));
  const svg = variants.toSVG({ size: 4, clues: ".".repeat(16), rules });
  assert.equal(svg.match(/(?<=>=)\w/g).join(""), "aabbaaaa");
});

test("a picture shows a solution only if given one, and keeps a title as text", () => {
  const digitsIn = (svg) => svg.match(/class="entry"/g)?.length ?? 0;
  assert.equal(digitsIn(variants.toSVG(killer.puzzle)), 0);
  assert.equal(digitsIn(variants.toSVG(killer.puzzle, { solution: killer.solution })), 36);
  assert.match(variants.toSVG({ ...killer.puzzle, name: "<b>&" }), /<title>&lt;b&gt;&amp;</);
});

test("a classic's true candidates and redundant clues are those of its solutions", () => {
  const without = (...cells) =>
    [...PUZZLE].map((clue, cell) => (cells.includes(cell) ? "." : clue)).join("");
  const clues = [...PUZZLE].flatMap((clue, cell) => (clue === "." ? [] : cell));
  assert.deepEqual(
    sudoku.redundant(PUZZLE),
    clues.filter((cell) => sudoku.count(without(cell)) === 1),
  );
  assert.deepEqual(
    sudoku.trueCandidates(PUZZLE),
    [...SOLUTION].map((digit) => [Number(digit)]),
  );

  const open = without(...clues.slice(20, 24));
  const solutions = sudoku.solutions(open);
  const digitsAt = (_, cell) => [...new Set(solutions.map((each) => Number(each[cell])))].sort();
  assert.ok(solutions.length > 1 && solutions.length < 1000);
  assert.deepEqual(sudoku.trueCandidates(open), [...open].map(digitsAt));
  assert.deepEqual(sudoku.redundant(open), []);
  assert.deepEqual(sudoku.trueCandidates(`55${PUZZLE.slice(2)}`).flat(), []);
});
