// Printing, judged by the PDF's pages and by the digits on the sheets.

import { PUZZLE, SOLUTION } from "../support/host.js";
import { expect, expectValue, sudokuOf, test, typeInto } from "../support/site.js";
import { solves } from "../support/sudoku.js";

test.use({ serviceWorkers: "block" });

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const openDialog = (page) => page.getByRole("button", { name: "Print" }).click();
const status = (page) => page.getByRole("dialog").getByRole("status");

/** Prints, and gives the number of pages and the grids on each sheet, read from their drawing. */
async function printed(page, format = "A4") {
  const pdf = await page.pdf({ format });
  const sheets = await page.locator("#sheets .sheet").evaluateAll((sheets) =>
    sheets.map((sheet) =>
      [...sheet.querySelectorAll(".figure")].map((figure) => {
        const cells = Array(81).fill(".");
        for (const digit of figure.querySelectorAll(".clue, .entry")) {
          const [column, row] = ["x", "y"].map((axis) => Math.floor(digit.getAttribute(axis) / 60));
          cells[row * 9 + column] = digit.textContent;
        }
        return cells.join("");
      }),
    ),
  );
  return { pages: pdf.toString("latin1").match(/\/Type \/Page\b/g).length, sheets };
}

test("the board's puzzle prints with or without its progress and solution", async ({
  page,
  visit,
}) => {
  await visit();
  await visit(
    await page.evaluate(
      (clues) => `#${ninequeens.sudoku.encode(clues, { play: { seconds: 0 } })}`,
      PUZZLE,
    ),
  );
  await expectValue(sudokuOf(page), PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  const begun = `534${PUZZLE.slice(3)}`;
  expect(await printed(page)).toEqual({ pages: 1, sheets: [[begun]] });

  await openDialog(page);
  expect(await printed(page)).toEqual({ pages: 1, sheets: [[PUZZLE]] });
  await choose(page, "2");
  await page.getByLabel("My entries and marks").check();
  await page.getByLabel("Solutions").check();
  await expect(status(page)).toHaveText("2 pages");
  await expect(page.locator("#print-preview .entry")).toHaveCount(2);
  expect(await printed(page)).toEqual({ pages: 2, sheets: [[begun, begun], [SOLUTION]] });
});

test("new puzzles fill each layout, on A4 and on Letter", async ({ page, visit }) => {
  await visit();
  await openDialog(page);
  await expect(page.getByRole("radio", { name: "This one" })).toBeDisabled();
  await page.getByLabel("Level").selectOption("hard");
  await page.getByLabel("Sheets").selectOption("2");
  await page.getByLabel("Solutions").check();
  for (const [perSheet, format, pages] of [
    [1, "Letter", 3],
    [2, "A4", 3],
    [4, "A4", 4],
    [6, "Letter", 4],
  ]) {
    await choose(page, `${perSheet}`);
    await expect(page.locator("#print-preview .figure")).toHaveCount(perSheet);
    await expect(status(page)).toHaveText(`${pages} pages`);
    const result = await printed(page, format);
    expect(result.pages).toBe(pages);
    const [puzzles, solutions] = [result.sheets.slice(0, 2).flat(), result.sheets.slice(2).flat()];
    expect(new Set(puzzles).size).toBe(2 * perSheet);
    expect(puzzles.filter((puzzle, index) => !solves(solutions[index], puzzle))).toEqual([]);
    const levels = await page.evaluate(
      (all) => all.map((each) => ninequeens.sudoku.rate(each).level),
      puzzles,
    );
    expect(new Set(levels)).toEqual(new Set(["hard"]));
  }
});

test("a grid with no solution prints without one, and says so", async ({ page, visit }) => {
  await visit();
  await page.evaluate(() => {
    globalThis.print = () => document.body.setAttribute("data-printed", "");
  });
  await typeInto(sudokuOf(page), "11");
  await openDialog(page);
  await page.getByLabel("Solutions").check();
  await expect(status(page)).toContainText("no solution");
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  expect((await printed(page)).pages).toBe(1);
});
