/** An image in RGBA, row by row, as a canvas's `ImageData` is. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** An `ImageBitmap`, written so that a Node project needs no DOM types. */
type Bitmap = typeof globalThis extends { ImageBitmap: { prototype: infer B } } ? B : never;

/** Only a browser decodes a `Blob`. */
export type ImageInput = Pixels | Blob | Bitmap;

/** In the image's pixels, from its top left. */
export type Point = [x: number, y: number];

export interface PhotoReading {
  /** The printed digits, as 81 characters with "." for none. */
  clues: string;
  /** The player's digits, in the same form. */
  entries: string;
  /** The cells that a person should check. */
  doubtful: number[];
  /** The grid's four corners, clockwise from its own top left. */
  corners: Point[];
}
