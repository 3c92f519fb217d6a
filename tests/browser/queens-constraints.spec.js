import { nextFrame } from "../support/browser.js";
import { allLayouts, expect, isPeaceful, test } from "../support/queens-board.js";

const EIGHT = allLayouts(8);

test("pins and blocks narrow the layouts, by click", async ({ open }) => {
  const board = await open();
  const left = EIGHT.filter((layout) => layout[0] === 3 && layout[1] !== 1);
  await board.square(0, 3).click();
  await board.press("Block");
  await board.square(1, 1).click();
  await expect(board.status).toContainText(`Layout 1 of ${left.length}`);
  await board.press("Next layout");
  await board.expectValue(left[1]);
  await expect(board.square(0, 3)).toHaveAccessibleName("Row 1, column 4, pinned queen");
  await expect(board.square(1, 1)).toHaveAccessibleName("Row 2, column 2, blocked");
  await expect(board.square(4, 7)).toHaveAccessibleName("Row 5, column 8, attacked");
  await board.press("Clear");
  await expect(board.status).toContainText(`Layout ${EIGHT.indexOf(left[1]) + 1} of 92`);
});

test("the keyboard pins, blocks, erases and undoes, in one tab stop", async ({ open, page }) => {
  const board = await open();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Tab ArrowDown Enter End b");
  expect([await board.read("pinned"), await board.read("blocked")]).toEqual([[[1, 0]], [[1, 7]]]);
  await type("Delete");
  expect(await board.read("blocked")).toEqual([]);
  await type("Control+z");
  expect(await board.read("blocked")).toEqual([[1, 7]]);
  await type("Tab");
  await expect(board.slider).toBeFocused();
  await type("Shift+Tab");
  await expect(board.square(1, 7)).toBeFocused();
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finger pins and unpins, and the board stays put", async ({ open }) => {
    const board = await open();
    const places = () =>
      Promise.all([board.part("board"), board.part("primary")].map((each) => each.boundingBox()));
    const before = await places();
    await board.square(2, 2).tap();
    await board.square(5, 5).tap();
    await expect(board.status).toContainText("attack each other");
    expect(await places()).toEqual(before);
    await board.square(2, 2).tap();
    expect(await board.read("pinned")).toEqual([[5, 5]]);
  });
});

for (const [attributes, reason] of [
  [{ pinned: "0,0 3,3" }, "row 1, column 1 and row 4, column 4 attack each other"],
  [{ pinned: "2,5", blocked: "2,5" }, "row 3, column 6 is pinned on a blocked square"],
  [{ n: 4, pinned: "0,0" }, "leave no way to place all 4 queens"],
]) {
  test(`it says why no layout is left: ${reason}`, async ({ open }) => {
    const board = await open(attributes);
    await expect(board.status).toContainText("No layout exists");
    await expect(board.status).toContainText(reason);
    expect(await board.read("value")).toBeNull();
  });
}

test("the heat map counts the remaining layouts on each square", async ({ open }) => {
  const board = await open({ pinned: "0,3" });
  await board.press("Heat map");
  const left = EIGHT.filter((layout) => layout[0] === 3);
  for (let column = 0; column < 8; column++) {
    const count = left.filter((layout) => layout[5] === column).length;
    const name = new RegExp(`in ${count} of ${left.length} layouts$`);
    await expect(board.square(5, column)).toHaveAccessibleName(name);
  }
  await board.slider.fill("20");
  await expect(board.part("hint")).toContainText("The heat map appears once");
  await expect(board.part("heat")).toHaveCount(0);
});

test("the heat map abbreviates large counts in the board's language", async ({ open }) => {
  for (const [lang, abbreviated] of [
    ["ja", /^\d\.\d万$/],
    ["not a tag", /^\d\dK$/],
  ]) {
    const board = await open({ n: 14, lang });
    await board.press("Heat map");
    await expect(board.square(0, 6)).toHaveAttribute("data-heat", abbreviated);
  }
});

test("placing by hand gets hints, and the finish is noticed", async ({ open }) => {
  const board = await open({ n: 4 });
  await board.choose("Place the queens yourself");
  await expect(board.status).toContainText("0 of 4 queens placed");
  await expect(board.part("queen")).toHaveCount(0);
  await board.press("Heat map");
  await board.square(0, 0).click();
  await expect(board.status).toContainText("No layout is left from here.");
  await board.square(0, 0).click();
  for (const [row, column] of [2, 0, 3, 1].entries()) await board.square(row, column).click();
  await expect(board.status).toContainText("Solved!");
  await board.expectValue([2, 0, 3, 1]);
  await board.press("Start again");
  await board.square(0, 1).click();
  await board.press("Complete it for me");
  await board.expectValue([1, 3, 0, 2]);
});

test("a large board is completed around its pins and blocks", async ({ open, page }) => {
  const board = await open({ n: 200, pinned: "0,0 7,100", blocked: "1,2" });
  await expect(board.status).toContainText("A layout of 200 queens");
  await board.element.getByRole("gridcell").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("p");
  const [, , [row, column]] = await board.read("pinned");
  await expect.poll(async () => (await board.read("value"))?.[row]).toBe(column);
  const layout = await board.read("value");
  expect([row, layout[0], layout[7], isPeaceful(layout)]).toEqual([199, 0, 100, true]);
  expect(layout[1]).not.toBe(2);
});

test("a million queens are drawn, and can be zoomed and panned", async ({ open, page }) => {
  const board = await open();
  await board.enter("Any size", 1_000_001);
  await expect(board.status).toContainText("from 1 to 1,000,000");
  await board.enter("Any size", 1_000_000);
  await expect(board.status).toContainText("A layout of 1,000,000 queens");
  // The canvas is painted a frame later, once it knows its size.
  await nextFrame(page);
  const picture = () => board.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  const cursor = board.element.getByRole("gridcell");
  await cursor.focus();
  await page.keyboard.type("+".repeat(11));
  await expect(board.button("Zoom in")).toBeDisabled();
  await expect(cursor).toHaveAccessibleName(/, queen$/);
  const close = await picture();
  expect(close).not.toBe(whole);

  const { x, y } = await board.part("board").boundingBox();
  await page.mouse.move(x + 300, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await picture()) === close).toBe(false);
  await board.press("Show the whole board");
  await expect.poll(async () => (await picture()) === whole).toBe(true);

  const layout = JSON.parse(await board.download("Column list"));
  expect([layout.length, isPeaceful(layout)]).toEqual([1_000_000, true]);
  await board.choose("Download as");
  const items = board.element.getByRole("menuitem");
  await expect(items).toHaveText(["Back", "Column list", /^Above 1,000 queens/]);
});

test("the state of a board that is placed by hand keeps the layout hidden", async ({ open }) => {
  const board = await open();
  await board.choose("Place the queens yourself");
  await board.square(0, 0).click();
  const state = await board.read("state");
  await board.slider.fill("9");
  await expect(board.element).toContainText("Your attempt is kept");
  const other = await open();
  await other.element.evaluate(
    (element, text) => Object.assign(element, { state: text }) && null,
    state,
  );
  await expect(other.part("queen")).toHaveCount(1);
  await other.expectValue(null);
});
