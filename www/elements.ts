// `ninequeens/elements`: defines both boards.

export * from "./queens/element.js";
export * from "./sudoku/element.js";
