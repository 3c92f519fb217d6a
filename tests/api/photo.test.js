// Reading pictures. The fixtures are drawn in fonts that the net never saw.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { init, photo } from "ninequeens/photo";
import { root } from "../../tools/shell.js";
import { corpus, needsCorpus } from "../support/corpus.js";
import { decode, misread, picturesIn } from "../support/labelled-pictures.js";
import { seededRandom } from "../support/sudoku.js";

await init();

const fixtures = picturesIn(join(root, "tests/fixtures/photos"));
const fixture = (name) => {
  const picture = fixtures.find(({ file }) => file === name);
  return { ...picture, image: decode(picture) };
};
const printed = fixture("printed.jpg");
const screenshot = fixture("screenshot-light.png");

/** An image whose pixel at `x, y` is the four bytes that `colour(x, y)` gives. */
function paint(width, height, colour) {
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data.set(colour(at % width, Math.floor(at / width)), 4 * at);
  }
  return { width, height, data };
}

const pixel = ({ width, data }, x, y) =>
  data.subarray(4 * (y * width + x), 4 * (y * width + x + 1));

const turned = (image) =>
  paint(image.height, image.width, (x, y) => pixel(image, y, image.height - 1 - x));

function assertNear(found, expected, pixels) {
  const misses = found.map(([x, y], at) => Math.hypot(x - expected[at][0], y - expected[at][1]));
  assert.ok(Math.max(...misses) < pixels, `${found.join(" ")} is not ${expected.join(" ")}`);
}

for (const picture of fixtures) {
  const { file, clues, entries } = picture;
  if (clues.length === 81) {
    test(`${file} is read as it stands, with little doubt`, async () => {
      const { doubtful, corners, ...digits } = await photo.read(decode(picture));
      assert.deepEqual(digits, { clues, entries });
      assert.ok(doubtful.length <= 3, `${doubtful} are doubtful`);
    });
  } else {
    test(`${file} is refused`, async () => {
      const message = clues === "no-grid" ? /^(?!This grid is)/ : RegExp(clues.replace("x", "×"));
      await assert.rejects(photo.read(decode(picture)), { code: "no-grid", message });
    });
  }
}

test("a photo reads the same turned any way, and its corners turn with it", async () => {
  let { image } = printed;
  let { corners } = await photo.read(image);
  for (let quarters = 1; quarters < 4; quarters++) {
    corners = corners.map(([x, y]) => [image.height - y, x]);
    image = turned(image);
    const reading = await photo.read(image);
    assert.equal(reading.clues, printed.clues);
    assertNear(reading.corners, corners, 5);
  }
});

test("a large image is read, with corners in its own pixels", async () => {
  const { image } = printed;
  const factor = Math.ceil(Math.sqrt(4e6 / (image.width * image.height)));
  const large = paint(factor * image.width, factor * image.height, (x, y) =>
    pixel(image, Math.floor(x / factor), Math.floor(y / factor)),
  );
  const [small, reading] = [await photo.read(image), await photo.read(large)];
  assert.equal(reading.clues, printed.clues);
  const scaled = small.corners.map(([x, y]) => [factor * x, factor * y]);
  assertNear(reading.corners, scaled, 5 * factor);
});

test("ink on a transparent ground is ink on white", async () => {
  const { image, clues } = screenshot;
  const inked = paint(image.width, image.height, (x, y) => [0, 0, 0, 255 - pixel(image, x, y)[1]]);
  assert.equal((await photo.read(inked)).clues, clues);
});

test("rough corners do, from any corner and either way round", async () => {
  const { corners } = await photo.read(printed.image);
  const random = seededRandom(1);
  for (let start = 0; start < 8; start++) {
    const rough = corners.map((_, at) => corners[(start + at) % 4].map((x) => x + random(17) - 8));
    const reading = await photo.read(printed.image, {
      corners: start < 4 ? rough : rough.reverse(),
    });
    assert.equal(reading.clues, printed.clues);
    assertNear(reading.corners, corners, 5);
  }
});

test("corners round a Sudoku of another size don't make it a 9×9", async () => {
  const corners = [
    [345, 345],
    [705, 330],
    [770, 720],
    [400, 785],
  ];
  const reading = photo.read(fixture("size-6.jpg").image, { corners });
  await assert.rejects(reading, { code: "no-grid", message: /6×6/ });
});

