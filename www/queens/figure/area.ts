// The part of a board that is in view, and what falls inside it.

import type { Square } from "../model/square.js";

/** Its corner, and its width, in squares and fractions of them. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly span: number;
}

export function wholeBoard(n: number): Area {
  return { top: 0, left: 0, span: n };
}

/** The whole squares that cover an area. It takes the board's squares, and gives its own. */
export class Crop {
  /** On an even row and column, so that the dark squares fall as they do from the board's corner. */
  readonly origin: Square;
  readonly size: number;
  readonly #n: number;

  constructor(n: number, { top, left, span }: Area) {
    this.#n = n;
    this.origin = [top & ~1, left & ~1];
    this.size = Math.min(n, Math.ceil(span) + 2);
  }

  shift([row, column]: Square): Square {
    return [row - this.origin[0], column - this.origin[1]];
  }

  /** Those of the squares that are inside. */
  select(squares: Square[]): Square[] {
    return squares
      .map((square) => this.shift(square))
      .filter((square) => square.every((at) => at >= 0 && at < this.size));
  }

  /** Says at once whether one of the crop's squares is among these. */
  lookUp(squares: Square[]): (square: Square) => boolean {
    const index = ([row, column]: Square) => row * this.size + column;
    const indexes = new Set(this.select(squares).map(index));
    return (square) => indexes.has(index(square));
  }

  /** The squares inside that hold a layout's queens. */
  queensOf(columns: ArrayLike<number>): Square[] {
    const [top] = this.origin;
    const squares: Square[] = [];
    for (let row = top; row < top + this.size; row++) squares.push([row, columns[row] ?? -1]);
    return this.select(squares);
  }

  /** The squares inside whose entry is not zero, in a map of the whole board by rows. */
  squaresOf(map: Uint8Array | undefined): Square[] {
    if (!map) return [];
    const [top, left] = this.origin;
    const width = Math.min(this.size, this.#n - left);
    const squares: Square[] = [];
    for (let row = 0; row < this.size; row++) {
      for (let column = 0; column < width; column++) {
        if (map[(top + row) * this.#n + left + column]) squares.push([row, column]);
      }
    }
    return squares;
  }
}
