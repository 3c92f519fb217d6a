// `photo.read` on what only a browser has: files, bitmaps and orientation tags.

import { expect, test } from "../support/browser.js";
import { fileIn, HEIC, picture } from "../support/photos.js";

const PRINTED = picture("printed.jpg");

test.beforeEach(async ({ page, origin }) => {
  await page.goto(`${origin}LICENSE`);
  await page.addScriptTag({ url: `${origin}dist/ninequeens-photo.js` });
});

/** The photo as a camera would store it: `scale` times as large, turned, and tagged to be turned back. */
async function stored([file, orientation, scale]) {
  const upright = await createImageBitmap(file);
  const [width, height] = [upright.width * scale, upright.height * scale];
  const quarters = { 1: 0, 3: 2, 6: 3, 8: 1 }[orientation];
  const canvas = new OffscreenCanvas(...(quarters % 2 ? [height, width] : [width, height]));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarters * Math.PI) / 2);
  context.drawImage(upright, -width / 2, -height / 2, width, height);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  const tag = `Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0\0\0\0\0`;
  const segment = [Uint8Array.of(0xff, 0xe1, 0, tag.length + 2), tag];
  return new Blob([jpeg.slice(0, 2), ...segment, jpeg.slice(2)]);
}

const read = (page, image, options) =>
  page.evaluate(
    ([image, options]) =>
      ninequeens.photo.read(image, options).catch(({ code, message }) => ({ code, message })),
    [image, options],
  );

function expectNear(corners, expected, scale) {
  const side = Math.hypot(expected[0][0] - expected[1][0], expected[0][1] - expected[1][1]);
  const misses = corners.flat().map((each, at) => Math.abs(each / scale - expected.flat()[at]));
  expect(Math.max(...misses)).toBeLessThan(side / 30);
}

test("a photo is turned as its tag says, and corners are in its own pixels", async ({ page }) => {
  const file = await fileIn(page, PRINTED);
  const plain = await read(page, file);
  expect(Object.keys(plain)).toEqual(["clues", "entries", "doubtful", "corners"]);
  expect(plain.clues).toBe(PRINTED.clues);
  for (const orientation of [3, 6, 8]) {
    const turned = await read(page, await page.evaluateHandle(stored, [file, orientation, 1]));
    expect(turned.clues).toBe(PRINTED.clues);
    expectNear(turned.corners, plain.corners, 1);
  }

  const bitmap = await file.evaluateHandle((file) => createImageBitmap(file));
  expect(await read(page, bitmap, { workers: 0 })).toEqual(plain);
  const pixels = await bitmap.evaluate(({ width, height }) => width * height);
  const scale = Math.ceil(Math.sqrt(4e6 / pixels));
  const large = await page.evaluateHandle(stored, [file, 6, scale]);
  const corners = plain.corners.map((point) => point.map((each) => each * scale)).reverse();
  for (const [spoil, options] of [
    ["globalThis.whole = createImageBitmap; createImageBitmap = () => Promise.reject()", {}],
    ["createImageBitmap = whole; ImageDecoder = undefined", { corners }],
  ]) {
    await page.evaluate(`{ ${spoil} }`);
    const reading = await read(page, large, options);
    expect(reading.clues).toBe(PRINTED.clues);
    expectNear(reading.corners, plain.corners, scale);
  }
});

test("what can't be read is refused with its cause", async ({ page }) => {
  const { bytes } = picture("screenshot-dark.png");
  const vast = Buffer.from(bytes);
  for (const side of [16, 20]) vast.writeUInt32BE(10_001, side);
  for (const [content, code, cause] of [
    [HEIC.bytes, "bad-image", /can't open HEIC pictures/],
    [bytes.subarray(0, 40), "bad-image", /PNG file is damaged/],
    [Buffer.from("53..7...."), "bad-image", /not a picture/],
    [vast, "limit-exceeded", /100 megapixels/],
    [picture("crossword.jpg").bytes, "no-grid", /picture/],
  ]) {
    const refusal = await read(page, await fileIn(page, { name: "a", type: "", bytes: content }));
    expect(refusal).toEqual({ code, message: expect.stringMatching(cause) });
  }
  const file = await fileIn(page, PRINTED);
  const closed = await file.evaluateHandle((file) => createImageBitmap(file));
  await closed.evaluate((bitmap) => bitmap.close());
  for (const [image, options] of [[closed], ["a.jpg"], [null], [file, { corners: [[0, 0]] }]]) {
    expect((await read(page, image, options)).code).toBe("invalid-argument");
  }
  const reason = await file.evaluate((file) => {
    // A decoder that never answers.
    globalThis.createImageBitmap = () => new Promise(() => {});
    const signal = AbortSignal.timeout(10);
    return ninequeens.photo.read(file, { signal }).catch(({ name }) => name);
  });
  expect(reason).toBe("TimeoutError");
});
