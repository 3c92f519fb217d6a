/** The shape of a grid. Cells are counted from 0, row by row. */
export type Geometry = {
  /** The number of rows, of columns and of digits. */
  size: number;
  /** Each cell's region, from 0. */
  regions: number[];
  /** The rows, then the columns, then the boxes. Each kind is numbered from 1. */
  houses: { kind: "row" | "column" | "box"; number: number; cells: number[] }[];
};

const BOX = 3;
const SIZE = BOX * BOX;
const cells = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const row = (cell: number) => Math.floor(cell / SIZE);
const column = (cell: number) => cell % SIZE;
const box = (cell: number) => Math.floor(row(cell) / BOX) * BOX + Math.floor(column(cell) / BOX);

export const CLASSIC: Geometry = {
  size: SIZE,
  regions: cells.map(box),
  houses: (["row", "column", "box"] as const).flatMap((kind) =>
    Array.from({ length: SIZE }, (_, index) => ({
      kind,
      number: index + 1,
      cells: cells.filter((cell) => ({ row, column, box })[kind](cell) === index),
    })),
  ),
};

/** No classic puzzle with fewer has just one solution. */
export const FEWEST_CLUES = 17;
