// `ninequeens/variants`, in wasm. tests/variants holds the rules and the readers to their oracles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { sudoku } from "ninequeens";
import { init, variants } from "ninequeens/variants";
import { corpus, needsCorpus } from "../support/corpus.js";
import { PUZZLE, SOLUTION } from "../support/host.js";
import { imageOf, KINDS, variantLines } from "../support/variants.js";

await init();

const empty = (size, more) => ({ size, clues: ".".repeat(size * size), ...more });
const entries = (set) => variantLines(corpus, `${set}.jsonl`).map((line) => JSON.parse(line));

/** Nineteen cells of a row hold eighteen digits, and no search sees that soon. */
const PIGEONS = empty(25, {
  rules: [
    {
      type: "allowed",
      cells: [...Array(19).keys()],
      digits: [...Array(18).keys()].map((at) => at + 1),
    },
  ],
});

async function assertSolved({ name, status, solution, puzzle }, options) {
  const verdict = await variants.solve(puzzle, options);
  assert.equal(verdict.status, status, name);
  if (status === "unique") assert.equal(verdict.solution, solution, name);
}

test("counts and true candidates are those of brute force", async () => {
  const url = new URL("../cases/variants.jsonl", import.meta.url);
  const cases = readFileSync(url, "utf8").trim().split("\n").map(JSON.parse);
  assert.ok(cases.length > 100);
  for (const [index, { puzzle, count, candidates }] of cases.entries()) {
    const options = { workers: index % 3 };
    assert.equal(await variants.count(puzzle, options), count);
    const found = await variants.trueCandidates(puzzle, options);
    assert.equal(found.map((digits) => digits.join("")).join(), candidates);
    const { status, open, conflict } = await variants.diagnose(puzzle, options);
    assert.equal(status, ["none", "unique", "multiple"][Math.min(count, 2)]);
    assert.deepEqual(
      open,
      found.flatMap((digits, cell) => (digits.length > 1 ? [cell] : [])),
    );
    assert.equal(conflict.rules.length > 0, count === 0);
  }
});

test("published counts hold, on any number of workers", async () => {
  for (const workers of [0, 1, 2]) {
    assert.equal(await variants.count(empty(4), { workers }), 288);
    assert.equal(await variants.count(empty(5), { workers }), 161_280);
    assert.equal(await variants.count(empty(6), { workers, limit: 200_000 }), 200_000);
  }
});

test("a classic is taken in any form, and sudoku points here for the rest", async () => {
  for (const puzzle of [
    sudoku.format(PUZZLE, "sdk"),
    new TextEncoder().encode(PUZZLE),
    sudoku.parse(PUZZLE)[0],
  ]) {
    assert.deepEqual(await variants.solve(puzzle), { status: "unique", solution: SOLUTION });
  }
  for (const other of [
    empty(6),
    `1${".".repeat(255)}`,
    empty(9, { rules: [{ type: "anti-king" }] }),
  ]) {
    assert.throws(() => sudoku.solve(other), /ninequeens\/variants/);
  }
});

test("each kind is generated from its seed, and survives each format that holds it", async () => {
  const { message } = await variants.generate({ kind: "?" }).catch((error) => error);
  assert.deepEqual(message.match(/(?<=")[a-z-]+(?=")/g), KINDS, "these are all the kinds");
  for (const kind of KINDS) {
    const { puzzle, solution } = await variants.generate({ kind, seed: 5 });
    assert.deepEqual(await variants.generate({ kind, size: 9, seed: 5, workers: 0 }), {
      puzzle,
      solution,
    });
    assert.deepEqual(variants.parse(variants.format(puzzle, "json")), [puzzle]);
    const link = variants.format(puzzle, "fpuzzles");
    assert.deepEqual(await variants.solve(link), { status: "unique", solution }, kind);
  }
});

