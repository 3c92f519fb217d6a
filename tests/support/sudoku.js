// Sudoku helpers that owe nothing to the engine, for tests and the benchmark.

/**
 * A seeded source of whole numbers below a bound (xorshift32).
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (/** @type {number} */ bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** @typedef {ReturnType<typeof seededRandom>} Random */

/**
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
function shuffled(items, random) {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random(rest.length), 1));
}

/**
 * The same puzzle with its digits relabelled, and its lines permuted and perhaps transposed.
 * @param {string} puzzle
 * @param {Random} random
 */
export function disguised(puzzle, random) {
  const three = () => shuffled([0, 1, 2], random);
  const lines = () => three().flatMap((band) => three().map((line) => band * 3 + line));
  const digits = [".", ...shuffled([..."123456789"], random)];
  const [down, across] = random(2) ? [9, 1] : [1, 9];
  const columns = lines();
  const cells = lines().flatMap((row) => columns.map((column) => row * down + column * across));
  return cells.map((cell) => digits[Number(puzzle[cell]) || 0]).join("");
}

/**
 * Whether `solution` is a full, legal grid that keeps the clues of `puzzle`.
 * @param {string | undefined} solution
 * @param {string} puzzle
 */
export function solves(solution, puzzle) {
  if (!solution || !/^[1-9]{81}$/.test(solution)) return false;
  const seen = new Uint16Array(27);
  for (let cell = 0; cell < 81; cell++) {
    if (Number(puzzle[cell]) && puzzle[cell] !== solution[cell]) return false;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = row - (row % 3) + Math.floor(column / 3);
    for (const house of [row, 9 + column, 18 + box]) {
      seen[house] = (seen[house] ?? 0) | (1 << (Number(solution[cell]) - 1));
    }
  }
  return seen.every((digits) => digits === 0x1ff);
}
