// Queens helpers that owe nothing to the engine, for tests and the benchmark.

/** @typedef {[row: number, column: number]} Square */

/** @type {(a: Square, b: Square) => boolean} */
const attacks = ([row, column], [otherRow, otherColumn]) =>
  row === otherRow ||
  column === otherColumn ||
  Math.abs(row - otherRow) === Math.abs(column - otherColumn);

/**
 * Every layout, by the textbook search.
 * @param {number} n
 * @param {number[]} above
 * @returns {number[][]}
 */
export function textbookLayouts(n, above = []) {
  if (above.length === n) return [above];
  return [...Array(n).keys()]
    .filter((column) => !above.some((other, row) => attacks([row, other], [above.length, column])))
    .flatMap((column) => textbookLayouts(n, [...above, column]));
}

/**
 * Whether `layout` has `n` queens on the board, with none under attack.
 * @param {number} n
 * @param {ArrayLike<number>} layout
 */
export function isPeaceful(n, layout) {
  const taken = new Uint8Array(5 * n);
  for (let row = 0; row < n; row++) {
    const column = layout[row] ?? n;
    if (column >= n) return false;
    for (const line of [column, n + column + row, 4 * n + column - row]) {
      if (taken[line]) return false;
      taken[line] = 1;
    }
  }
  return layout.length === n;
}

/**
 * @param {ArrayLike<number>} layout
 * @param {{ pinned?: Square[], blocked?: Square[] }} squares
 */
export function honours(layout, { pinned = [], blocked = [] }) {
  const hasQueen = (/** @type {Square} */ [row, column]) => layout[row] === column;
  return pinned.every(hasQueen) && !blocked.some(hasQueen);
}

/**
 * `count` queens, each on a random square that those before her leave safe.
 * @param {number} n
 * @param {number} count
 * @param {import("./sudoku.js").Random} random
 */
export function peacefulPins(n, count, random) {
  /** @type {Square[]} */
  let pins = [];
  for (let misses = 0; pins.length < count; misses++) {
    /** @type {Square} */
    const square = [random(n), random(n)];
    if (!pins.some((pin) => attacks(pin, square))) pins.push(square);
    // By now the whole board is under attack.
    if (misses > 20 * n * n) [pins, misses] = [[], 0];
  }
  return pins;
}

/**
 * @param {number} n
 * @param {(row: number, column: number) => boolean} test
 * @returns {[number, number][]}
 */
export function squaresWhere(n, test) {
  const lines = [...Array(n).keys()];
  return lines.flatMap((row) =>
    lines.flatMap((column) =>
      test(row, column) ? [/** @type {[number, number]} */ ([row, column])] : [],
    ),
  );
}