test("bad input is refused with its cause", async () => {
  const cyclic = empty(4);
  cyclic.name = cyclic;
  const cage = (value) => empty(4, { rules: [{ type: "cage", cells: [0, 1], value }] });
  for (const [call, code, message] of [
    [() => variants.solve(null), "invalid-argument", /must be text, or an object/],
    [() => variants.solve(cyclic), "invalid-argument", /plain data/],
    [() => variants.solve(cage(Number.NaN)), "invalid-argument", /rules\[0\] \(cage\), value/],
    [() => variants.diagnose(cage(2.5)), "invalid-argument", /rules\[0\] \(cage\), value/],
    [() => variants.count(empty(4, { rules: [{ type: "fog" }] })), "unsupported-rule", /"fog"/],
    [() => variants.count(empty(4), { limit: 0 }), "invalid-argument", /limit must be/],
    [() => variants.solve(empty(4), { limit: 1 }), "unknown-option", /limit/],
    [() => variants.trueCandidates("1...\n.2..\n..3..\n...4"), "invalid-puzzle", /^Line 3: row 3/],
    [() => variants.solve(" ".repeat(5 << 20)), "limit-exceeded", /4 MiB/],
    [() => variants.generate({ kind: "sudoku" }), "invalid-argument", /kind must be one of/],
    [() => variants.generate({ size: 26 }), "invalid-argument", /from 4 to 25/],
    [async () => variants.parse(5), "invalid-argument", /string or a Uint8Array/],
    [async () => variants.format(empty(4), "csv"), "invalid-argument", /format must be one of/],
  ]) {
    await assert.rejects(call, { code, message });
  }
  assert.deepEqual(await variants.solve(cage(100)), { status: "none" });
});

test("long work stops when asked, and leaves the pool free", async () => {
  const works = [
    (options) => variants.solve(PIGEONS, options),
    (options) => variants.diagnose(PIGEONS, options),
    (options) => variants.trueCandidates(PIGEONS, options),
    (options) => variants.count(empty(7), { ...options, limit: 1e15 }),
    (options) => variants.generate({ ...options, size: 25, kind: "arrow" }),
  ];
  for (const [index, work] of works.entries()) {
    const controller = new AbortController();
    const running = work({ workers: index % 2 ? 0 : 2, signal: controller.signal });
    await sleep(400);
    controller.abort(new Error("enough"));
    await assert.rejects(running, /enough/);
  }
  assert.equal(await variants.count(empty(4)), 288);
});

test("progress never falls, and is 1 only at the end", async () => {
  for (const work of [
    (options) => variants.count(empty(5), options),
    (options) => variants.trueCandidates(empty(16), options),
  ]) {
    const fractions = [];
    await work({ workers: 2, onProgress: (fraction) => fractions.push(fraction) });
    assert.ok(fractions.length > 1);
    assert.deepEqual(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
    assert.equal(fractions.indexOf(1), fractions.length - 1);
  }
});

describe("the corpus", needsCorpus, () => {
  test("everyday puzzles get their answers, also turned or mirrored", async () => {
    for (const [index, entry] of entries("everyday").entries()) {
      await assertSolved(entry, { workers: 0 });
      await assertSolved(imageOf(entry, 1 + (index % 7)), { workers: 0 });
    }
  });

  // The benchmark checks the others, which take seconds each.
  test("hard puzzles get their answers, shared among the workers", async () => {
    for (const entry of entries("hard").filter(({ peerGuesses }) => peerGuesses < 80_000)) {
      await assertSolved(entry, { workers: 2 });
    }
  });

  test("each link is read, and solves to its own solution", async () => {
    for (const { link, solution } of entries("fpuzzles")) {
      await assertSolved({ name: link, status: "unique", solution, puzzle: link });
    }
  });

  test("large grids are completed", async () => {
    for (const line of ["large-16.txt", "large-25.txt"].flatMap((file) =>
      variantLines(corpus, file),
    )) {
      const { solution } = await variants.solve(line);
      assert.match(solution, new RegExp(`^${line}$`));
      assert.equal(await variants.count(solution), 1);
    }
  });
});
