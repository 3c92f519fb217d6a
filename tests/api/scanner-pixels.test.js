// What the page does to a picture's pixels, before the engine and after it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { withoutPaper } = await importSource("www/scanner/ink.ts");
const { workingSize } = await importSource("www/api/photo/size.ts");
const { WORKING_SIDE } = await importSource("www/api/generated/photo/constants.ts");

globalThis.ImageData = class {
  constructor(width, height) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
  }
};

test("an image is shrunk to just under the size at which the engine would halve it", () => {
  for (let height = 2000; height < 3000; height++) {
    const small = workingSize({ width: 1440, height });
    const side = Math.sqrt(small.width * small.height);
    assert.ok(side <= WORKING_SIDE && side > WORKING_SIDE - 2, `1440 by ${height}`);
  }
  assert.deepEqual(workingSize({ width: 640, height: 480 }), { width: 640, height: 480 });
});

test("only ink shows through the grid, whether its paper is white, shaded or dark", () => {
  // Four cells of 2 by 2 pixels. All but the last have one of ink.
  const lights = [250, 0, 120, 120, 250, 250, 120, 10, 20, 20, 90, 95, 240, 20, 85, 90];
  const photo = new ImageData(4, 4);
  photo.data.set(lights.flatMap((light) => [light, light, light, 255]));
  const opacities = [...withoutPaper(photo, 2).data].filter((_, at) => at % 4 === 3);
  const expected = lights.map((_, at) => ([1, 7, 12].includes(at) ? 255 : 0));
  assert.deepEqual(opacities, expected);
});
