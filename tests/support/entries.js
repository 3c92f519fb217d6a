// A question for each of the smaller entries. `api` is the module, or the scripts' global.

import { PUZZLE, SOLUTION } from "./host.js";

export const ENTRIES = {
  solve: {
    names: ["init", "solveNQueens", "solveSudoku", "sudoku"],
    expression: `\`\${api.sudoku.solve("${PUZZLE}").solution} \${api.solveNQueens(6).length}\``,
    answer: `${SOLUTION} 4`,
  },
  // These need the pool.
  sudoku: {
    names: ["init", "sudoku"],
    expression: `api.sudoku.solveCollection("${PUZZLE}").then((all) => all.at(0).solution)`,
    answer: SOLUTION,
  },
  queens: {
    names: ["init", "queens"],
    expression: "api.queens.count(13).then(String)",
    answer: "73712",
  },
  variants: {
    names: ["init", "variants"],
    expression: `api.variants.count("${".".repeat(16)}").then(String)`,
    answer: "288",
  },
  photo: {
    names: ["init", "photo"],
    expression: `api.photo.read({ width: 300, height: 300, data: new Uint8Array(360000).fill(255) })
      .catch(({ code }) => code)`,
    answer: "no-grid",
  },
};
