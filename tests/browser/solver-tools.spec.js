// Selecting several cells, corner and centre marks, colours, and the digit first.

import { PUZZLE } from "../support/sudoku-board.js";
import { drag, dragFinger, expect, test } from "../support/variant-board.js";

const GAME = { puzzle: PUZZLE, mode: "play" };
const decoded = (board) => board.element.evaluate(({ state }) => ninequeens.sudoku.decode(state));
const version = (board) => board.element.evaluate(({ state }) => state.slice(0, 2));
const selected = (board) => expect.poll(() => board.withPart("selected"));

test("cells are selected by dragging, with Ctrl or Shift, and by keyboard", async ({
  page,
  open,
}) => {
  const board = await open(GAME);
  await drag(board.element, [0, 1, 11]);
  await selected(board).toEqual([0, 1, 11]);
  await board.cell(40).click({ modifiers: ["ControlOrMeta"] });
  await board.cell(1).click({ modifiers: ["Shift"] });
  await selected(board).toEqual([0, 11, 40]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Control+ArrowLeft");
  await selected(board).toEqual([1, 9, 10]);
  await page.keyboard.press("Control+a");
  await expect(board.element.getByRole("gridcell", { selected: true })).toHaveCount(81);
  await page.keyboard.press("ArrowRight");
  await selected(board).toEqual([10]);
});

test("a selection is written, marked and erased in one move each, and clues stay", async ({
  page,
  open,
}) => {
  const board = await open(GAME);
  await drag(board.element, [1, 2, 3]);
  await page.keyboard.press("Shift+Digit4");
  expect((await decoded(board)).marks.slice(1, 4)).toEqual([[4], [4], []]);
  await page.keyboard.press("7");
  expect((await board.value()).slice(0, 4)).toBe(".778");
  await page.keyboard.press("Delete");
  expect(await board.value()).toBe(PUZZLE);
  for (let move = 0; move < 3; move++) await page.keyboard.press("Control+z");
  await expect(board.button("Undo")).toBeDisabled();
  expect(await version(board)).toBe("s1");
});

test("the tools stay out of sight until asked for, and then have SudokuPad's keys", async ({
  page,
  open,
}) => {
  const board = await open({ ...GAME, "storage-key": "test" });
  await expect(board.button("Corner")).toBeHidden();
  await board.type(0, "x12c34v5");
  await expect(board.button("Colour")).toHaveAttribute("aria-pressed", "true");
  for (const key of ["z", "Shift+Digit9", "Control+Digit7", "Control+Shift+Digit2"])
    await page.keyboard.press(key);
  const name =
    "Row 1, column 1, pencil marks 3 4 7, corner marks 1 2 9, green with dashes, red with crosses";
  await expect(board.cell(0)).toHaveAccessibleName(name);
  const { marks, corners, colours } = await decoded(board);
  expect([marks[0], corners[0], colours[0], await version(board)]).toEqual([
    [3, 4, 7],
    [1, 2, 9],
    [2, 5],
    "s2",
  ]);
  await board.expectAccessible();

  await page.reload();
  await expect(board.cell(0)).toHaveAccessibleName(name);
  await board.press("Undo");
  await expect(board.cell(0)).not.toHaveAccessibleName(/green/);
  await board.type(0, "x");
  for (const left of [/marks 3 4 7, red/, /empty, red/, /empty$/]) {
    await page.keyboard.press("Delete");
    await expect(board.cell(0)).toHaveAccessibleName(left);
  }
  expect(await version(board)).toBe("s1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a finger selects only once the tools are open", async ({ open }) => {
    const board = await open(GAME);
    await dragFinger(board.element, [0, 1, 2]);
    await selected(board).toEqual([]);
    await board.choose("Solver's tools");
    await dragFinger(board.element, [0, 1, 2]);
    await selected(board).toEqual([0, 1, 2]);
    await board.press("Select several");
    await board.cell(40).tap();
    await selected(board).toEqual([0, 1, 2, 40]);
    await expect(board.status).toBeInViewport();
  });

  test("with the digit first, a tap writes it, and another takes it out", async ({ open }) => {
    const board = await open(GAME);
    await board.choose("Digit first");
    await board.button("9").tap();
    await expect(board.button("9")).toHaveAttribute("aria-pressed", "true");
    for (const cell of [0, 40, 3, 0]) await board.cell(cell).tap();
    expect((await decoded(board)).entries).toBe("9".padStart(41, ".").padEnd(81, "."));
  });
});

test("a classic shows its true candidates and its redundant clues, with no add-on", async ({
  open,
}) => {
  const board = await open({ puzzle: `2${PUZZLE.slice(1)}` });
  await board.choose("Set a puzzle", "Show redundant clues");
  await expect(board.status).toContainText(/ringed clues? can go/);
  expect(await board.withPart("spare")).toContain(0);
  await board.choose("Set a puzzle", "Show true candidates");
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, pencil marks 3");

  // They would give the next puzzle away.
  await board.load(PUZZLE);
  await expect(board.status).toHaveText("Exactly one solution.");
  await board.choose("Set a puzzle");
  await expect(board.element.getByRole("menuitemcheckbox", { checked: false })).toHaveCount(2);
});
