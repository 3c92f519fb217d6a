// `<sudoku-board>` with variants: showing, checking, hints, and the add-on's absence.

import { EVERY_RULE } from "../support/every-rule.js";
import { PUZZLE } from "../support/sudoku-board.js";
import {
  drag,
  expect,
  FROZEN,
  KILLER,
  KILLER_SOLUTION,
  puzzleOn,
  test,
} from "../support/variant-board.js";

const puzzle = JSON.stringify(KILLER);

test("without the add-on it names the script, and shows the puzzle once that comes", async ({
  open,
  addVariants,
}) => {
  const board = await open({ puzzle });
  await expect(board.element.getByRole("alert")).toContainText("needs ninequeens-variants.js");
  await addVariants();
  await expect(board.status).toHaveText("Exactly one solution.");
  await expect(board.element.getByRole("alert")).toBeHidden();
  await expect(board.button("Undo")).toBeDisabled();
  expect(await board.value()).toBe(KILLER.clues);
});

test("a plain grid of another size names the script too, and a classic that was cut short does not", async ({
  open,
}) => {
  for (const [text, fault] of [
    [KILLER_SOLUTION, "needs ninequeens-variants.js"],
    [PUZZLE.slice(0, 36), "has 36 cells, not 81"],
  ]) {
    const board = await open({ puzzle: text });
    await expect(board.element.getByRole("alert")).toContainText(fault);
  }
});

test("each frozen link is kept whole, even without the add-on", async ({ open }) => {
  const board = await open();
  for (const { link, seconds } of FROZEN) {
    const state = await board.element.evaluate(
      (element, text) => Object.assign(element, { state: text }).state,
      link,
    );
    expect(state).toBe(link);
    expect(await board.element.evaluate(({ mode }) => mode)).toBe(
      seconds === undefined ? "solve" : "play",
    );
  }
  await expect(board.element.getByRole("alert")).toContainText("needs ninequeens-variants.js");
  await expect(board.element.locator("[data-rule]")).toHaveCount(0);
});

test("the screen and both pictures draw the same rules, and axe is content", async ({
  page,
  open,
  addVariants,
}) => {
  const board = await open({ mode: "view" });
  await addVariants();
  await page.evaluate(() => ninequeens.init());
  for (const variant of EVERY_RULE) {
    await board.load(JSON.stringify(variant));
    await expect(board.element.getByRole("group", { name: "Rules" })).toContainText(variant.name);
    const [onScreen, ...pictures] = await board.element.evaluate((element, variant) => {
      const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml");
      const roots = [
        element.shadowRoot,
        parsed(element.toSVG()),
        parsed(ninequeens.variants.toSVG(variant)),
      ];
      const markup = (group) => group.innerHTML.replaceAll(/ xmlns="[^"]+"|<\/\w+>|\/(?=>)/g, "");
      return roots.map((root) => [...root.querySelectorAll("[data-rule]")].map(markup));
    }, variant);
    expect(onScreen.length).toBeGreaterThan(7);
    expect(pictures).toEqual([onScreen, onScreen]);
  }
  await board.expectAccessible();
});

test("rules are listed and announced, and the setter's words stay text", async ({
  open,
  addVariants,
}) => {
  const words = {
    name: "<i>Tiny</i>",
    author: "Ann & Bo",
    text: "<img src=x>",
    notApplied: ["text"],
  };
  const board = await open({
    puzzle: JSON.stringify({ ...KILLER, ...words }).replace("&", "&amp;"),
    mode: "play",
  });
  await addVariants();
  const rules = board.element.getByRole("group", { name: "Rules" });
  await expect(rules.getByRole("listitem")).toHaveText([
    /box holds 1 to 4 once/,
    /^Digits in a cage/,
  ]);
  for (const text of [words.name, "by Ann & Bo", words.text, "not the setter's words"]) {
    await expect(rules).toContainText(text);
  }
  await expect(board.cell(1)).toHaveAccessibleName("Row 1, column 2, empty, 4 cage");
  await board.expectAccessible();
});

test("a broken rule is marked, a selection shows its sums, and Check finds the slip", async ({
  open,
  addVariants,
}) => {
  const board = await open({ puzzle, mode: "play" });
  await addVariants();
  await expect(board.status).toHaveText("16 cells to go.");
  const caption = board.element.locator("[part=caption]");
  await board.cell(0).click();
  await expect(caption).toContainText("9 = 2+3+4");
  await drag(board.element, [0, 1, 2]);
  await expect(caption.locator("[aria-live]")).toContainText("These 3 cells sum to 6–8");

  await board.type(1, "2");
  await expect.poll(() => board.withPart("clash")).toEqual([1]);
  await expect(board.element.locator("[data-rule='1'].broken").first()).toBeAttached();
  await board.press("Check");
  await expect(board.status).toHaveText("Your 2 in row 1, column 2 is wrong.");
  await board.press("Undo");
  await expect.poll(() => board.withPart("clash")).toEqual([]);
});

