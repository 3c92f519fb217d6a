// The board's own cells, keys and pad, on a grid that is not 9×9.

import { build } from "esbuild";
import { root } from "../../tools/shell.js";
import { expect, test } from "../support/browser.js";
import { SIX } from "../support/geometries.js";

test("the cells and the pad follow the geometry, there and back", async ({ page }) => {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["tests/support/sudoku-view.js"],
    bundle: true,
    loader: { ".css": "text" },
    logLevel: "error",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((six) => board.load(six, { clues: ".".repeat(36) }), SIX);
  const cells = page.getByRole("gridcell");
  const keys = page.getByRole("group", { name: "Digits" }).getByRole("button");
  await expect(cells).toHaveCount(36);
  await expect(keys).toHaveText(["1", "2", "3", "4", "5", "6", "", "Skip"]);
  const [first, last] = [await cells.first().boundingBox(), await cells.last().boundingBox()];
  expect((last.x - first.x) / first.width).toBeCloseTo(5, 1);
  expect((last.y - first.y) / first.width).toBeCloseTo(5, 1);

  await cells.first().click();
  for (const key of ["7", "5", "ArrowDown"]) await page.keyboard.press(key);
  await keys.getByText("6").click();
  for (const key of ["Control+End", "2"]) await page.keyboard.press(key);
  await expect(cells.last()).toHaveAccessibleName("Row 6, column 6, 2, clue");
  const rows = ["5.....", ".6....", "......", "......", "......", ".....2"];
  expect(await page.evaluate(() => board.value())).toBe(rows.join(""));

  for (let move = 0; move < 4; move++) await page.keyboard.press("Control+z");
  await expect(cells).toHaveCount(81);
  await expect(keys).toHaveCount(11);
  await expect(cells.first()).toBeFocused();
});
