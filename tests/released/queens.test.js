// Every function of `queens` but `trace`, with the options that choose layouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, queens } from "ninequeens";
import { holds } from "./holds.js";
import { QUEENS_LINK } from "./samples.js";

await init();

/** Every layout in order, by a search that shares nothing with the engine. */
function allLayouts(n, above = []) {
  if (above.length === n) return [above];
  const isSafe = (column) =>
    above.every((other, row) => ![0, above.length - row].includes(Math.abs(other - column)));
  return [...Array(n).keys()].filter(isSafe).flatMap((column) => allLayouts(n, [...above, column]));
}

function isLeastOfFamily(layout) {
  const mirrored = (columns) => columns.map((column) => 7 - column);
  const inverse = layout.map((_, column) => layout.indexOf(column));
  const images = [layout, inverse].flatMap((each) => [each, [...each].reverse()]);
  return [...images, ...images.map(mirrored)].every((image) => `${image}` >= `${layout}`);
}

const EIGHT = allLayouts(8);
const CORNER = [0, 0];
const RULES = {
  "no options": [undefined, () => true],
  "undefined options": [{ pinned: undefined, blocked: undefined, distinct: undefined }, () => true],
  "empty options": [{ pinned: [], blocked: [], distinct: false }, () => true],
  "a pin, listed twice": [{ pinned: [CORNER, CORNER] }, (layout) => layout[0] === 0],
  "a block": [{ blocked: [CORNER] }, (layout) => layout[0] !== 0],
  "a pin and a block": [{ pinned: [[1, 4]], blocked: [CORNER] }, ([a, b]) => a !== 0 && b === 4],
  distinct: [{ distinct: true }, isLeastOfFamily],
};

for (const [name, [options, fits]] of Object.entries(RULES)) {
  test(`every search of eight queens, with ${name}`, async () => {
    const all = EIGHT.filter(fits);
    const [first, second] = all;
    assert.deepEqual([...queens.layouts(8, options)], all);
    assert.deepEqual(await queens.first(8, options), first);
    assert.deepEqual(await queens.last(8, options), all.at(-1));
    assert.deepEqual(await queens.next(first, options), second);
    assert.deepEqual(await queens.previous(second, options), first);
    assert.equal(await queens.next(all.at(-1), options), null);
    assert.equal(await queens.previous(first, options), null);
    assert.equal(await queens.count(8, options), BigInt(all.length));
    assert.equal(await queens.index(8, options), all.length);
    assert.deepEqual(await queens.nth(8, 2, options), all[2]);
    assert.deepEqual(await queens.slice(8, 1, 1000, options), all.slice(1));
    assert.equal(await queens.indexOf(all[3], options), 3);
    const uses = (row, column) => all.filter((layout) => layout[row] === column).length;
    const squares = first.map((_, row) => first.map((_, column) => uses(row, column)));
    holds(await queens.heatMap(8, options), { total: all.length, squares });
    const found = await queens.find(8, options);
    assert.ok(found instanceof Uint32Array && all.map(String).includes(`${found}`));
  });
}

test("where there is no layout", async () => {
  const attacking = { pinned: [CORNER, [1, 1]] };
  for (const search of [queens.first, queens.last, queens.find]) {
    assert.deepEqual([await search(3), await search(8, attacking)], [null, null]);
  }
  assert.deepEqual([await queens.count(3), await queens.count(8, attacking)], [0n, 0n]);
  assert.equal(await queens.indexOf(EIGHT[0], { blocked: [CORNER] }), -1);
  assert.deepEqual(await queens.next(EIGHT[0], { blocked: [CORNER] }), EIGHT[4]);
});

test("layouts is a lazy iterator, and heeds its signal at each step", () => {
  const controller = new AbortController();
  const layouts = queens.layouts(20, { signal: controller.signal, workers: 1, onProgress() {} });
  assert.equal(layouts[Symbol.iterator](), layouts);
  const { done, value } = layouts.next();
  assert.ok(!done && value.length === 20 && queens.isLayout(value));
  controller.abort(new RangeError("Enough"));
  assert.throws(() => layouts.next(), RangeError);
});

