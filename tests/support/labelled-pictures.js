// Folders of pictures with what each shows, and how a reading compares with that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";

/**
 * For a picture with no 9×9 Sudoku, `clues` is `no-grid` or a size, such as `6x6`. Where it isn't
 * known who wrote which digit, there are only `entries`.
 * @typedef {{ file: string, bytes: Buffer, clues: string, entries: string }} Picture
 */

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/**
 * The pictures that a folder's `labels.tsv` lists. Its last column may repeat the clues.
 * @param {string} folder
 * @returns {Picture[]}
 */
export function picturesIn(folder) {
  const rows = readFileSync(join(folder, "labels.tsv"), "utf8").trimEnd().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const [file = "", clues = "", digits = ""] = row.split("\t");
    const entries = CELLS.map((cell) => (digits[cell] !== clues[cell] && digits[cell]) || ".");
    return { file, bytes: readFileSync(join(folder, file)), clues, entries: entries.join("") };
  });
}

/**
 * The pixels as they are stored, whatever an orientation tag says.
 * @param {Picture} picture
 */
export const decode = ({ file, bytes }) =>
  file.endsWith(".png") ? PNG.sync.read(bytes) : jpeg.decode(bytes, { useTArray: true });

/**
 * The cells that were misread.
 * @param {{ clues: string, entries: string }} reading
 * @param {Picture} picture
 */
export function misread({ clues, entries }, picture) {
  const digit = (/** @type {number} */ cell) =>
    picture.clues || clues[cell] === "." ? entries[cell] : clues[cell];
  return {
    clues: picture.clues ? CELLS.filter((cell) => clues[cell] !== picture.clues[cell]) : [],
    entries: CELLS.filter((cell) => digit(cell) !== picture.entries[cell]),
  };
}
