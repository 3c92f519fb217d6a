// The puzzles and names of the release, written out so that no change elsewhere can move them.

export const EMPTY = ".".repeat(81);
export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** `grid`, with other characters in some cells. */
export function changed(grid, changes) {
  return [...grid].map((character, cell) => changes[cell] ?? character).join("");
}

/** Pencil marks, from those of the cells that have any. */
export const marksOf = (marked) => Array.from(EMPTY, (_, cell) => marked[cell] ?? []);

export const words = (text) => text.trim().split(/\s+/);

/** No solution and no clash. The one repair is a 4 in cell 2. */
export const TYPO = changed(PUZZLE, { 2: 1 });
/** Two 5s in row 1 and box 1, with the same repair. */
export const CLASH = changed(PUZZLE, { 2: 5 });
export const MOVED = changed(PUZZLE, { 20: ".", 21: 8 });
export const SWAPPED = changed(PUZZLE, { 12: 9, 13: 1 });
export const EXTRA = changed(PUZZLE, { 2: 1, 20: ".", 25: "." });
/** No 9 fits in box 9, and only these five clues are to blame. */
export const CONFLICT = changed(EMPTY, { 54: 9, 66: 9, 78: 1, 79: 2, 80: 3 });
/** Two solutions, which differ in `OPEN`. */
export const TWOFOLD = changed(PUZZLE, { 25: "." });
export const OPEN = [15, 16, 24, 25, 28, 32, 33, 46, 50, 52, 69, 70];
/** It needs a chain. */
export const CHAINED =
  ".....53..75...1.6.2..6...17....5..9.6..2.4..5.7..9....31...9..2.4.7...39..84.....";
/** It needs trial and error. */
export const HARDEST =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

export const LEVELS = words("easy medium hard expert diabolical");

export const FUNCTIONS = {
  top: words("compareSpeed init solveNQueens solveSudoku"),
  sudoku: words(`apply candidates clashes count decode diagnose encode explain format generate
    generateMany generateMinimal hint parse peers rate solutions solve solveAll solveCollection
    trace`),
  queens: words(`count decode encode find first flip heatMap index indexOf inspect isLayout last
    layouts next nth previous slice symmetry trace turn`),
};

/** As the release wrote them. `PUZZLE`, played for 754 s, with an entry, marks and a name. */
export const SUDOKU_LINK =
  "s1.rMuFiOahnAWYFhOhhMjcSFlglgKRyVDBfOgAAAAAAABERAAAAAAAAAAAAAy3UkNhZsOpIOKZmwQ5ZXOA";
/** The first layout of eight queens, pinned at 0,0 and blocked at 1,2. */
export const QUEENS_LINK = "q1.QRPVi4CUAqMKe3A";
