// However the visitor comes to another puzzle, their game stays within reach.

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
  ready,
  reload,
  savedGrids,
  savedOn,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";
import { changed, PUZZLE as OTHER } from "../support/sudoku-board.js";

test.use({ serviceWorkers: "block" });

const PLAYED = changed(PUZZLE, { 2: "4", 3: "6" });

async function playHalf(page) {
  await play(page, PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  await typeInto(sudokuOf(page), "6", 3);
}

const set = (page, properties) =>
  sudokuOf(page).evaluate((board, each) => void Object.assign(board, each), properties);

const ROUTES = {
  async "a new game"(page) {
    await press(page, "New puzzle");
    await press(page, "Easy");
  },
  "Enter another": (page) => choose(page, "Enter another puzzle"),
  "Start again": (page) => choose(page, "Start again"),
  "a pasted puzzle": (page) => paste(page, OTHER),
  "a pasted link": async (page) =>
    paste(
      page,
      await page.evaluate(
        (clues) => `https://example.org/#${ninequeens.sudoku.encode(clues)}`,
        OTHER,
      ),
    ),
  "a link in the address": (page) =>
    page.evaluate((clues) => {
      location.hash = ninequeens.sudoku.encode(clues);
    }, OTHER),
  "a paste of several, of which the first is broken": (page) =>
    paste(page, [OTHER.slice(1), OTHER, OTHER].join("\n")),
  async "a collection that is closed again"(page) {
    await paste(page, [OTHER, changed(OTHER, { 0: "2" })].join("\n"));
    await press(page, "Next puzzle");
    await page
      .getByRole("group", { name: "Collection" })
      .getByRole("button", { name: "Close" })
      .click();
  },
  "the value property": (page) => set(page, { value: OTHER }),
  "a value that drops the entries": (page) => set(page, { value: PUZZLE }),
  "the puzzle attribute": (page) => set(page, { puzzle: OTHER }),
  "the state property": (page) => play(page, OTHER),
};

for (const [route, leave] of Object.entries(ROUTES)) {
  test(`after ${route} and a reload, the game is in My boards`, async ({ page, visit }) => {
    await visit();
    await playHalf(page);
    await leave(page);
    await expect.poll(() => read(sudokuOf(page), "value")).not.toBe(PLAYED);
    await reload(page);
    expect((await savedGrids(page)).filter((grid) => grid === PLAYED)).toHaveLength(1);
    await choose(page, "My boards");
    await page.getByRole("button", { name: /2 of 51 filled/ }).click();
    await expectValue(sudokuOf(page), PLAYED);
    expect(await read(sudokuOf(page), "mode")).toBe("play");
  });
}

test("Undo and Redo go on after a reload, a move at a time", async ({ page, visit }) => {
  await visit();
  await playHalf(page);
  await typeInto(sudokuOf(page), "8", 5);
  await press(page, "Undo");
  await reload(page);
  await press(page, "Undo");
  await expectValue(sudokuOf(page), changed(PUZZLE, { 2: "4" }));
  expect(await savedGrids(page)).toEqual([changed(PUZZLE, { 2: "4" })]);
  await press(page, "Redo");
  await press(page, "Redo");
  await expectValue(sudokuOf(page), changed(PLAYED, { 5: "8" }));
});

test("undoing a whole game, and typing over what was before it, keeps the game", async ({
  page,
  visit,
}) => {
  await visit();
  await playHalf(page);
  for (let move = 0; move < 3; move++) await press(page, "Undo");
  await typeInto(sudokuOf(page), "9");
  expect(await savedGrids(page)).toEqual([gridOf("9"), PLAYED]);
});

test("so does undoing all of it, and starting another", async ({ page, visit }) => {
  await visit();
  await playHalf(page);
  for (let move = 0; move < 2; move++) await press(page, "Undo");
  await play(page, OTHER);
  expect(await savedGrids(page)).toEqual([OTHER, PLAYED]);
});

test("an erasure that was undone does not replace the saved game", async ({ page, visit }) => {
  await visit();
  await play(page, { clues: PUZZLE, entries: gridOf("..46") });
  await typeInto(sudokuOf(page), "0", 2);
  for (let move = 0; move < 2; move++) await press(page, "Undo");
  await typeInto(sudokuOf(page), "9");
  expect(await savedGrids(page)).toContain(PLAYED);
});

test("going back past a game's start and on again leaves one game", async ({ page, visit }) => {
  await visit();
  await playHalf(page);
  for (const name of ["Undo", "Redo"]) for (let move = 0; move < 3; move++) await press(page, name);
  await typeInto(sudokuOf(page), "8", 5);
  expect(await savedGrids(page)).toEqual([changed(PLAYED, { 5: "8" })]);
});

test("a guess is still a guess when its board comes back through state", async ({
  page,
  visit,
}) => {
  await visit();
  await paste(page, changed(OTHER, { 51: "." }));
  await press(page, "Settle it");
  await play(page, PUZZLE);
  await sudokuOf(page).evaluate(
    (board) => void Object.assign(board, { state: board.savedBoards[1] }),
  );
  await expect(sudokuOf(page).getByRole("status")).toContainText("is a guess");
});

test("an edit that was undone in a collection stays undone", async ({ page, visit }) => {
  await visit();
  await paste(page, `${PUZZLE}\n${OTHER}`);
  await expectValue(sudokuOf(page), PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  for (const name of ["Undo", "Next puzzle", "Previous puzzle"]) await press(page, name);
  await expectValue(sudokuOf(page), PUZZLE);
});

test("the pins of a host's markup are not the visitor's work", async ({ page, show }) => {
  const markup = '<queens-board storage-key="a" pinned="0,0"></queens-board>';
  await show(markup);
  await queensOf(page).getByRole("gridcell").nth(12).click();
  await show(markup);
  expect(await savedOn(queensOf(page))).toMatchObject([
    {
      pinned: [
        [0, 0],
        [1, 4],
      ],
    },
  ]);
});

test("typing today's puzzle over yesterday's keeps both", async ({ page, visit }) => {
  await visit();
  await page.keyboard.type(PUZZLE);
  await reload(page);
  await typeInto(sudokuOf(page), OTHER);
  expect(await savedGrids(page)).toEqual([OTHER, PUZZLE]);
});

test("a host's next puzzle is shown, and the game on its last is kept", async ({ page, show }) => {
  const visit = (puzzle) =>
    show(`<sudoku-board mode="play" storage-key="a" puzzle="${puzzle}"></sudoku-board>`);
  await visit(PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  await visit(OTHER);
  await expectValue(sudokuOf(page), OTHER);
  await typeInto(sudokuOf(page), "2");
  await visit(OTHER);
  await expectValue(sudokuOf(page), changed(OTHER, { 0: "2" }));
  expect(await savedGrids(page)).toEqual([changed(OTHER, { 0: "2" }), changed(PUZZLE, { 2: "4" })]);
});

test("a broken line of a collection can be mended in its text", async ({ page, visit }) => {
  await visit();
  await paste(page, `${PUZZLE.slice(0, 80)}\n${OTHER}`);
  await press(page, "Mend the text");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("9");
  await press(page, "Load");
  await expectValue(sudokuOf(page), PUZZLE);
});

test("a second tab has nothing to undo, and its next puzzle leaves the game", async ({
  page,
  context,
  visit,
}) => {
  await visit();
  await playHalf(page);
  await page.close();
  const second = await context.newPage();
  await visit("", second);
  await expectValue(sudokuOf(second), PLAYED);
  await expect(second.getByRole("button", { name: "Undo" })).toBeDisabled();
  await play(second, OTHER);
  expect(await savedGrids(second)).toEqual([OTHER, PLAYED]);
});

test("a tab that only looked on brings back no stale copy", async ({ page, context, visit }) => {
  await visit();
  await playHalf(page);
  const second = await context.newPage();
  await visit("", second);
  await typeInto(sudokuOf(page), "8", 5);
  await expect(second.getByRole("timer")).toHaveText("0:02");
  await reload(second);
  expect(await savedGrids(second)).toEqual([changed(PLAYED, { 5: "8" })]);
});

test("a game that passes through another's position leaves that one", async ({ page, visit }) => {
  await visit();
  await playHalf(page);
  await choose(page, "Start again");
  for (const [digit, cell] of [
    ["4", 2],
    ["6", 3],
    ["8", 5],
  ])
    await typeInto(sudokuOf(page), digit, cell);
  expect(await savedGrids(page)).toEqual([changed(PLAYED, { 5: "8" }), PLAYED]);
});

test("what is typed before the engine is ready is kept beside the saved game", async ({
  page,
  visit,
}) => {
  await visit();
  await playHalf(page);
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const go = new Promise((resolve) => Object.assign(globalThis, { go: resolve }));
    WebAssembly.compile = (bytes) => go.then(() => compile(bytes));
  });
  await page.reload();
  await typeInto(sudokuOf(page), "78");
  await page.evaluate("go()");
  await ready(page);
  await expectValue(sudokuOf(page), PLAYED);
  expect(await savedGrids(page)).toContain(gridOf("78"));
});

test("settings and a pause survive a reload", async ({ page, visit }) => {
  await visit();
  await press(page, "New puzzle");
  await page.getByLabel("Symmetry").selectOption("Mirror");
  await press(page, "Easy");
  await expect(sudokuOf(page).getByRole("status")).toContainText("cells to go");
  await play(page, PUZZLE);
  await choose(page, "Check as you go");
  await typeInto(sudokuOf(page), "1p", 2);
  await press(page, "Pause");
  await reload(page);
  await press(page, "Resume");
  await expect(sudokuOf(page).getByRole("status")).toContainText("row 1, column 3 is wrong.");
  await expect(page.getByRole("button", { name: "Pencil marks" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await press(page, "New puzzle");
  await expect(page.getByLabel("Symmetry")).toHaveValue("mirror");
  await expect(sudokuOf(page).locator("[part~=panel] [part~=primary]")).toHaveText("Easy");
});

const TYPO = changed(OTHER, { 43: "7" });

for (const [kind, give] of Object.entries({
  text: (page, text) => paste(page, text),
  async "a UTF-16 file"(page, text) {
    await choose(page, "Paste or open");
    const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
    await sudokuOf(page)
      .locator("input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  },
})) {
  test(`a collection from ${kind} reopens, with its repairs`, async ({ page, visit }) => {
    await visit();
    await give(page, [PUZZLE, TYPO, `${PLAYED} Café`].join("\n"));
    await press(page, "Next puzzle");
    await press(page, "Make it a 4");
    await press(page, "Next puzzle");
    await reload(page);
    await expect(page.getByRole("spinbutton", { name: "Puzzle number" })).toHaveValue("3");
    await expect(page.getByRole("list", { name: "Puzzles" })).toContainText(/Line 2Changed.*Café/);
    await expect(page.getByText("without your changes")).toBeVisible();
    await press(page, "Previous puzzle");
    await expectValue(sudokuOf(page), OTHER);
    // The puzzles that were only stepped past are not kept.
    expect(await savedGrids(page)).toEqual([OTHER]);

    await press(page, "Close");
    await reload(page);
    await expect(page.getByRole("group", { name: "Collection" })).toBeHidden();
  });
}

test("a collection that is too large to reopen says where its repairs are", async ({
  page,
  visit,
}) => {
  await visit();
  await paste(page, `${TYPO}\n${`${PUZZLE}\n`.repeat(13_000)}`);
  await press(page, "Make it a 4");
  await press(page, "Next puzzle");
  await reload(page);
  await expect(sudokuOf(page).getByRole("status")).toContainText("too large to open again");
  expect(await savedGrids(page)).toContain(OTHER);
});

test("a layout's number, the tools and Undo survive a reload", async ({ page, visit }) => {
  await visit("#queens");
  const board = queensOf(page);
  // Nothing could work this number out again: layouts are numbered only up to 18 queens.
  await board.getByRole("slider").first().fill("20");
  for (const number of [1, 2]) {
    await expect(board.getByRole("status")).toHaveText(new RegExp(`^Layout ${number}\\b`));
    await press(page, "Next layout");
  }
  await expect(board.getByRole("status")).toContainText("Layout 3");
  await press(page, "Block");
  await reload(page);
  await expect(board.getByRole("status")).toContainText("Layout 3");
  await expect(page.getByRole("button", { name: "Block" })).toHaveAttribute("aria-pressed", "true");
  await choose(page, "Undo");
  await expect(board.getByRole("status")).toContainText("Layout 2");
});

for (const [route, leave] of Object.entries({
  "the slider": (page) => page.getByRole("slider").first().fill("5"),
  Clear: (page) => press(page, "Clear"),
  "the pinned property": (page) =>
    queensOf(page).evaluate((board) => void Object.assign(board, { pinned: [[2, 2]] })),
  "the n attribute": (page) => queensOf(page).evaluate((board) => board.setAttribute("n", "6")),
})) {
  test(`pins that ${route} sweeps away are in My boards`, async ({ page, visit }) => {
    await visit("#queens");
    for (const square of [1, 11]) await queensOf(page).getByRole("gridcell").nth(square).click();
    await leave(page);
    await reload(page);
    const pinned = [
      [0, 1],
      [1, 3],
    ];
    expect(await savedOn(queensOf(page))).toContainEqual(expect.objectContaining({ n: 8, pinned }));
    await choose(page, "My boards");
    await page.getByRole("button", { name: /2 pinned/ }).click();
    expect(await decoded(queensOf(page))).toMatchObject({ n: 8, pinned });
  });
}
