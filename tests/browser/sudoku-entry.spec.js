import { changed, EMPTY, expect, PUZZLE, SOLUTION, test } from "../support/sudoku-board.js";

test("81 keystrokes enter a puzzle, whose solution can be copied and taken back", async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open();
  await expect(board.status).toHaveText("Type, paste or drop a puzzle.");
  await page.keyboard.press("Tab");
  await page.keyboard.type(PUZZLE.replace(/\./g, (_, cell) => ".0 "[cell % 3]));
  expect(await board.value()).toBe(PUZZLE);
  expect(await board.events("change")).toHaveLength(PUZZLE.replaceAll(".", "").length);
  await expect(board.status).toHaveText("Exactly one solution.");

  await board.press("Solve");
  await expect.poll(board.shown).toBe(SOLUTION);
  await expect(board.cell(0)).toHaveAccessibleName("Row 1, column 1, 2, from the solver");
  await expect(board.cell(3)).toHaveAccessibleName("Row 1, column 4, 8, clue");
  expect(await board.events("solved")).toEqual([{ solution: SOLUTION }]);
  expect(await board.value()).toBe(PUZZLE);

  await board.press("Copy solution");
  await expect(board.status).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(SOLUTION);
  await board.press("Hide solution");
  await expect.poll(board.shown).toBe(PUZZLE);
  await board.press("Undo");
  await expect.poll(board.shown).toBe(SOLUTION);
});

test("arrows, Backspace, Delete, undo and redo", async ({ open, page }) => {
  const board = await open();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await board.type(0, "1234");
  await keys("Backspace", "Backspace");
  expect(await board.value()).toBe(changed(EMPTY, { 0: "1", 1: "2" }));
  await keys("Home", "Delete", "ArrowDown", "ArrowRight", "9", "End", "8", "7");
  const typed = changed(EMPTY, { 1: "2", 10: "9", 17: "8", 18: "7" });
  expect(await board.value()).toBe(typed);

  await keys("Control+z", "Control+z");
  await expect(board.cell(17)).toBeFocused();
  expect(await board.value()).toBe(changed(EMPTY, { 1: "2", 10: "9" }));
  await keys("Control+Shift+Z", "Control+y");
  expect(await board.value()).toBe(typed);

  await keys("Control+End", "ArrowDown", "ArrowRight");
  await expect(board.cell(80)).toBeFocused();
  await keys("Tab");
  await expect(board.button("Solve")).toBeFocused();
  await keys("Tab", "Enter");
  expect(await board.value()).toBe(EMPTY);
  await keys("Control+z");
  expect(await board.value()).toBe(typed);
});

test("a revealed cell gives nothing else away", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE });
  await board.cell(40).click();
  await board.press("Reveal a cell");
  await expect(board.status).toContainText("Row 5, column 5 is a 1.");
  expect(await board.shown()).toBe(changed(PUZZLE, { 40: "1" }));
  await board.press("Reveal a cell");
  await expect.poll(board.shown).toBe(changed(PUZZLE, { 40: "1", 41: "7" }));
  expect(await board.events("solved")).toEqual([]);
});

test("the search is watched a step at a time, both ways, and then to its end", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE });
  await board.choose("Watch the search");
  await expect(board.element).toContainText("Row 1, column 1 allows 2, 4, 5, 9.");
  await expect(board.button("Play")).toBeFocused();
  await board.press("Step forward");
  await board.press("Step forward");
  await expect.poll(board.shown).toBe(changed(PUZZLE, { 0: "2", 1: "3" }));
  await board.press("Step back");
  await expect.poll(board.shown).toBe(changed(PUZZLE, { 0: "2" }));

  await board.element.getByRole("slider").press("End");
  await board.press("Play");
  await expect(board.element).toContainText("Measured here");
  expect(await board.shown()).toBe(SOLUTION);
  await board.press("Close");
  await expect.poll(board.shown).toBe(PUZZLE);
  await expect(board.cell(0)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("the pad enters digits, and stays put whatever the status line says", async ({ open }) => {
    const board = await open();
    const before = await board.button("5").boundingBox();
    expect(Math.min(before.width, before.height)).toBeGreaterThanOrEqual(44);
    await board.cell(9).tap();
    for (const name of ["5", "Skip", "5"]) await board.button(name).tap();
    await expect(board.status).toContainText("Row 2 and box 1 have more than one 5.");
    expect(await board.value()).toBe(changed(EMPTY, { 9: "5", 11: "5" }));
    expect(await board.button("5").boundingBox()).toEqual(before);
    await expect(board.element.locator("input, textarea, [contenteditable]")).toHaveCount(0);
  });
});
