import {
  CHAINED,
  changed,
  EMPTY,
  expect,
  PUZZLE,
  SOLUTION,
  test,
} from "../support/sudoku-board.js";

/** What the engine says, without the board. */
const engine = (page, name, puzzle) =>
  page.evaluate(([call, input]) => ninequeens.sudoku[call](input), [name, puzzle]);

const cellsOf = (marks) => [...new Set(marks.map(({ cell }) => cell))].sort((a, b) => a - b);

test("a hint tells where, then how, then what, and only Apply writes", async ({ open, page }) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  const step = await engine(page, "hint", PUZZLE);
  const [{ cell }] = step.placements;
  const after = changed(PUZZLE, { [cell]: SOLUTION[cell] });

  await board.press("Hint");
  await expect(board.status).toHaveText(step.where);
  expect(await board.withPart("area")).toHaveLength(9);
  expect(await board.withPart("area")).toContain(cell);
  await board.press("Which technique?");
  await expect(board.status).toContainText(step.technique);
  expect(await board.withPart("target")).toEqual([]);
  expect(await board.shown()).toBe(PUZZLE);
  await board.press("Show me");
  await expect(board.status).toContainText(step.text);
  expect(await board.withPart("target")).toEqual([cell]);
  expect([await board.shown(), await board.value()]).toEqual([after, PUZZLE]);
  await board.press("Apply");
  expect(await board.value()).toBe(after);
  await board.press("Undo");
  expect(await board.value()).toBe(PUZZLE);
});

test("a wrong entry comes first", async ({ open }) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(0, "9");
  await board.press("Hint");
  await expect(board.status).toContainText("entries is wrong");
  await board.press("Show me");
  await board.press("Apply");
  expect(await board.value()).toBe(PUZZLE);
});

test("H alone finishes a game, through a chain that is drawn", async ({ open, page }) => {
  const board = await open({ mode: "play" });
  const steps = await engine(page, "explain", CHAINED);
  const at = steps.findIndex(({ technique }) => technique === "XY-chain");
  const { links, eliminations, pattern } = steps[at];
  const startAfter = (taken) =>
    board.element.evaluate(
      (element, [clues, earlier]) => {
        const { apply, candidates, encode } = ninequeens.sudoku;
        const start = { clues, marks: candidates(clues) };
        element.state = encode(earlier.reduce((puzzle, step) => apply(puzzle, step), start));
      },
      [CHAINED, steps.slice(0, taken)],
    );
  const drawHint = async () => {
    for (const next of ["Which technique?", "Show me", "Apply"]) {
      await page.keyboard.press("h");
      await expect(board.button(next)).toBeVisible();
    }
  };

  await startAfter(at);
  await page.keyboard.press("Tab");
  await drawHint();
  await expect(board.element.locator(".links :is(.strong, .weak)")).toHaveCount(links.length);
  await expect(board.element.locator(".struck")).toHaveText(eliminations.map((m) => `${m.digit}`));
  expect(await board.withPart("key")).toEqual(cellsOf(pattern));
  await page.keyboard.press("Escape");
  await expect(board.element.locator(".links *")).toHaveCount(0);

  await startAfter(-1);
  await drawHint();
  await page.keyboard.press("h");
  const { solution } = await engine(page, "solve", CHAINED);
  expect(await board.events("solved")).toEqual([{ solution }]);
});

test("the walkthrough goes both ways, and leaves the board as it was", async ({ open, page }) => {
  const board = await open({ puzzle: CHAINED });
  const steps = await engine(page, "explain", CHAINED);
  await board.choose("Walkthrough");
  const rows = board.element.getByRole("listitem");
  await expect(rows).toHaveCount(steps.length);
  await expect(board.button("Next step")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board.status).toContainText(steps[1].text);

  const at = steps.findLastIndex(({ eliminations }) => eliminations.length > 0);
  await rows.nth(at + 1).click();
  await page.keyboard.press("ArrowUp");
  await expect(board.status).toContainText(steps[at].text);
  const placed = steps.slice(0, at).flatMap(({ placements }) => placements);
  const digits = Object.fromEntries(placed.map(({ cell, digit }) => [cell, digit]));
  expect(await board.shown()).toBe(changed(CHAINED, digits));
  expect(await board.withPart("target")).toEqual(cellsOf(steps[at].eliminations));

  await board.press("Last step");
  await expect.poll(board.shown).toBe((await engine(page, "solve", CHAINED)).solution);
  await page.keyboard.press("Escape");
  await expect.poll(board.shown).toBe(CHAINED);
  expect(await board.events("statechange")).toEqual([]);
});

test("a new puzzle has the level and symmetry asked for", async ({ open, page }) => {
  const board = await open();
  await board.press("New puzzle");
  await board.element.getByLabel("Symmetry").selectOption("Mirror");
  await board.press("Hard");
  await expect(board.status).toContainText("cells to go");
  const clues = await board.value();
  const { level, rating } = await engine(page, "rate", clues);
  expect(level).toBe("hard");
  await expect(board.element).toContainText(`Hard ${rating.toFixed(1)}`);
  const rows = clues.replace(/\d/g, "x").match(/.{9}/g);
  expect(rows.map((row) => [...row].reverse().join(""))).toEqual(rows);
  expect(await board.shown()).toBe(clues);
  await board.press("Undo");
  expect(await board.value()).toBe(EMPTY);
});

test("a game with no puzzle makes one, but not in place of a bad one", async ({ show, page }) => {
  await show(`<sudoku-board mode="play" puzzle="123"></sudoku-board>
    <sudoku-board mode="play" level="easy"></sudoku-board>`);
  const [bad, bare] = await page.locator("sudoku-board").all();
  await bare.scrollIntoViewIfNeeded();
  await expect(bare).toContainText(/Easy 1\.\d/);
  await expect(bad.getByRole("status")).toHaveText("There is no puzzle to play yet.");
});

test("each example is what its name says", async ({ open }) => {
  const board = await open();
  for (const [name, text] of Object.entries({
    "An easy one": /Easy \d/,
    "A hard one": /Hard \d/,
    "A diabolical one": /Diabolical \d/,
    "One with a typo": "is probably a",
    "One with several solutions": "3 solutions",
  })) {
    await board.choose("Examples", name);
    await expect(board.element).toContainText(text);
  }
});
