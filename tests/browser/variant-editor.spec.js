// The setter's editor.

import { nextFrame } from "../support/browser.js";
import { test as base, drag, expect, puzzleOn } from "../support/variant-board.js";

const test = base.extend({
  editor: async ({ page, open, addVariants }, use) => {
    const board = await open({ "storage-key": "test" });
    await addVariants();
    await board.choose("Set a puzzle", "Editor");
    await use({
      ...board,
      async hold(label) {
        await board.element.getByLabel("What to draw").selectOption({ label });
        await nextFrame(page);
      },
      rules: async () => (await puzzleOn(board.element)).rules,
    });
  },
});

const ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINE = [0, 1, 11];

/** The tool, the cells to drag over, the keys to type, and the rule that it makes. */
const DRAWN = [
  ["Cage", LINE, "15", { type: "cage", cells: LINE, value: 15 }],
  ["Thermo", LINE, "", { type: "thermo", cells: LINE }],
  ["Arrow", LINE, "", { type: "arrow", circle: [0], cells: [1, 11] }],
  ["Arrow with two digits", LINE, "", { type: "arrow", circle: [0, 1], cells: [11] }],
  ["White dot", [0, 1], "3", { type: "difference", cells: [0, 1], value: 3 }],
  ["V", [0, 9], "", { type: "xv", cells: [0, 9], value: 5 }],
  ["Greater than", [1, 0], "", { type: "greater", cells: [1, 0] }],
  ["Whisper line", LINE, "4", { type: "whisper", cells: LINE, value: 4 }],
  ["Little killer", [2, 10], "20", { type: "little-killer", cells: [2, 10, 18], value: 20 }],
  ["Sandwich", [0, 1], "0", { type: "sandwich", cells: ROW, value: 0 }],
  ["X-sum", [8, 7], "21", { type: "x-sum", cells: ROW.toReversed(), value: 21 }],
  ["Even", [0, 1], "", { type: "allowed", cells: [0, 1], digits: [2, 4, 6, 8] }],
  ["Quadruple", [0, 10], "115", { type: "quad", cells: [0, 1, 9, 10], digits: [1, 1, 5] }],
  ["Index", [4, 5], "", { type: "index", cells: ROW, value: 5 }],
];

test("each way of drawing makes its rule", async ({ page, editor }) => {
  for (const [tool, cells, keys, rule] of DRAWN) {
    await editor.hold(tool);
    await drag(editor.element, cells);
    await page.keyboard.type(keys);
    expect(await editor.rules(), tool).toEqual([rule]);
    await editor.press("Delete the rule");
  }
  expect(await editor.rules()).toBeUndefined();
});

test("by keyboard a rule is drawn, chosen, changed and deleted", async ({ page, editor }) => {
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await editor.hold("Thermo");
  await editor.element.evaluate((board) => board.focus());
  await keys("Space", "ArrowRight", "ArrowDown", "Space", "Shift+ArrowRight", "Enter");
  expect(await editor.rules()).toEqual([{ type: "thermo", cells: [0, 10, 11] }]);
  await editor.hold("Cage");
  await keys("Shift+ArrowDown", "1", "2");
  await editor.hold("Select a rule");
  await keys("ArrowUp", "Space", "Space", "9");
  expect((await editor.rules())[1]).toEqual({ type: "cage", cells: [11, 20], value: 9 });
  await keys("Space", "Delete");
  expect(await editor.rules()).toEqual([{ type: "cage", cells: [11, 20], value: 9 }]);
  await keys("Control+z", "Control+z");
  expect((await editor.rules()).map(({ value }) => value)).toEqual([undefined, 12]);
});

test("a rule is redrawn with its value", async ({ page, editor }) => {
  await editor.hold("Cage");
  await drag(editor.element, [0, 1]);
  await page.keyboard.type("9");
  await editor.press("Redraw the rule");
  await drag(editor.element, [9, 10, 11]);
  expect(await editor.rules()).toEqual([{ type: "cage", cells: [9, 10, 11], value: 9 }]);
});

test("a second try takes the place of the first, and never leaves the editor stuck", async ({
  page,
  editor,
}) => {
  const draw = async (cells, keys = "") => {
    await drag(editor.element, cells);
    await page.keyboard.type(keys);
  };
  await editor.hold("Sandwich");
  await draw([27, 28]);
  await draw([40, 41]);
  await expect(editor.status).toContainText("Those cells don't make this rule.");
  await draw([0, 1], "5");
  await draw([0, 1, 2], "12");
  await editor.hold("Cage");
  await draw([40, 41], "9");
  await draw([41, 40], "10");
  await editor.hold("Thermo");
  await editor.element.evaluate((board) => board.focus());
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowUp", "Enter"])
    await page.keyboard.press(key);
  expect(await editor.rules()).toEqual([
    { type: "sandwich", cells: ROW, value: 12 },
    { type: "cage", cells: [41, 40], value: 10 },
    { type: "thermo", cells: [40, 49] },
  ]);
});

test("the verdict follows each edit, and what clashes lights up", async ({ page, editor }) => {
  await editor.element.getByLabel("Size").selectOption("4");
  await editor.hold("Cage");
  await drag(editor.element, [0, 1]);
  await page.keyboard.type("3");
  // Of the 288 grids, a sixth start with 1 and 2 in some order.
  await expect(editor.status).toContainText("48 solutions");
  await editor.element.getByLabel("Show true candidates").check();
  await expect(editor.cell(2)).toHaveAccessibleName(/pencil marks 3 4/);
  await editor.element.getByText("All rules").click();
  await editor.expectAccessible();

  await editor.hold("Clues");
  await editor.type(3, "1");
  await expect(editor.status).toHaveText("No solution. The marked clues clash with the rules.");
  expect(await editor.withPart("suspect")).toEqual([3]);
  await expect(editor.element.locator("[data-rule='0'].broken").first()).toBeAttached();
});

test("regions may be wrong on the way, and that outlives a reload with the words", async ({
  page,
  editor,
  addVariants,
}) => {
  await editor.element.getByLabel("Size").selectOption("4");
  await editor.element.getByText("Title and text").click();
  await editor.element.getByLabel("Title", { exact: true }).pressSequentially("Nook 1");
  await editor.hold("Regions");
  await drag(editor.element, [1, 2]);
  await expect(editor.status).toContainText("Region 1 has 5 cells, and needs 4.");
  await page.reload();
  await addVariants();
  await expect(editor.status).toContainText("Region 1 has 5 cells");
  await editor.hold("Regions");
  await drag(editor.element, [6, 5]);
  const regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
  expect(await puzzleOn(editor.element)).toEqual({
    size: 4,
    clues: ".".repeat(16),
    regions,
    name: "Nook 1",
  });
});