test("a number may be a bigint, and a layout a Uint32Array", async () => {
  assert.deepEqual(await queens.nth(8, 91n), EIGHT[91]);
  assert.deepEqual(await queens.slice(8, 90n, await queens.count(8)), EIGHT.slice(90));
  assert.deepEqual(await queens.slice(8, 1, 3n), EIGHT.slice(1, 3));
  const typed = Uint32Array.from(EIGHT[5]);
  assert.deepEqual(await queens.next(typed), EIGHT[6]);
  assert.deepEqual(await queens.previous(typed), EIGHT[4]);
  assert.equal(await queens.indexOf(typed), 5);
  holds(queens.decode(queens.encode({ n: 8, layout: typed })), { layout: EIGHT[5] });
});

test("find repeats itself for a seed", async () => {
  const layout = await queens.find(10_000, { seed: 2 ** 53 - 1 });
  for (const slope of [-1, 0, 1]) {
    assert.equal(new Set(Array.from(layout, (column, row) => column + slope * row)).size, 10_000);
  }
  assert.deepEqual(await queens.find(10_000, { seed: 2 ** 53 - 1, workers: 0 }), layout);
  assert.notDeepEqual(await queens.find(10_000, { seed: undefined }), layout);
});

test("isLayout, turn, flip and symmetry, on either kind of array", () => {
  for (const kind of [Array, Uint32Array]) {
    assert.equal(queens.isLayout(kind.of(1, 3, 0, 2)), true);
    assert.equal(queens.isLayout(kind.of(1, 3, 2, 0)), false);
    assert.deepEqual(queens.turn(kind.of(0, 2, 4, 1, 3)), kind.of(4, 1, 3, 0, 2));
    assert.deepEqual(queens.flip(kind.of(0, 2, 4, 1, 3)), kind.of(4, 2, 0, 3, 1));
    assert.equal(queens.symmetry(kind.of(0, 2, 4, 1, 3)), "none");
    assert.equal(queens.symmetry(kind.of(1, 3, 5, 0, 2, 4)), "half-turn");
    assert.equal(queens.symmetry(kind.of(1, 3, 0, 2)), "quarter-turn");
  }
});

test("inspect", () => {
  holds(queens.inspect(4, { pinned: [CORNER, [1, 1]], blocked: [CORNER, [3, 2]] }), {
    attacked: Uint8Array.of(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1),
    conflicts: [[CORNER, [1, 1]]],
    pinnedAndBlocked: [CORNER],
  });
  const calm = { attacked: new Uint8Array(16), conflicts: [], pinnedAndBlocked: [] };
  holds(queens.inspect(4), calm);
  holds(queens.inspect(4, { pinned: undefined, blocked: undefined }), calm);
});

test("links carry each field, and those that the release wrote still open", () => {
  const bare = { pinned: [], blocked: [], distinct: false, layout: undefined, seed: undefined };
  const marks = { pinned: [CORNER], blocked: [[1, 2]] };
  const links = {
    [QUEENS_LINK]: { ...bare, n: 8, layout: EIGHT[0], ...marks },
    "q1.QgCKJSog": { ...bare, n: 8, distinct: true },
    "q1.Blh8CqEXYarpw": { ...bare, n: 1_000_000, seed: 42 },
    "q1.MIIggvx3lA": { ...bare, n: 6, pinned: [[0, 1]], byHand: true },
  };
  for (const [link, state] of Object.entries(links)) {
    holds(queens.decode(link), state);
    holds(queens.decode(`https://example.org/#${link}`), state);
    assert.match(queens.encode(state), /^q\d+\.[\w-]+$/);
    holds(queens.decode(queens.encode(state)), state);
    holds(queens.decode(queens.encode(queens.decode(link))), state);
  }
  const unset = { pinned: undefined, blocked: undefined, distinct: undefined, byHand: undefined };
  holds(queens.decode(queens.encode({ n: 5, ...unset })), { ...bare, n: 5 });
});
