// What hints make of pencil marks, and what entries do to them.

import { CHAINED, changed, expect, PUZZLE, SOLUTION, test } from "../support/sudoku-board.js";

/** With a 4 pencilled in its second cell, complete marks would give a hidden single. */
const LATE = "9..6.13..837942561.163.7..21584362..7635298142941786536..7.5.3.379864125...2.37.6";

const engine = (page, name, ...input) =>
  page.evaluate(([call, input]) => ninequeens.sudoku[call](...input), [name, input]);
const marksOn = (board) =>
  board.element.evaluate(({ state }) => ninequeens.sudoku.decode(state).marks);

/** The words of each stage of a hint, up to Apply. */
async function stagesOf(board) {
  const texts = [];
  for (const [name, next] of [
    ["Hint", "Which technique?"],
    ["Which technique?", "Show me"],
    ["Show me", "Apply"],
  ]) {
    await board.press(name);
    await expect(board.button(next)).toBeVisible();
    texts.push(await board.status.textContent());
  }
  return texts;
}

for (const fills of [false, true]) {
  test(`a mark of one's own changes no hint${fills ? ", once the rest are filled in" : ""}`, async ({
    open,
    page,
  }) => {
    const board = await open({ puzzle: LATE, mode: "play" });
    const unmarked = await engine(page, "hint", LATE);
    await board.type(1, "p4p");
    const asComplete = await engine(page, "hint", { clues: LATE, marks: await marksOn(board) });
    expect([asComplete.techniqueId, unmarked.techniqueId === "hidden-single"]).toEqual([
      "hidden-single",
      false,
    ]);
    if (fills) {
      await board.press("Fill in marks");
      await expect(board.status).toContainText("may lack candidates");
    }
    const [first, , last] = await stagesOf(board);
    expect(first).toContain(unmarked.where);
    expect(last).toBe(`${unmarked.technique}. ${unmarked.text}`);
  });
}

test("nor does a mark in every cell, or an entry that was erased among the clues", async ({
  open,
  page,
}) => {
  let board = await open({ puzzle: LATE, mode: "play" });
  const { technique } = await engine(page, "hint", LATE);
  const { solution } = await engine(page, "solve", LATE);
  const marks = [...LATE].map((clue, cell) => (clue === "." ? [Number(solution[cell])] : []));
  const state = await engine(page, "encode", { clues: LATE, marks });
  await board.element.evaluate((element, state) => void Object.assign(element, { state }), state);
  expect((await stagesOf(board))[1]).toContain(technique);

  board = await open({ puzzle: LATE });
  for (const name of ["Play this one", "Fill in marks"]) await board.press(name);
  await board.type(1, "4");
  await board.choose("Edit the clues");
  await board.type(1, "0");
  await board.press("Play this one");
  expect((await stagesOf(board))[1]).toContain(technique);
});

test("a hint's first stage is the same, whether or not the true digit is marked", async ({
  open,
}) => {
  const [right, wrong] = [SOLUTION[0], "9"];
  const firstStage = async (prepare) => {
    const board = await open({ puzzle: PUZZLE, mode: "play" });
    await prepare(board);
    await board.press("Hint");
    await expect(board.button("Which technique?")).toBeVisible();
    return [await board.status.textContent(), await board.withPart("area")];
  };
  const toggle = (digit) => (board) => board.type(0, `p${digit}p`);
  const strikeOut = (digit) => (board) =>
    board.press("Fill in marks").then(() => toggle(digit)(board));
  expect(await firstStage(toggle(wrong))).toEqual(await firstStage(toggle(right)));
  expect(await firstStage(strikeOut(right))).toEqual(await firstStage(strikeOut(wrong)));
});

test("what is struck out of filled marks counts, after a reload too", async ({ open, page }) => {
  const attributes = { puzzle: LATE, mode: "play", "storage-key": "a" };
  let board = await open(attributes);
  await board.press("Fill in marks");
  const others = (await marksOn(board))[1].filter((digit) => digit !== 4);
  await board.type(1, `p${others.join("")}p`);
  await page.evaluate(() => sessionStorage.clear());
  board = await open(attributes);
  expect((await stagesOf(board))[2]).toMatch(/^Hidden single/);
});

