// Printing, judged by the PDF's pages and by the digits on the sheets.

import { PUZZLE, SOLUTION } from "../support/host.js";
import { expect, expectValue, pressExtra, sudokuOf, test, typeInto } from "../support/site.js";
import { solves } from "../support/sudoku.js";

test.use({ serviceWorkers: "block" });

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const openDialog = (page) => pressExtra(page, "Print");
const status = (page) => page.getByRole("dialog").getByRole("status");

const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

const PAPERS = ["A4", "Letter", "A5"].flatMap((format) =>
  [false, true].map((landscape) => ({ format, landscape })),
);

/** Prints, and gives the number of pages and the grids on each sheet, read from their drawing. */
async function printed(page, format = "A4") {
  const pdf = await page.pdf({ format });
  const sheets = await page.locator("#sheets .portrait .sheet").evaluateAll((sheets) =>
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
  return { pages: pageCount(pdf), sheets };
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

test("the dialog opens on the board's puzzle, until new ones are chosen", async ({
  page,
  visit,
}) => {
  const thisOne = page.getByRole("radio", { name: "This one" });
  await visit();
  await openDialog(page);
  await choose(page, "2");
  await page.keyboard.press("Escape");
  await typeInto(sudokuOf(page), "1");
  await openDialog(page);
  await expect(thisOne).toBeChecked();

  await page.locator("#print-new").check();
  await page.keyboard.press("Escape");
  await openDialog(page);
  await expect(thisOne).toBeEnabled();
  await expect(thisOne).not.toBeChecked();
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

// A sheet that is too tall runs on to another page, so the right count means that none is split.
for (const perSheet of [1, 2, 4, 6]) {
  test(`sheets of ${perSheet} take one page each, on any paper`, async ({ page, visit }) => {
    await visit();
    await openDialog(page);
    await page.getByLabel("Level").selectOption("easy");
    await page.getByLabel("Sheets").selectOption("2");
    await page.getByLabel("Solutions").check();
    await choose(page, `${perSheet}`);
    const pages = perSheet > 2 ? 4 : 3;
    await expect(status(page)).toHaveText(`${pages} pages`);
    for (const paper of PAPERS) {
      expect(pageCount(await page.pdf(paper)), JSON.stringify(paper)).toBe(pages);
    }
  });
}

test("six puzzles stand three abreast in landscape, and two in portrait", async ({
  page,
  visit,
}) => {
  await visit();
  await openDialog(page);
  await choose(page, "6");
  await expect(page.locator("#print-preview .figure")).toHaveCount(6);
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  for (const [width, height, abreast] of [
    [1000, 680, 3],
    [680, 1000, 2],
  ]) {
    await page.setViewportSize({ width, height });
    const tops = await page
      .locator("#sheets .figure:visible")
      .evaluateAll((figures) => figures.map((figure) => figure.getScreenCTM().f));
    expect([tops.length, tops.filter((top) => top === tops[0]).length]).toEqual([6, abreast]);
  }
});

for (const view of ["sudoku", "queens"]) {
  test(`without the dialog, the ${view} board takes one page of any paper`, async ({
    page,
    visit,
  }) => {
    await visit(`#${view}`);
    for (const paper of PAPERS) {
      expect(pageCount(await page.pdf(paper)), JSON.stringify(paper)).toBe(1);
    }
  });
}
