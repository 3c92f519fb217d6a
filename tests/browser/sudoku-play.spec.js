import { changed, expect, PUZZLE, SOLUTION, test } from "../support/sudoku-board.js";

test("clues are locked, and marks are tidied as digits are placed", async ({ open, page }) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(3, "5");
  await page.keyboard.press("Delete");
  expect(await board.value()).toBe(PUZZLE);

  await board.type(1, "p2343p");
  await board.cell(76).click();
  await page.keyboard.press("Shift+Digit2");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 2 4");
  await board.type(0, "2");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 4");
  await expect(board.cell(76)).toHaveAccessibleName("Row 9, column 5, pencil marks 2");
  expect(await board.withPart("peer")).toHaveLength(20);
  expect(await board.withPart("twin")).toEqual([32, 78]);
  await board.press("Undo");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 2 4");
  expect(await board.events("change")).toHaveLength(2);
});

test("a mistake is shown on request, or as you go, and not before", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(0, "9");
  await expect(board.status).toHaveText("54 cells to go.");
  expect(await board.withPart("wrong")).toEqual([]);
  await board.press("Check");
  await expect(board.status).toHaveText("Your 9 in row 1, column 1 is wrong.");
  await board.type(1, "4");
  await expect.poll(() => board.withPart("wrong")).toEqual([]);
  await board.choose("Check as you go");
  await expect(board.status).toHaveText("2 entries are wrong.");
  await board.type(0, "2");
  await expect.poll(() => board.withPart("wrong")).toEqual([1]);
});

test("the timer pauses while hidden, and the finish stops it", async ({ open, page }) => {
  await page.clock.install();
  const board = await open({ puzzle: changed(SOLUTION, { 0: "." }), mode: "play" });
  const seconds = () =>
    board.element.evaluate(({ state }) => ninequeens.sudoku.decode(state).play.seconds);
  const secondsCounted = async () => {
    const before = await seconds();
    await page.clock.runFor(20_000);
    return (await seconds()) - before;
  };
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    }, value);

  await expect.poll(secondsCounted).toBeGreaterThanOrEqual(20);
  await hide(true);
  expect(await secondsCounted()).toBe(0);
  await hide(false);
  await board.type(0, "2");
  await expect(board.status).toHaveText(/^Solved in \d:\d\d\. Well done!$/);
  expect(await board.events("solved")).toEqual([{ solution: SOLUTION }]);
  expect(await secondsCounted()).toBe(0);
});

test("a puzzle that was entered can be played, and edited again", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE });
  await board.press("Reveal a cell");
  await board.press("Play this one");
  await expect(board.status).toHaveText("55 cells to go.");
  expect(await board.shown()).toBe(PUZZLE);
  await board.type(0, "2");
  await board.choose("Start again");
  expect(await board.value()).toBe(PUZZLE);
  await board.choose("Edit the clues");
  await board.type(0, "2");
  await expect(board.cell(0)).toHaveAccessibleName("Row 1, column 1, 2, clue");
});

test("marks are filled in around the player's own", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(1, "p3");
  await board.press("Fill in marks");
  await expect(board.cell(0)).toHaveAccessibleName("Row 1, column 1, pencil marks 2 4 5 9");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 3");
  await board.choose("Erase all marks");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, empty");
});

test("a game survives a reload, and without a key nothing is stored", async ({ open, page }) => {
  const stored = () => page.evaluate(() => localStorage.length + sessionStorage.length);
  await (await open({ puzzle: PUZZLE })).type(0, "2");
  await page.reload();
  expect(await stored()).toBe(0);

  const board = await open({ puzzle: PUZZLE, "storage-key": "test" });
  await board.press("Play this one");
  await board.type(0, "2");
  await board.type(1, "p34");
  await page.reload();
  await expect(board.status).toHaveText("54 cells to go.");
  await expect(board.cell(0)).toHaveAccessibleName("Row 1, column 1, 2");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 3 4");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a game is marked, finished, and not given away", async ({ open }) => {
    const puzzle = changed(SOLUTION, { 0: ".", 1: "." });
    const board = await open({ puzzle, mode: "play" });
    const tap = async (...names) => {
      for (const name of names) await board.button(name).tap();
    };
    await board.cell(0).tap();
    await tap("Pencil marks", "2", "3", "Pencil marks");
    await expect(board.cell(0)).toHaveAccessibleName("Row 1, column 1, pencil marks 2 3");
    expect(await board.shown()).toBe(puzzle);
    await tap("2");
    await board.cell(1).tap();
    await tap("4");
    await expect(board.status).toHaveText("The grid is full, but something is wrong.");
    expect(await board.events("solved")).toEqual([]);
    await tap("3");
    expect(await board.events("solved")).toEqual([{ solution: SOLUTION }]);
  });
});
