import { solves } from "../support/sudoku.js";
import { changed, EMPTY, expect, PUZZLE, SOLUTION, test } from "../support/sudoku-board.js";

const GUESS = "That is a guess, so check it against the paper.";

test("a typo is found as it is typed, and a button mends it", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE });
  await board.type(43, "7");
  await expect(board.status).toHaveText(`No solution. Row 5, column 8 is probably a 4. ${GUESS}`);
  await expect(board.cell(43)).toHaveAccessibleName("Row 5, column 8, 7, clue, suspect");
  await board.press("Make it a 4");
  await expect(board.status).toContainText("The clue in row 5, column 8 is a guess");
  expect(await board.value()).toBe(PUZZLE);
  await board.press("It matches");
  await expect(board.status).toHaveText("Exactly one solution.");
});

test("a clash names its house, and the repair says which clue is wrong", async ({ open }) => {
  const board = await open({ puzzle: changed(PUZZLE, { 0: "8" }) });
  await expect(board.status).toHaveText(
    `No solution. Row 1 has more than one 8. Row 1, column 1 is probably a 2. ${GUESS}`,
  );
  expect(await board.withPart("clash")).toEqual([0, 3]);
  expect(await board.withPart("suspect")).toEqual([0]);
});

test("swapped neighbours are swapped back", async ({ open }) => {
  const board = await open({ puzzle: changed(PUZZLE, { 45: "8", 46: "7" }) });
  await board.press("Swap row 6, column 1 and row 6, column 2");
  expect(await board.value()).toBe(PUZZLE);
});

test("clues that can't all be right are marked", async ({ open }) => {
  const clues = { 54: "9", 66: "9", 78: "1", 79: "2", 80: "3" };
  const board = await open({ puzzle: changed(EMPTY, clues) });
  await expect(board.status).toContainText("The 5 marked clues can't all be right.");
  expect(await board.withPart("suspect")).toEqual([54, 66, 78, 79, 80]);
});

test("several solutions are counted, stepped through and settled", async ({ open }) => {
  const puzzle = changed(PUZZLE, { 51: "." });
  const board = await open({ puzzle });
  await expect(board.status).toContainText("2 solutions");
  expect(await board.withPart("open")).toEqual([19, 20, 36, 37, 40, 42, 47, 49, 51, 54, 56]);

  await board.press("Step through them");
  await expect(board.status).toHaveText("Solution 1 of 2.");
  await expect(board.button("Next")).toBeFocused();
  const first = await board.shown();
  await board.press("Next");
  await expect(board.status).toHaveText("Solution 2 of 2.");
  const both = [first, await board.shown()];
  expect(new Set(both.filter((grid) => solves(grid, puzzle))).size).toBe(2);
  expect(both).toContain(SOLUTION);

  await board.press("Hide solution");
  await board.press("Settle it");
  await expect(board.status).toContainText("Exactly one solution.");
});

test("a clue that Settle it adds stays a guess, in every verdict", async ({ open }) => {
  const board = await open({ puzzle: changed(PUZZLE, { 51: "." }) });
  await expect(board.status).toContainText(GUESS);
  await board.press("Settle it");
  for (const names of [["Solve"], ["Hide solution", "Play this one"], ["Check"]]) {
    // By key, since two instant clicks on one spot would count as a double tap.
    for (const name of names) await board.button(name).press("Enter");
    await expect(board.status).toContainText(/The clue in row \d, column \d is a guess/);
    await expect(board.status).not.toContainText("the only solution");
  }
});

test("the visitor's own digits are picked out, and the wrong one is shown", async ({
  open,
  page,
}) => {
  // Three are right, and the 5 in the second cell should be a 3.
  const own = { 0: "2", 1: "5", 2: "4", 4: "7" };
  const board = await open({ puzzle: changed(PUZZLE, own) });
  await board.press("Some digits are mine");
  await board.cell(0).click();
  await expect(board.status).toContainText("still have no solution");
  await expect(board.button("Check mine")).toBeHidden();
  for (const key of ["ArrowRight", "Space", "9", "Delete"]) await page.keyboard.press(key);
  for (const cell of [2, 4, 51]) await board.cell(cell).click();
  await expect(board.status).toContainText("a printed digit is picked");
  await board.cell(51).click();
  await expect.poll(() => board.withPart("own")).toEqual([0, 1, 2, 4]);

  await board.press("Check mine");
  await expect(board.status).toHaveText(/^Your \d in row 1, column 2 is wrong\.$/);
  expect(await board.withPart("wrong")).toEqual([1]);
  expect(await board.withPart("entry")).toEqual([0, 1, 2, 4]);
  expect(await board.value()).toBe(changed(PUZZLE, own));
});

test("a grid that is still being entered is left in peace, until asked", async ({ open, page }) => {
  await page.clock.install();
  const board = await open();
  await board.type(0, PUZZLE.slice(0, 70));
  await page.clock.fastForward(5000);
  await expect(board.status).toHaveText("Several solutions so far. Keep going.");
  expect(page.workers()).toEqual([]);
  await board.press("Find out why");
  await expect(board.status).toContainText("differ in the shaded cells");
});
