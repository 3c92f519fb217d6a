// Keys and taps do what they seem to, on any keyboard, and stay in the board.

import { nextFrame } from "../support/browser.js";
import { PUZZLE } from "../support/host.js";
import {
  choose,
  decoded,
  expect,
  expectValue,
  gridOf,
  paste,
  play,
  press,
  queensOf,
  read,
  reload,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";
import { changed, PUZZLE as OTHER } from "../support/sudoku-board.js";

test.use({ serviceWorkers: "block" });

/** A key as another layout or system reports it, which Playwright's keyboard can't. */
function strike(board, init) {
  return board.evaluate(({ shadowRoot }, init) => {
    const event = new KeyboardEvent("keydown", {
      ...init,
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    shadowRoot.activeElement.dispatchEvent(event);
  }, init);
}

test("typing on a fresh page of the site enters clues", async ({ page, visit }) => {
  await visit();
  await page.keyboard.type(" 53");
  await expectValue(sudokuOf(page), gridOf(".53"));
  await page.getByRole("link", { name: "Queens", exact: true }).click();
  await page.keyboard.type("1");
  await page.getByRole("link", { name: "Sudoku", exact: true }).click();
  await expect(sudokuOf(page)).toBeVisible();
  await page.keyboard.type("7");
  await expectValue(sudokuOf(page), gridOf(".537"));
});

test("a key hard on the heels of a click goes to the view that was chosen", async ({
  page,
  visit,
}) => {
  await visit();
  await page.evaluate(() => {
    for (const [view, key] of Object.entries({ queens: "1", embed: "2", sudoku: "7" })) {
      document.querySelector(`nav a[href="#${view}"]`).click();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await expectValue(sudokuOf(page), gridOf("7"));
});

test("after a reload, Space scrolls the site, and erases nothing", async ({ page, visit }) => {
  await visit();
  await play(page, PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  await reload(page);
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  await expectValue(sudokuOf(page), changed(PUZZLE, { 2: "4" }));
});

test("the site's other keys still scroll it and move about it", async ({ page, visit }) => {
  await visit();
  await page.keyboard.press("x");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Sudoku", exact: true })).toBeFocused();
  await page.keyboard.press("End");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(400);
  await page.keyboard.type("5");
  await expectValue(sudokuOf(page), gridOf(""));
});

for (const [name, act, left] of [
  ["Undo", (page) => press(page, "Undo"), "12.9"],
  ["Clear", (page) => press(page, "Clear"), ".9"],
]) {
  test(`after a click on ${name}, Space skips a cell`, async ({ page, visit }) => {
    await visit();
    await typeInto(sudokuOf(page), "123");
    await act(page);
    await page.keyboard.type(" 9");
    await expectValue(sudokuOf(page), gridOf(left));
  });
}

test("after a pick from the menu too, but a key leaves the focus on its button", async ({
  page,
  visit,
}) => {
  await visit();
  await play(page, PUZZLE);
  await choose(page, "Enter another puzzle");
  await page.keyboard.type(" 123");
  await page.getByRole("button", { name: "Undo" }).focus();
  await page.keyboard.type("  ");
  await expectValue(sudokuOf(page), gridOf(".1"));
});

test("in the walkthrough, the search and a hint, Space goes on and deletes nothing", async ({
  page,
  visit,
}) => {
  await visit();
  await paste(page, PUZZLE);
  const board = sudokuOf(page);
  for (const [begin, keys, text] of [
    [() => choose(page, "Walkthrough"), ["Space", "Delete", "Backspace", "7"], "2 of 51"],
    [() => choose(page, "Watch the search"), ["Space", "Delete", "7"], /Placements [1-9]/],
    [() => press(page, "Hint"), ["Space"], "The technique"],
  ]) {
    await begin();
    await expect(page.getByRole("button", { name: "Close" })).toBeVisible();
    await board.getByRole("gridcell").first().click();
    for (const key of keys) await page.keyboard.press(key);
    await expect(board).toContainText(text);
    await page.keyboard.press("Escape");
    await expectValue(board, PUZZLE);
  }
});

test("the pad's Erase takes back a slip, and then the cells before it", async ({ page, visit }) => {
  await visit();
  for (const name of ["1", "2", "Skip", "4", "Erase", "5"]) await press(page, name);
  await expectValue(sudokuOf(page), gridOf("12.5"));
  for (const name of ["Erase", "Erase", "Erase", "3"]) await press(page, name);
  await expectValue(sudokuOf(page), gridOf("13"));
  // Over clues that are there already, and on a cell that was picked.
  await typeInto(sudokuOf(page), "9");
  await press(page, "Erase");
  await expectValue(sudokuOf(page), gridOf(".3"));
  await typeInto(sudokuOf(page), "", 1);
  await press(page, "Erase");
  await expectValue(sudokuOf(page), gridOf(""));
});

test("digits work on AZERTY, and on the number pad with Shift", async ({ page, visit }) => {
  await visit();
  const board = sudokuOf(page);
  await typeInto(board, "");
  for (const init of [
    { key: "&", code: "Digit1" },
    { key: "é", code: "Digit2" },
    { key: "à", code: "Digit0" },
    { key: "3", code: "Digit3", shiftKey: true },
    { key: "-", code: "Digit6" },
    { key: "Home", code: "Numpad7", shiftKey: true },
    // Without Num Lock or Shift it is an arrow.
    { key: "ArrowRight", code: "Numpad6" },
    { key: "9", code: "Numpad9" },
  ])
    await strike(board, init);
  await expectValue(board, gridOf("12.367.9"));

  await play(page, PUZZLE);
  await typeInto(board, "", 2);
  for (const init of [
    { key: "End", code: "Numpad1", shiftKey: true },
    // As Windows reports Shift, and then as macOS does.
    { key: "ArrowDown", code: "Numpad2", modifierNumLock: true },
    { key: "4", code: "Numpad4", shiftKey: true },
  ])
    await strike(board, init);
  expect((await decoded(board)).marks[2]).toEqual([1, 2, 4]);
});

test("shortcuts work on a Russian layout", async ({ page, visit }) => {
  await visit();
  const board = sudokuOf(page);
  await play(page, PUZZLE);
  await typeInto(board, "4", 2);
  await strike(board, { key: "я", code: "KeyZ", ctrlKey: true });
  await expectValue(board, PUZZLE);
  await strike(board, { key: "н", code: "KeyY", ctrlKey: true });
  await expectValue(board, changed(PUZZLE, { 2: "4" }));
  await strike(board, { key: "з", code: "KeyP" });
  await expect(board.getByRole("status")).toContainText("pencil marks");
  await strike(board, { key: "р", code: "KeyH" });
  await expect(board.getByRole("status")).toContainText("Look at");

  await page.getByRole("link", { name: "Queens", exact: true }).click();
  const queens = queensOf(page);
  await queens.getByRole("gridcell").first().focus();
  await strike(queens, { key: "и", code: "KeyB" });
  expect(await read(queens, "blocked")).toEqual([[0, 0]]);
  await strike(queens, { key: "я", code: "KeyZ", ctrlKey: true });
  expect(await read(queens, "blocked")).toEqual([]);
});

test("a host hears only the keys that a board has no use for", async ({ page, show }) => {
  await show(
    `<sudoku-board mode="play" puzzle="${PUZZLE}"></sudoku-board><queens-board></queens-board>`,
  );
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => heard.push(key));
  });
  const pressAll = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await typeInto(sudokuOf(page), "", 2);
  await pressAll("p . 4 ArrowLeft ArrowRight Space Backspace");
  await sudokuOf(page).getByRole("button", { name: "More" }).focus();
  await pressAll("Enter ArrowDown Space");
  await choose(sudokuOf(page), "Paste or open");
  await sudokuOf(page).getByRole("textbox").focus();
  await pressAll("p n ArrowLeft .");
  await queensOf(page).getByRole("slider").focus();
  await pressAll("ArrowRight");
  await expect(queensOf(page).getByRole("gridcell")).toHaveCount(81);
  await queensOf(page).getByRole("gridcell").first().focus();
  await pressAll("ArrowRight p s");
  expect(await page.evaluate("heard")).toEqual(["s", "s", "s"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  async function centreOf(page, name) {
    const { x, y, width, height } = await page
      .getByRole("button", { name, exact: true })
      .boundingBox();
    return [x + width / 2, y + height / 2];
  }

  for (const level of ["Easy", "Expert"]) {
    test(`a double tap on ${level} only starts the game`, async ({ page, visit }) => {
      await visit();
      await page.getByRole("button", { name: "New puzzle" }).tap();
      const place = await centreOf(page, level);
      // Both taps are within the page, where no slow machine can draw them apart.
      await sudokuOf(page).evaluate(async ({ shadowRoot }, [clientX, clientY]) => {
        // A puzzle that came before the next frame would get the focus, and so a selected cell.
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
          requestAnimationFrame(() => postMessage.apply(this, message));
        };
        const tap = () => {
          const event = new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true });
          Object.defineProperty(event, "timeStamp", { value: 1e9 });
          shadowRoot.elementFromPoint(clientX, clientY).dispatchEvent(event);
        };
        tap();
        await new Promise(requestAnimationFrame);
        tap();
        while (!shadowRoot.textContent.includes("cells to go"))
          await new Promise(requestAnimationFrame);
        tap();
      }, place);
      await expect(sudokuOf(page).locator("[part~=caption]")).toContainText(level);
      await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
      await expect(sudokuOf(page).locator("[part~=entry], [part~=selected]")).toHaveCount(0);
    });
  }

  test("a double tap gives no more of a hint than one, and opens no spoiler", async ({
    page,
    visit,
  }) => {
    await visit();
    await play(page, PUZZLE);
    await page.getByRole("button", { name: "Hint" }).tap();
    // The clock stands still, so that no slow machine can draw the taps apart.
    const doubleTap = async (place) => {
      await page.evaluate(() =>
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0, configurable: true }),
      );
      await page.touchscreen.tap(...place);
      await nextFrame(page);
      await page.touchscreen.tap(...place);
    };
    await doubleTap(await centreOf(page, "Which technique?"));
    await expect(page.getByRole("button", { name: "Show me" })).toBeVisible();
    await page.keyboard.press("Escape");
    await page.setViewportSize({ width: 667, height: 375 });
    await page.getByRole("button", { name: "More" }).tap();
    const stuck = page.getByRole("menuitem", { name: "I'm stuck" });
    await stuck.scrollIntoViewIfNeeded();
    const { x, y } = await stuck.boundingBox();
    await doubleTap([x + 20, y + 20]);
    await expect(page.getByRole("menuitem", { name: "Show the solution" })).toBeVisible();
  });

  test("Hint stays under the finger, and a tap on a cell brings the pad back", async ({
    page,
    visit,
  }) => {
    await visit();
    await play(page, PUZZLE);
    await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
    const place = await centreOf(page, "Hint");
    await page.touchscreen.tap(...place);
    await expect(page.getByRole("button", { name: "Which technique?" })).toBeVisible();
    await page.touchscreen.tap(...place);
    await expect(page.getByRole("button", { name: "Show me" })).toBeVisible();
    await sudokuOf(page).getByRole("gridcell").nth(2).tap();
    await page.getByRole("button", { name: "4", exact: true }).tap();
    await expectValue(sudokuOf(page), changed(PUZZLE, { 2: "4" }));
  });

  test("Next stays under the finger through a collection, whatever the verdicts", async ({
    page,
    visit,
  }) => {
    await visit();
    const puzzles = [
      PUZZLE,
      changed(PUZZLE, { 0: "3", 1: "5" }),
      PUZZLE.slice(1),
      changed(OTHER, { 51: "." }),
      OTHER,
    ];
    await paste(page, puzzles.join("\n"));
    await expect(page.getByRole("button", { name: "Next puzzle" })).toBeInViewport();
    const place = await centreOf(page, "Next puzzle");
    for (const verdict of ["may be", "80 cells", "2 solutions", "Exactly one"]) {
      await page.touchscreen.tap(...place);
      await expect(sudokuOf(page).getByRole("status")).toContainText(verdict);
      expect(await centreOf(page, "Next puzzle")).toEqual(place);
    }
  });
});
