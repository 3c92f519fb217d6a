// The variants add-on as a script on a page.

import { expect, test } from "../support/browser.js";

test("it makes, shares and solves a puzzle, and a long count uses every core", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}LICENSE`);
  await page.addScriptTag({ url: `${origin}dist/ninequeens-variants.js` });
  const { verdict, solution, count, cores } = await page.evaluate(async () => {
    const { variants } = ninequeens;
    const { puzzle, solution } = await variants.generate({ kind: "killer", seed: 1 });
    const verdict = await variants.solve(variants.format(puzzle, "fpuzzles"));
    const count = await variants.count(
      { size: 6, clues: `123456${".".repeat(30)}`, regions: "none" },
      { limit: 2e6 },
    );
    return { verdict, solution, count, cores: navigator.hardwareConcurrency };
  });
  expect(verdict).toEqual({ status: "unique", solution });
  // OEIS A000479: the Latin squares of order 6 with their first row in order.
  expect(count).toBe(1_128_960);
  expect(page.workers().length).toBe(cores);
});
