// Boards with variants, and the gestures that setters and serious solvers make.

import { readFileSync } from "node:fs";
import { nextFrame } from "./browser.js";
import { test as base } from "./sudoku-board.js";

export { expect } from "./sudoku-board.js";

export const FROZEN = JSON.parse(
  readFileSync(new URL("../fixtures/links-2.json", import.meta.url)),
);

/** Its cages alone leave one solution. */
export const KILLER = {
  size: 4,
  clues: ".".repeat(16),
  rules: [
    [[0, 4, 5], 9],
    [[1, 2], 4],
    [[3, 7], 6],
    [[6, 9, 10, 11], 10],
    [[8, 12], 3],
    [[13, 14, 15], 8],
  ].map(([cells, value]) => ({ type: "cage", cells, value })),
};
export const KILLER_SOLUTION = "4132321414232341";

export const test = base.extend({
  addVariants: async ({ page, origin }, use) => {
    await use(() => page.addScriptTag({ url: `${origin}dist/ninequeens-variants.js` }));
  },
});

/** After the next frame, since another size or a clue outside the grid moves every cell. */
async function centresOf(scope, cells) {
  await nextFrame(scope.page());
  await scope.getByRole("grid").evaluate((grid) => grid.scrollIntoView({ block: "nearest" }));
  const boxes = await Promise.all(
    cells.map((cell) => scope.getByRole("gridcell").nth(cell).boundingBox()),
  );
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

export async function drag(scope, cells) {
  const { mouse } = scope.page();
  const [first, ...rest] = await centresOf(scope, cells);
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
  await mouse.up();
}

export async function dragFinger(scope, cells) {
  const page = scope.page();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [first, ...rest] = await centresOf(scope, cells);
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}

/** The puzzle on a board, by way of its link. */
export const puzzleOn = (element) =>
  element.evaluate(({ state }) => ninequeens.variants.parse(state)[0]);
