import { allLayouts, expect, isPeaceful, test } from "../support/queens-board.js";

const EIGHT = allLayouts(8);

test("it opens on the first layout, and steps both ways", async ({ open }) => {
  const board = await open();
  await expect(board.status).toHaveText("Layout 1 of 92");
  await expect(board.button("Previous layout")).toBeDisabled();
  await board.press("Next layout");
  await board.press("Next layout");
  await expect(board.status).toHaveText("Layout 3 of 92");
  await board.press("Previous layout");
  await board.expectValue(EIGHT[1]);
  await expect(board.square(1, EIGHT[1][1])).toHaveAccessibleName(/, queen$/);
  await board.press("Random layout");
  await expect.poll(() => board.read("layout")).not.toBe(2);
  await board.expectValue(EIGHT[(await board.read("layout")) - 1]);
});

test("the slider runs from 1 to 32, and says where no layout exists", async ({ open }) => {
  const board = await open({ n: 4 });
  await expect(board.status).toContainText("Layout 1 of 2 Symmetric under a quarter turn");
  await board.slider.press("ArrowLeft");
  await expect(board.status).toContainText("No layout exists");
  expect(await board.read("value")).toBeNull();
  await board.slider.press("Home");
  await board.expectValue([0]);
  await board.slider.fill("24");
  await expect(board.status).toContainText("Published total: 227,514,171,973,736.");
  await expect(board.button("Count")).toBeHidden();
  const first = await board.read("value");
  await board.press("Next layout");
  await expect(board.status).toContainText("Layout 2");
  expect(isPeaceful(await board.read("value"))).toBe(true);
  await board.press("Previous layout");
  await board.expectValue(first);
  await board.slider.press("End");
  await expect(board.element.getByRole("gridcell")).toHaveCount(32 * 32);
});

test("pointing at a queen, or focusing her, shows her attacks", async ({ open, page }) => {
  const board = await open({ n: 4 });
  const attacked = async () => (await board.part("attacks").getAttribute("d"))?.match(/M/g).length;
  await board.square(0, 1).hover();
  await expect.poll(attacked).toBe(9);
  await page.mouse.move(0, 0);
  await expect.poll(attacked).toBeUndefined();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect.poll(attacked).toBe(9);
});

test("a long count waits to be asked, tells the time left, and stops", async ({ open }) => {
  const board = await open({ n: 21 });
  await board.press("Count");
  await expect(board.part("hint")).toHaveText(/Counting: \d+%\. About .+ left\./);
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await board.expectAccessible(".verdict");
  await board.press("Next layout");
  await expect(board.status).toHaveText("Layout 2");
  await board.press("Stop");
  await expect(board.button("Count")).toBeFocused();
  await expect(board.element.getByRole("progressbar")).toBeHidden();
});

test("a drag during a count shows no late answer, and is one undo", async ({ open, page }) => {
  const board = await open({ n: 20 });
  await board.press("Count");
  await board.element.evaluate((element) => {
    globalThis.seen = new Set();
    const status = element.shadowRoot.querySelector("[role=status]");
    const note = () => seen.add(`${element.n}: ${status.textContent}`);
    new MutationObserver(note).observe(status, { childList: true, subtree: true });
  });
  const { x, y, width, height } = await board.slider.boundingBox();
  await page.mouse.move(x + width * 0.6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + height / 2, { steps: 12 });
  await page.mouse.up();
  const totals = { 9: "352", 10: "724", 11: "2,680", 12: "14,200", 13: "73,712", 14: "365,596" };
  Object.assign(totals, { 15: "2,279,184", 16: "14,772,512", 17: "95,815,104" });
  await expect(board.status).toHaveText(`Layout 1 of ${totals[await board.read("n")]}`);
  for (const line of await page.evaluate(() => [...seen])) {
    const [, n, total] = line.match(/^(\d+): Layout 1 of ([\d,]+)/) ?? [];
    expect(total, line).toBe(totals[n]);
  }
  await board.choose("Undo");
  expect(await board.read("n")).toBe(20);
});

test("any layout is reached by its number, or from the gallery", async ({ open, page }) => {
  const board = await open();
  await board.press("Gallery");
  await board.enter("Layout number", 57);
  await board.expectValue(EIGHT[56]);
  await board.enter("Layout number", 93);
  await expect(board.status).toHaveText("Layout 57 of 92 No layout has that number.");
  await board.press("Last layout");
  await board.expectValue(EIGHT[91]);
  await board.element.getByRole("option", { name: "90", exact: true }).click();
  await board.expectValue(EIGHT[89]);
  await page.keyboard.press("ArrowLeft");
  await board.expectValue(EIGHT[88]);
  await board.element.getByRole("slider", { name: "Scrub" }).fill("40");
  await board.expectValue(EIGHT[39]);
  await board.press("First layout");
  await board.expectValue(EIGHT[0]);
  await page.keyboard.press("Escape");
  await expect(board.part("panel")).toBeHidden();
  await expect(board.button("Gallery")).toBeFocused();
});

