// What is written in a photo, without its paper. Shadows and dark themes would grey the whole board.

/** A pixel is paper up to the first distance from its cell's median, and all ink from the second. */
const PAPER_CONTRAST = 16;
const INK_CONTRAST = 80;

/** The square `photo` of `size` by `size` cells, as black ink on nothing. */
export function withoutPaper(photo: ImageData, size: number): ImageData {
  const ink = new ImageData(photo.width, photo.height);
  const side = Math.floor(photo.width / size);
  const lights = new Uint8Array(side * side);
  for (let cell = 0; cell < size * size; cell++) {
    const [top, left] = [Math.floor(cell / size) * side, (cell % size) * side];
    const byteOf = (at: number) =>
      4 * ((top + Math.floor(at / side)) * photo.width + left + (at % side));
    // Green alone is near enough to brightness.
    for (let at = 0; at < lights.length; at++) lights[at] = photo.data[byteOf(at) + 1] as number;
    const paper = lights.toSorted()[lights.length >> 1] as number;
    lights.forEach((light, at) => {
      const share = (Math.abs(light - paper) - PAPER_CONTRAST) / (INK_CONTRAST - PAPER_CONTRAST);
      ink.data[byteOf(at) + 3] = 255 * share;
    });
  }
  return ink;
}
