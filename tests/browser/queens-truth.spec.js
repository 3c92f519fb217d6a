// The queens board says and shows what is so, and keeps an attempt by hand.

import { allLayouts, expect, test } from "../support/queens-board.js";

test("a turned distinct layout steps on from its own place, after a reload or from a link", async ({
  open,
}) => {
  const attributes = { "storage-key": "a" };
  let board = await open(attributes);
  await board.choose("Distinct layouts only");
  await board.press("Next layout");
  await expect(board.status).toContainText("Distinct layout 2 of 12");
  await board.choose("Turn clockwise");
  const state = await board.read("state");
  board = await open(attributes);
  await board.press("Next layout");
  await expect(board.status).toHaveText(/^Distinct layout 3 of 12\s*$/);

  board = await open();
  await board.element.evaluate((element, state) => void Object.assign(element, { state }), state);
  await board.press("Previous layout");
  await expect(board.status).toHaveText(/^Distinct layout 1 of 12\s*$/);
});

for (const [way, zoom] of Object.entries({
  "the wheel": (page) => page.mouse.wheel(0, -330),
  "the button": (page) => page.getByRole("button", { name: "Zoom in" }).dispatchEvent("click"),
})) {
  test(`zooming in on 100,000 queens with ${way} always shows one`, async ({ open, page }) => {
    const board = await open({ n: 100_000, style: "--nq-queen: #f00" });
    await expect(board.status).toContainText("A layout of");
    await board.element.getByRole("gridcell").focus();
    const { x, y } = await board.part("board").boundingBox();
    await page.mouse.move(x + 123, y + 321);
    const hasQueen = (canvas) =>
      new Promise(requestAnimationFrame).then(() => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 100);
      });
    for (let step = 0; step < 10; step++) {
      await zoom(page);
      expect(await board.element.locator("canvas").evaluate(hasQueen), `step ${step}`).toBe(true);
    }
    await expect(board.button("Zoom in")).toBeDisabled();
  });
}

const ATTEMPT = [
  [0, 1],
  [1, 3],
];

for (const [way, leaveAndReturn] of Object.entries({
  async "Stop placing"(board) {
    await board.press("Stop placing");
    await expect(board.status).toContainText("Your attempt is kept");
    await board.press("Next layout");
    await board.expectValue(allLayouts(8)[1]);
    await board.choose("Place the queens yourself");
  },
  async "the slider"(board) {
    for (const n of ["9", "10", "8"]) await board.slider.fill(n);
  },
  async "Complete it for me"(board) {
    await board.press("Complete it for me");
    await expect(board.part("queen")).toHaveCount(8);
    await board.choose("My boards");
    await board.element.getByRole("button", { name: /2 of 8 queens placed/ }).click();
  },
})) {
  test(`an attempt by hand outlasts ${way}`, async ({ open }) => {
    const board = await open({ "storage-key": "a" });
    await board.choose("Place the queens yourself");
    for (const square of ATTEMPT) await board.square(...square).click();
    await expect(board.button("Gallery")).toBeHidden();
    await expect(board.element.getByRole("listbox")).toBeHidden();
    await leaveAndReturn(board);
    await expect(board.status).toContainText("2 of 8 queens placed");
    expect(await board.read("pinned")).toEqual(ATTEMPT);
  });
}

test("by-hand starts an attempt, whose state holds no answer", async ({ open, page }) => {
  const board = await open({ n: 4, pinned: "0,0", "by-hand": "" });
  await board.press("Complete it for me");
  await expect(board.status).toContainText("1 of 4 queens placed No layout is left");
  await board.square(0, 0).click();
  await board.square(0, 1).click();
  await expect(board.part("queen")).toHaveCount(1);
  const state = await page.evaluate(
    (text) => ninequeens.queens.decode(text),
    await board.read("state"),
  );
  expect([state.byHand, state.layout]).toEqual([true, undefined]);
  await open({ n: 33, "by-hand": "" });
  await expect(page.getByRole("alert")).toContainText("up to 32 queens");
});

test("the JSON export says which layouts it holds", async ({ open, page }) => {
  for (const [attributes, distinct, label, name, count] of [
    [{}, false, "All layouts, as LeetCode JSON", "8-queens.json", 92],
    [{}, true, "The distinct layouts, as JSON", "8-queens-distinct.json", 12],
    [
      { blocked: "0,0" },
      false,
      "Layouts that fit the pins and blocks, as JSON",
      "8-queens-pinned-or-blocked.json",
      88,
    ],
  ]) {
    const board = await open(attributes);
    if (distinct) await board.choose("Distinct layouts only");
    await expect(board.status).toContainText(`of ${count}`);
    const saving = page.waitForEvent("download");
    expect(JSON.parse(await board.download(label))).toHaveLength(count);
    expect((await saving).suggestedFilename()).toBe(name);
  }
});

test("both boards work where the host has replaced Array.from, as Prototype.js does", async ({
  page,
  show,
}) => {
  await page.addInitScript(() => {
    // It takes no mapping function and no iterator. The test's own scripts need the real one.
    const { from } = Array;
    Array.from = (items, map) =>
      new Error().stack.includes("ninequeens.js")
        ? [].slice.call(items)
        : from.call(Array, items, map);
  });
  await show(
    `<queens-board n="11" storage-key="a"></queens-board><sudoku-board mode="play"></sudoku-board>`,
  );
  const [queens, sudoku] = [page.locator("queens-board"), page.locator("sudoku-board")];
  await queens.getByRole("button", { name: "Heat map" }).click();
  await queens.getByRole("gridcell").nth(1).click();
  await expect(queens.getByRole("status")).toContainText("of 219");
  await expect(queens.locator("[part~=queen]")).toHaveCount(11);
  await expect(queens.locator("[part~=heat]").first()).toBeVisible();
  await sudoku.scrollIntoViewIfNeeded();
  await expect(sudoku.getByRole("status")).toContainText("cells to go");
  await expect(sudoku.getByRole("gridcell")).toHaveCount(81);
  expect(await page.evaluate(() => ninequeens.solveNQueens(4)[0])).toEqual([
    ".Q..",
    "...Q",
    "Q...",
    "..Q.",
  ]);
});
