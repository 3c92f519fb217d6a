// Three grids that have every rule between them, some of them overlapping. They need not be solvable.

/** @typedef {import("ninequeens/variants").Rule} Rule */

const NINE = [...Array(9).keys()];
const row = (/** @type {number} */ index) => NINE.map((column) => 9 * index + column);
const column = (/** @type {number} */ index) => NINE.map((row) => 9 * row + index);
/** @param {string} name @param {Rule[]} rules */
const puzzle = (name, rules, clues = "") => ({
  size: 9,
  clues: clues.padEnd(81, "."),
  name,
  rules,
});

export const EVERY_RULE = [
  puzzle(
    "Lines",
    [
      { type: "thermo", cells: [0, 1, 2, 12] },
      { type: "arrow", circle: [4], cells: [5, 6, 16] },
      { type: "arrow", circle: [9, 10], cells: [19, 20, 21] },
      { type: "whisper", cells: [27, 28, 29, 30, 22], value: 5 },
      { type: "whisper", cells: [8, 17, 26], value: 4 },
      { type: "renban", cells: [29, 30, 31, 32, 24] },
      { type: "palindrome", cells: [36, 46, 38, 48] },
      { type: "between", cells: [40, 41, 42, 34] },
      { type: "entropic", cells: [54, 55, 56, 57, 49] },
      { type: "modular", cells: [59, 60, 61, 53], value: 3 },
      { type: "zipper", cells: [63, 64, 65, 75, 76] },
      { type: "region-sum", cells: [67, 68, 69, 70, 80] },
      { type: "diagonal", direction: "down" },
      { type: "diagonal", direction: "up" },
    ],
    ".2...3......................1..4........7..............5....2...8...6",
  ),
  puzzle(
    "Cells and edges",
    [
      { type: "cage", cells: [0, 1, 9, 10, 18], value: 25 },
      { type: "cage", cells: [10, 11, 20], value: 12 },
      { type: "cage", cells: [7, 8] },
      { type: "cage", cells: [3, 5], value: 9 },
      { type: "distinct", cells: [14, 15, 16, 23, 24, 25] },
      { type: "same", cells: [27, 42] },
      { type: "allowed", cells: [29], digits: [1, 3, 5, 7, 9] },
      { type: "allowed", cells: [30], digits: [2, 4, 6, 8] },
      { type: "allowed", cells: [31], digits: [1, 2, 7] },
      { type: "quad", cells: [33, 34, 42, 43], digits: [1, 2, 9] },
      { type: "difference", cells: [45, 46], value: 1 },
      { type: "difference", cells: [47, 48], value: 3 },
      { type: "ratio", cells: [54, 55], value: 2 },
      { type: "ratio", cells: [56, 57], value: 3 },
      { type: "xv", cells: [63, 64], value: 10 },
      { type: "xv", cells: [65, 66], value: 5 },
      { type: "xv", cells: [67, 76], value: 12 },
      { type: "greater", cells: [58, 59] },
      { type: "greater", cells: [69, 60] },
      { type: "difference", cells: [58, 59], value: 1 },
      { type: "index", cells: row(8), value: 1 },
      { type: "little-killer", cells: [70, 71, 80], value: 11 },
      { type: "all-dots" },
      { type: "all-xv" },
    ],
    "4..............3.............58",
  ),
  puzzle("Outside", [
    { type: "little-killer", cells: [2, 10, 18], value: 14 },
    { type: "little-killer", cells: [62, 70, 78], value: 9 },
    { type: "sandwich", cells: row(3), value: 20 },
    { type: "sandwich", cells: column(5), value: 0 },
    { type: "x-sum", cells: row(5), value: 27 },
    { type: "x-sum", cells: column(1).reverse(), value: 8 },
    { type: "skyscraper", cells: column(7), value: 3 },
    { type: "skyscraper", cells: row(5), value: 4 },
    { type: "anti-knight" },
    { type: "anti-king" },
    { type: "non-consecutive" },
    { type: "disjoint" },
  ]),
];
