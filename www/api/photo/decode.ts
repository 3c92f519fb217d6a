// Has the browser turn a file or a bitmap into upright pixels, and no more of them than are needed.

import { type ImageMeta, imageMeta } from "image-meta";
import { codedError, refuse } from "../errors.js";
import { checkSize, type Size, workingScale, workingSize } from "./size.js";

export interface Decoded {
  pixels: ImageData;
  /** The whole image's, once it is upright. */
  size: Size;
}

/** A JPEG's size follows its metadata, which may hold previews and depth maps. */
const HEADER_BYTES = 2 ** 22;
/** From this one on, an orientation tag exchanges the sides. */
const FIRST_SIDEWAYS_ORIENTATION = 5;
/** A JPEG can be decoded at any number of eighths of its size. */
const JPEG_STEPS = 8;

export async function decode(file: Blob): Promise<Decoded> {
  if (typeof createImageBitmap !== "function") refuse("photo-no-decoder");
  const header = await headerOf(file);
  if (header) checkSize(header);
  const small = header?.type === "jpg" && (await decodeSmallJpeg(file, header));
  if (small) return small;
  const bitmap = await createImageBitmap(file).catch((cause) => {
    throw undecodable(header, cause);
  });
  try {
    return fromBitmap(bitmap);
  } finally {
    bitmap.close();
  }
}

export function fromBitmap(bitmap: ImageBitmap): Decoded {
  const size = { width: bitmap.width, height: bitmap.height };
  if (size.width === 0) refuse("photo-closed-bitmap");
  checkSize(size);
  return { pixels: shrink(bitmap, size), size };
}

/** `source`, which stands for an image of `size`, at the size that the engine works on. */
export function shrink(source: CanvasImageSource, size: Size): ImageData {
  const { width, height } = workingSize(size);
  const canvas = new OffscreenCanvas(width, height);
  const options = { willReadFrequently: true };
  const context = canvas.getContext("2d", options) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  // A viewfinder makes several a second, and a canvas is slow to be collected.
  canvas.width = 0;
  return pixels;
}

/** Nothing, if it has none that is known. The browser may still decode the file. */
async function headerOf(file: Blob): Promise<ImageMeta | undefined> {
  try {
    return imageMeta(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  } catch {
    return undefined;
  }
}

/**
 * `createImageBitmap` holds the whole image even when asked for less: 200 MB, for 48 megapixels.
 * This never does. It gives nothing where the browser can't do it.
 */
async function decodeSmallJpeg(file: Blob, header: ImageMeta): Promise<Decoded | undefined> {
  const scale = Math.ceil(workingScale(header) * JPEG_STEPS) / JPEG_STEPS;
  if (scale === 1 || typeof ImageDecoder !== "function") return undefined;
  const { width, height, orientation = 1 } = header;
  const isSideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
  const size = isSideways ? { width: height, height: width } : { width, height };
  const decoder = new ImageDecoder({
    data: file.stream(),
    type: "image/jpeg",
    desiredWidth: Math.ceil(width * scale),
    desiredHeight: Math.ceil(height * scale),
  });
  const frame = (await decoder.decode().catch(() => undefined))?.image;
  try {
    if (!frame) return undefined;
    // A decoder that ignores the orientation tag gives the other shape.
    const isWide = frame.displayWidth > frame.displayHeight;
    return isWide === size.width > size.height ? { pixels: shrink(frame, size), size } : undefined;
  } finally {
    frame?.close();
    decoder.close();
  }
}

/** Every browser decodes these, so the fault is the file's. */
const COMMON_FORMATS = ["jpg", "png", "gif", "webp", "bmp"];

function undecodable(header: ImageMeta | undefined, cause: unknown): Error {
  const format = header?.type;
  if (!format) return codedError("bad-image", "photo-not-a-picture", {}, { cause });
  const key = COMMON_FORMATS.includes(format) ? "photo-damaged" : "photo-other-format";
  return codedError("bad-image", key, { format: format.toUpperCase() }, { cause });
}