test("hints always move on, however few marks the player keeps", async ({ open, page }) => {
  test.slow();
  const attributes = { puzzle: CHAINED, mode: "play", "storage-key": "a" };
  let board = await open(attributes);
  const steps = await engine(page, "explain", CHAINED);
  const last = steps.findIndex(({ links }) => links.length > 0) + 1;
  expect(
    steps.slice(0, last).filter(({ eliminations }) => eliminations.length).length,
  ).toBeGreaterThan(1);
  for (const { technique, text, eliminations } of steps.slice(0, last + 1)) {
    expect((await stagesOf(board))[2]).toBe(`${technique}. ${text}`);
    await board.press("Apply");
    if (eliminations.length === 0) continue;
    await board.choose("Erase all marks");
    board = await open(attributes);
  }
});

test("a wrong digit gives back the marks that it struck, however it goes", async ({
  open,
  page,
}) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.press("Fill in marks");
  const all = await marksOn(board);
  const wrong = all[0].find((digit) => digit !== Number(SOLUTION[0]));
  for (const remove of [
    () => page.keyboard.press("Delete"),
    () => board.press("Erase"),
    async () => {
      for (const name of ["Hint", "Show me", "Apply"]) await board.press(name);
    },
  ]) {
    await board.type(0, `${wrong}`);
    expect(await marksOn(board)).not.toEqual(all);
    await remove();
    await expect.poll(() => marksOn(board)).toEqual(all);
  }
  await board.type(0, `${wrong}${SOLUTION[0]}`);
  expect(await marksOn(board)).toEqual(
    await engine(page, "candidates", changed(PUZZLE, { 0: SOLUTION[0] })),
  );
});

test("marks that were filled in around a wrong digit are whole once it goes", async ({
  open,
  page,
}) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(0, "9");
  await board.press("Fill in marks");
  await board.type(0, "0");
  expect(await marksOn(board)).toEqual(await engine(page, "candidates", PUZZLE));
});

test("erasing gives back no mark that was never there, or that another digit rules out", async ({
  open,
}) => {
  const board = await open({ puzzle: PUZZLE, mode: "play" });
  await board.type(1, "p9p");
  await board.type(0, "9");
  await board.type(2, "9");
  await board.type(0, "0");
  expect(await marksOn(board)).toBeUndefined();
  await board.type(2, "0");
  expect(
    (await marksOn(board)).flatMap((digits, cell) => digits.map((digit) => [cell, digit])),
  ).toEqual([[1, 9]]);
});

test("a chain is followed link by link, on numbered rows and columns", async ({ open, page }) => {
  const board = await open({ mode: "play", puzzle: CHAINED });
  const steps = await engine(page, "explain", CHAINED);
  const at = steps.findIndex(({ technique }) => technique === "XY-chain");
  await board.element.evaluate(
    (element, [clues, earlier]) => {
      const { apply, candidates, encode } = ninequeens.sudoku;
      element.state = encode(
        earlier.reduce((puzzle, step) => apply(puzzle, step), { clues, marks: candidates(clues) }),
      );
    },
    [CHAINED, steps.slice(0, at)],
  );
  const numbers = board.element.locator("[part=coordinates]:visible");
  await expect(numbers).toHaveCount(0);
  const padBefore = await board.button("5").boundingBox();
  await stagesOf(board);
  await expect(numbers).toHaveText(["123456789", "123456789"]);
  expect(await board.button("5").boundingBox()).toEqual(padBefore);
  const [column, cell] = [
    await numbers.first().getByText("7").boundingBox(),
    await board.cell(6).boundingBox(),
  ];
  expect(Math.abs(column.x + column.width / 2 - cell.x - cell.width / 2)).toBeLessThan(2);

  const { links, text } = steps[at];
  const claim = ({ cell, digit }, holds) =>
    `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} is ${holds ? "" : "not "}${digit}`;
  await board.press("Link by link");
  for (const [index, { from, to, strong }] of links.entries()) {
    await expect(board.status).toContainText(
      `Link ${index + 1} of ${links.length}. If ${claim(from, !strong)}, then ${claim(to, strong)}`,
    );
    await expect(board.element.locator(".links :is(.strong, .weak)")).toHaveCount(index + 1);
    expect(await board.withPart("key")).toEqual(
      [...new Set([from.cell, to.cell])].sort((a, b) => a - b),
    );
    await board.press(index < links.length - 1 ? "Next link" : "Conclusion");
  }
  await expect(board.status).toContainText(text);
  await board.press("Apply");
  await expect(numbers).toHaveCount(0);
});
