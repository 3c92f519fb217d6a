/** A board's tag, without its `-board`. */
export type BoardName = "sudoku" | "queens";
