// When the viewfinder takes the picture itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { Agreement } = await importSource("www/scanner/agreement.ts");

const frame = (clues, doubtful = [], entries = "....") => ({ clues, entries, doubtful });

/** The first picture that is taken, and after how many frames. `undefined` is one without a grid. */
function taken(...frames) {
  const agreement = new Agreement();
  for (const [at, each] of frames.entries()) {
    const agreed = each ? agreement.add(each) : agreement.reset();
    if (agreed) return { after: at + 1, ...agreed };
  }
}

const SURE = frame("12..");

test("it takes three frames in a row with the same clues", () => {
  assert.equal(taken(SURE, SURE, SURE).after, 3);
  assert.equal(taken(SURE, SURE, undefined, SURE, SURE), undefined);
  assert.equal(taken(SURE, frame("17.."), SURE, SURE, SURE).after, 5);
});

test("the more doubts, the longer it waits for a better frame", () => {
  const blurred = frame("12..", [0, 1]);
  assert.equal(taken(...Array(9).fill(blurred)).after, 5);
  assert.deepEqual(taken(blurred, blurred, blurred, SURE), { after: 4, ...SURE });
});

test("a cell on which the frames differ is doubtful", () => {
  const flickering = taken(SURE, SURE, frame("17..", [1]), SURE);
  assert.deepEqual(flickering, { after: 4, ...frame("12..", [1]) });
  assert.deepEqual(taken(SURE, SURE, frame("12..", [], "...5"), SURE).doubtful, [3]);
});