test("an app's one blue digit is the player's, and faint clues may have grey cells", async () => {
  const { image, clues } = screenshot;
  const [[left, top], [right]] = (await photo.read(image)).corners;
  const side = (right - left) / 9;
  const repainted = (change) =>
    paint(image.width, image.height, (x, y) => {
      const [column, row] = [x - left, y - top].map((length) => length / side);
      const isInside = [column, row].every(
        (at) => at > 0 && at < 9 && Math.abs((at % 1) - 0.5) < 0.49,
      );
      const cell = 9 * Math.floor(row) + Math.floor(column);
      return (isInside && change(cell, pixel(image, x, y)[1])) || pixel(image, x, y);
    });

  const played = clues.search(/\d/);
  const blue = (cell, grey) => cell === played && [grey, 60 + 0.76 * grey, 255, 255];
  const { entries } = await photo.read(repainted(blue));
  assert.equal(entries, [...clues].map((digit, cell) => (cell === played ? digit : ".")).join(""));

  const shaded = (cell, grey) => clues[cell] !== "." && [...Array(3).fill(120 + 0.22 * grey), 255];
  assert.equal((await photo.read(repainted(shaded))).clues, clues);
});

test("a clue under a blot is doubtful, whichever it is", async () => {
  const { image, clues } = screenshot;
  const [[left, top], [right]] = (await photo.read(image)).corners;
  const side = (right - left) / 9;
  const cells = [...clues].flatMap((digit, cell) => (digit === "." ? [] : [cell]));
  for (const cell of cells.filter((_, at) => at % 6 === 0)) {
    const centre = [left + ((cell % 9) + 0.5) * side, top + (Math.floor(cell / 9) + 0.5) * side];
    const blotted = paint(image.width, image.height, (x, y) =>
      Math.hypot(x - centre[0], y - centre[1]) < 0.36 * side
        ? [30, 30, 30, 255]
        : pixel(image, x, y),
    );
    const { doubtful } = await photo.read(blotted);
    assert.ok(doubtful.includes(cell), `${cell} is not among ${doubtful}`);
  }
});

test("blank pages, noise, graph paper and slivers have no grid", async () => {
  const random = seededRandom(2);
  const grey = (light) => [light, light, light, 255];
  for (const image of [
    paint(640, 480, () => grey(255)),
    paint(640, 480, () => grey(0)),
    paint(640, 480, () => grey(random(256))),
    paint(800, 800, (x, y) => grey(x % 16 === 0 || y % 16 === 0 ? 90 : 250)),
    paint(1, 1, () => grey(0)),
    paint(64, 60_000, (x, y) => grey((x ^ y) & 8 ? 0 : 255)),
    paint(60_000, 64, (x, y) => grey((x ^ y) & 8 ? 0 : 255)),
  ]) {
    await assert.rejects(photo.read(image), { code: "no-grid" });
  }
});

test("bad arguments are refused by name", async () => {
  const { image } = printed;
  const square = (side) => [0, 1, 3, 2].map((at) => [side * (at % 2), side * (at >> 1)]);
  const [a, b, c, d] = square(400);
  for (const [input, options, code, message] of [
    [{ ...image, data: image.data.subarray(4) }, {}, "invalid-argument", /bytes of RGBA/],
    [{ ...image, data: new Float32Array(4) }, {}, "invalid-argument", /data/],
    [{ ...image, width: 1.5 }, {}, "invalid-argument", /width/],
    [{ ...image, width: 10_001, height: 10_000 }, {}, "limit-exceeded", /100 megapixels/],
    ["printed.jpg", {}, "invalid-argument", /RGBA/],
    [image, { corners: [a, b, c] }, "invalid-argument", /four/],
    [image, { corners: [a, c, b, d] }, "invalid-argument", /go round a grid/],
    [image, { corners: square(0) }, "invalid-argument", /go round a grid/],
    [image, { corners: square(1e30) }, "invalid-argument", /near the picture/],
  ]) {
    await assert.rejects(photo.read(input, options), { code, message });
  }
});

for (const workers of [0, 1]) {
  test(`on ${workers} workers, a reading can be stopped, and leaves the pixels alone`, async () => {
    const controller = new AbortController();
    const large = { width: 4000, height: 3000, data: new Uint8Array(48e6) };
    const stopped = photo.read(large, { workers, signal: controller.signal });
    setTimeout(() => controller.abort());
    await assert.rejects(stopped, { name: "AbortError" });

    const data = printed.image.data.slice();
    assert.equal((await photo.read({ ...printed.image, data }, { workers })).clues, printed.clues);
    assert.deepEqual(data, printed.image.data);
  });
}

test("real photos are read, and no wrong clue goes unflagged", needsCorpus, async () => {
  const sample = picturesIn(join(corpus, "photos")).filter((_, at) => at % 4 === 0);
  let right = 0;
  for (const picture of sample) {
    const reading = await photo.read(decode(picture));
    const { clues } = misread(reading, picture);
    const unflagged = clues.filter((cell) => !reading.doubtful.includes(cell));
    assert.deepEqual(unflagged, [], picture.file);
    if (clues.length === 0) right++;
  }
  assert.ok(right >= 0.9 * sample.length, `${right} of ${sample.length} have every clue right`);
});
