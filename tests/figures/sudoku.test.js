// The Sudoku's figure, on grids that the classic engine never sees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { geometryOf, JIGSAW, SIX } from "../support/geometries.js";
import { importSource } from "../support/source.js";

const { figureOf } = await importSource("www/sudoku/figure/figure.ts");
const { pictureOf } = await importSource("www/sudoku/figure/picture.ts");
const { peersOf } = await importSource("www/sudoku/model/cells.ts");
const { toMarkup } = await importSource("www/element/shapes.ts");

const grid = (start, size = 6) => start.padEnd(size * size, ".");
const blank = (geometry) => ({ puzzle: { clues: grid("", geometry.size) } });
const marked = (byCell) => Array.from({ length: 36 }, (_, cell) => byCell[cell] ?? []);
const spans = (segments) => segments.map(([a, b]) => `${a.x},${a.y}-${b.x},${b.y}`).sort();
const inSixths = ({ x, y }) => [x, y].map((length) => Math.round(length * 6e6) / 1e6);

test("a 6×6 has walls round boxes two high and three wide", () => {
  const { thin, walls, outline } = figureOf(SIX, blank(SIX)).lines;
  assert.deepEqual(spans(walls), ["0,2-6,2", "0,4-6,4", "3,0-3,6"]);
  assert.equal(spans(thin).join(" "), "0,1-6,1 0,3-6,3 0,5-6,5 1,0-1,6 2,0-2,6 4,0-4,6 5,0-5,6");
  assert.deepEqual(spans(outline), ["0,0-0,6", "0,0-6,0", "0,6-6,6", "6,0-6,6"]);
});

test("walls and peers follow irregular regions", () => {
  // ┌─────┬─┐
  // ├─┐ ┌─┘ │
  // │ └─┼─┐ │
  // │ ┌─┘ └─┤
  // └─┴─────┘
  const { thin, walls } = figureOf(JIGSAW, blank(JIGSAW)).lines;
  const across = ["0,1-1,1", "2,1-3,1", "1,2-3,2", "1,3-2,3", "3,3-4,3"];
  const down = ["1,1-1,2", "1,3-1,4", "2,1-2,3", "3,0-3,1", "3,2-3,3"];
  assert.deepEqual(spans(walls), [...across, ...down].sort());
  // The grid has 24 inner edges, and the walls take 12.
  const lengths = thin.map(([a, b]) => b.x - a.x + (b.y - a.y));
  assert.equal(
    lengths.reduce((sum, length) => sum + length),
    12,
  );
  assert.deepEqual(new Set(peersOf(JIGSAW, 5)), new Set([4, 6, 7, 1, 9, 13, 0, 2]));
});

test("a cell shows its clue, else the solver's digit, else its entry, else its marks", () => {
  const puzzle = { clues: grid("1"), entries: grid(".234"), marks: marked({ 3: [1], 7: [5] }) };
  const { cells } = figureOf(SIX, { puzzle, shown: grid("126") });
  assert.equal(cells.length, 36);
  assert.deepEqual(
    [0, 1, 2, 3, 4, 7].map((at) => [cells[at].kind, cells[at].symbol, cells[at].marks.length]),
    [
      ["clue", "1", 0],
      ["entry", "2", 0],
      ["answer", "6", 0],
      ["entry", "4", 0],
      ["empty", "", 0],
      ["marks", "", 1],
    ],
  );
  assert.deepEqual(cells[13].corner, { x: 1, y: 2 });
});

test("six pencil marks stand in two rows of three, in the middle of their cell", () => {
  const puzzle = { clues: grid(""), marks: marked({ 0: [6, 5, 4, 3, 2, 1] }) };
  const { marks } = figureOf(SIX, { puzzle }).cells[0];
  assert.equal(marks.map(({ symbol }) => symbol).join(""), "123456");
  assert.equal(marks.map(({ offset }) => inSixths(offset)).join(" "), "1,2 3,2 5,2 1,4 3,4 5,4");
});

test("digits from ten are letters", () => {
  const sixteen = geometryOf([..."0123456789abcdef"].map((region) => region.repeat(16)));
  const puzzle = { clues: grid("9AG", 16), marks: [[], [], [], [10]] };
  const { cells } = figureOf(sixteen, { puzzle }, {}, { digit: 16 });
  assert.deepEqual(
    cells.slice(0, 3).map(({ symbol }) => symbol),
    ["9", "A", "G"],
  );
  assert.equal(cells[2].highlight, "twin");
  // Sixteen squares would be too small to read, so the marks stand in the centre.
  assert.deepEqual(cells[3].marks, [
    { symbol: "A", role: "plain", offset: { x: 0.5, y: 0.52 }, side: 0.37 },
  ]);
});

test("a scene's flags, notes, step and highlights reach their cells", () => {
  const puzzle = { clues: grid("2.2"), marks: marked({ 1: [1, 2, 3, 4] }) };
  const at = (...digits) => digits.map((digit) => ({ cell: 1, digit }));
  const scene = {
    flags: { clash: [0, 2, 2], area: [2], open: undefined },
    notes: new Map([[2, "5"]]),
    step: { pattern: at(3, 4), eliminations: at(4), placements: at(6) },
  };
  const { cells } = figureOf(SIX, { puzzle }, scene, { selected: 0, peers: [1, 2], digit: 2 });
  assert.deepEqual(
    cells.slice(0, 4).map(({ flags, highlight, note }) => [flags, highlight, note]),
    [
      [["clash"], "selected", undefined],
      [[], "peer", undefined],
      [["clash", "area"], "twin", "5"],
      [[], undefined, undefined],
    ],
  );
  assert.deepEqual(
    cells[1].marks.map(({ symbol, role }) => `${symbol} ${role}`),
    ["1 plain", "2 twin", "3 pattern", "4 struck", "6 placed"],
  );
});

test("an arrow runs from the rim of one pencil mark to the rim of the next", () => {
  const link = { from: { cell: 0, digit: 1 }, to: { cell: 35, digit: 6 }, strong: false };
  const [arrow] = figureOf(SIX, blank(SIX), { step: { links: [link] } }).arrows;
  const assertOnRim = (point, x, y) => {
    const distance = Math.hypot(point.x - x, point.y - y);
    assert.ok(Math.abs(distance - 1 / 6) < 0.01, `${distance} from the mark's centre`);
  };
  assertOnRim(arrow.tail, 1 / 6, 1 / 3);
  assertOnRim(arrow.tip, 5 + 5 / 6, 5 + 2 / 3);
  assert.equal(arrow.strong, false);
});

test("the picture of a 6×6 is written without a DOM", () => {
  const puzzle = { clues: grid(".......4"), marks: marked({ 35: [6] }) };
  const markup = toMarkup(pictureOf(figureOf(SIX, { puzzle }), "Tom & Ann"));
  assert.match(markup, /viewBox="-4 -4 368 368".*<title>Tom &amp; Ann<\/title>/);
  assert.match(markup, /class="walls" d="M0 120L360 120M0 240L360 240M180 0L180 360M0 0L/);
  assert.deepEqual(markup.match(/<text.*?<\/text>/g), [
    '<text class="clue" x="90" y="103" font-weight="700">4</text>',
    '<text class="mark" x="347" y="344" font-size="14">6</text>',
  ]);
});