test("the gallery scrolls past any element's height, to the last layout", async ({ open }) => {
  // The list of these is some 80 million pixels high.
  const board = await open({ n: 15 });
  const first = await board.read("value");
  await board.press("Gallery");
  const gallery = board.element.getByRole("listbox");
  await expect(gallery.getByRole("option").first()).toHaveText("1");
  await gallery.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  const last = gallery.getByRole("option", { name: "2,279,184" });
  await expect(last.locator("path").last()).toHaveAttribute("d", /^M14\.5 0\.5/);
  expect(await gallery.getByRole("option").count()).toBeLessThan(50);
  await last.click();
  await board.expectValue(first.map((column) => 14 - column));
  await expect(board.status).toHaveText("Layout 2,279,184 of 2,279,184");
});

test("distinct layouts are one of each family, and refuse pins", async ({ open }) => {
  const board = await open();
  await board.choose("Distinct layouts only");
  await expect(board.status).toHaveText("Distinct layout 1 of 12");
  await board.square(3, 3).click();
  await expect(board.status).toContainText("don't go with pins or blocks");
  expect(await board.read("pinned")).toEqual([]);
  await board.choose("Flip left to right");
  await expect(board.status).toHaveText("A turn or flip of a distinct layout");
});

test("turning and flipping move the pins too, and renumber the layout", async ({ open }) => {
  const board = await open();
  const turned = EIGHT[0].map((_, row) => 7 - EIGHT[0].indexOf(row));
  await board.choose("Turn clockwise");
  await board.expectValue(turned);
  const number = EIGHT.map(String).indexOf(`${turned}`) + 1;
  await expect(board.status).toHaveText(`Layout ${number} of 92`);
  await board.square(0, 7).click();
  await board.choose("Flip left to right");
  await board.expectValue(turned.map((column) => 7 - column));
  expect(await board.read("pinned")).toEqual([[0, 0]]);
});

test("the textbook search steps forward and back, and plays to its end", async ({ open }) => {
  const board = await open({ n: 6 });
  await board.choose("Watch the search");
  const panel = board.part("panel");
  await board.press("Step forward");
  await board.press("Step forward");
  await expect(panel).toContainText(
    "Row 2, column 1 is refused: the queen in row 1 has that column.",
  );
  await expect(panel.locator("[aria-current]")).toContainText("if in columns");
  await expect(board.square(1, 0)).toHaveAccessibleName(/under trial/);
  await board.press("Step forward");
  await expect(panel).toContainText("falling diagonal");
  await board.press("Step forward");
  await expect(panel).toContainText("Placements 2 · Backtracks 0");
  await expect(panel.getByRole("img", { name: "Taken in columns: 1, 3" })).toBeVisible();
  await board.press("Step back");
  await expect(panel.getByRole("img").first()).toHaveAccessibleName("Taken in columns: 1");
  await panel.getByRole("slider").press("End");
  await board.press("Play");
  await expect(panel).toContainText("Layouts in all: 4.");
  await expect(panel).toContainText(/the textbook search takes .+, and the fast engine \d/);
  await board.press("Close");
  await expect(board.status).toContainText("Layout 1 of 4");
});

test("after a turn, Next goes on through the distinct layouts", async ({ open }) => {
  const board = await open();
  await board.choose("Distinct layouts only");
  await board.choose("Turn clockwise");
  await board.press("Next layout");
  await expect(board.status).toContainText("2 of 12");
});

test("a queen slides along her row to the next layout", async ({ open }) => {
  const board = await open({ n: 4 });
  await board.expectValue([1, 3, 0, 2]);
  const queen = board.part("queen").first();
  await queen.evaluate((piece) => {
    piece.addEventListener("transitionend", () => piece.setAttribute("data-slid", ""));
  });
  await board.press("Next layout");
  await expect(queen).toHaveAttribute("data-slid");
  await expect(queen).toHaveCSS("transform", "matrix(1, 0, 0, 1, 200, 0)");
});

test("a long walk to a numbered layout pauses, and offers to go on", async ({ open, page }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  const board = await open({ n: 32, layout: 1000 });
  await expect(board.status).toContainText("No layout found yet", {
    timeout: 15_000,
  });
  await board.press("Keep looking");
  await expect(board.status).toContainText("Looking for a layout");
});