for (const [kind, rules, answer, buttons] of [
  ["one solution", KILLER.rules, "Your 2 in row 1, column 2 is wrong.", 1],
  ["several", KILLER.rules.slice(0, 1), /has several solutions/, 0],
]) {
  test(`Check, pressed before the verdict of ${kind}, waits for it`, async ({
    page,
    open,
    addVariants,
  }) => {
    const board = await open({ puzzle: JSON.stringify({ ...KILLER, rules }), mode: "play" });
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => Object.assign(globalThis, { release: resolve }));
      Worker.prototype.postMessage = function (...message) {
        released.then(() => postMessage.apply(this, message));
      };
    });
    await addVariants();
    await expect(board.status).toHaveText("16 cells to go.");
    await board.type(1, "2");
    await board.press("Check");
    await expect(board.status).toHaveText("Solving…");
    await page.evaluate("release()");
    await expect(board.status).toHaveText(answer);
    await expect(board.button("Check")).toHaveCount(buttons);
  });
}

test("in a game, `value` sets the entries and keeps the rules", async ({
  page,
  open,
  addVariants,
}) => {
  const board = await open({ puzzle, mode: "play" });
  await addVariants();
  await expect(board.status).toHaveText("16 cells to go.");
  await board.load(`${KILLER_SOLUTION.slice(0, -1)}.`);
  await board.type(15, KILLER_SOLUTION.at(-1));
  await expect(board.status).toContainText("Well done!");
  expect(await board.events("solved")).toEqual([{ solution: KILLER_SOLUTION }]);
  expect(await puzzleOn(page.locator("sudoku-board"))).toEqual({
    ...KILLER,
    entries: KILLER_SOLUTION,
  });
});

test("a saved game outlives a reload, even if the add-on comes late", async ({
  page,
  open,
  addVariants,
}) => {
  const board = await open({ puzzle, mode: "play", "storage-key": "test" });
  await addVariants();
  await expect(board.status).toHaveText("16 cells to go.");
  await board.type(0, "4");
  await page.reload();
  await expect(board.element.getByRole("alert")).toContainText("needs ninequeens-variants.js");
  await addVariants();
  await expect(board.status).toHaveText("15 cells to go.");
  await board.choose("My boards");
  await expect(board.element.locator("[part=saved-board]")).toHaveText([
    /4×4 Killer.*1 of 16 filled/,
  ]);
});

test("a contradiction can be followed link by link", async ({ page, open, addVariants }) => {
  const board = await open();
  await addVariants();
  await board.element.evaluate(async (element) => {
    const made = await ninequeens.variants.generate({
      kind: "jigsaw",
      size: 6,
      level: "expert",
      seed: 1,
    });
    element.value = JSON.stringify(made.puzzle);
  });
  await expect(board.status).toHaveText("Exactly one solution.");
  await board.choose("Walkthrough");
  await board.element
    .getByRole("button", { name: /Contradiction/ })
    .first()
    .click();
  await expect(board.status).toHaveText(/^Contradiction\. If r\dc\d is \d, then .* So r\dc\d can/);
  await board.press("Link by link");
  await expect(board.status).toHaveText(/^Link 1 of \d\. Suppose that r\dc\d is \d\.$/);
  await expect(page.locator(".struck").first()).toBeVisible();
});

test("a 16×16 takes letters, and fits a phone with keys that a finger can hit", async ({
  page,
  open,
  addVariants,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await open({
    puzzle: JSON.stringify({ size: 16, clues: "1".padEnd(256, ".") }),
    mode: "play",
  });
  await addVariants();
  await expect(board.cell(255)).toBeVisible();
  await board.type(1, "c");
  await board.cell(2).click();
  await board.press("G");
  expect((await board.value()).slice(0, 4)).toBe("1CG.");
  const key = await board.button("G").boundingBox();
  expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  await expect(board.button("Hint")).toBeInViewport();
  const before = await board.cell(2).boundingBox();
  await board.press("Zoom");
  await expect
    .poll(async () => (await board.cell(2).boundingBox()).width)
    .toBeGreaterThan(1.9 * before.width);
});
