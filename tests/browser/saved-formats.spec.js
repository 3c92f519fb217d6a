// What every version has stored opens whole. The samples in tests/fixtures/saved are frozen.

import { readFileSync } from "node:fs";
import { PUZZLE } from "../support/host.js";
import {
  choose,
  decoded,
  expect,
  expectValue,
  gridOf,
  press,
  queensOf,
  read,
  reload,
  savedGrids,
  savedOn,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";
import { changed, PUZZLE as OTHER } from "../support/sudoku-board.js";

test.use({ serviceWorkers: "block" });

const KEY = "ninequeens:sudoku-board:site";
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url), "utf8");
const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const listOf = (boards) => JSON.stringify({ version: 1, boards });

const FIRST = fixture("sudoku-1.json");
const STATES = JSON.parse(FIRST).boards;
const PLAYED = changed(PUZZLE, { 2: "4" });

test("version 1 is restored, and all its boards are in My boards", async ({
  page,
  visitWithStored,
}) => {
  await visitWithStored({
    localStorage: { [KEY]: FIRST, "ninequeens:queens-board:site": fixture("queens-1.json") },
  });
  const { clues, entries, marks, play } = await decoded(sudokuOf(page));
  expect([clues, entries, marks[3]]).toEqual([PUZZLE, gridOf("..4"), [2, 6]]);
  expect(play.seconds).toBeGreaterThanOrEqual(754);
  expect((await read(sudokuOf(page), "savedBoards")).slice(1)).toEqual(STATES.slice(1));
  const queens = { n: 6, layout: [1, 3, 5, 0, 2, 4], pinned: [[0, 1]], blocked: [[5, 5]] };
  expect(await decoded(queensOf(page))).toMatchObject(queens);
  expect(await savedOn(queensOf(page))).toMatchObject([queens]);

  await press(page, "Open it");
  expect(await read(sudokuOf(page), "state")).toBe(STATES[1]);
  expect(await savedGrids(page)).toContain(PLAYED);
});

test("the old text stays as it is until its boards are safely written", async ({
  page,
  visitWithStored,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (!globalThis.hasRoom && key.startsWith("ninequeens:board:"))
        throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await visitWithStored({ localStorage: { [KEY]: FIRST } });
  await typeInto(sudokuOf(page), "6", 3);
  await expect(page.getByRole("alert").first()).toContainText("not being saved");
  expect(await stored(page)).toBe(FIRST);

  await page.evaluate("hasRoom = true");
  await typeInto(sudokuOf(page), "8", 5);
  await reload(page);
  expect(await stored(page)).not.toBe(FIRST);
  expect((await savedGrids(page))[0]).toBe(changed(PLAYED, { 3: "6", 5: "8" }));
  expect(await read(sudokuOf(page), "savedBoards")).toContain(STATES[1]);
});

test("a tab of an older script finds its list, and what it saves there is taken in", async ({
  page,
  visit,
}) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  const { version, boards } = JSON.parse(await stored(page));
  expect([version, boards]).toEqual([1, [await read(sudokuOf(page), "state")]]);
  await page.evaluate(
    (pair) => localStorage.setItem(...pair),
    [KEY, listOf([STATES[0], ...boards])],
  );
  await page.keyboard.type("3");
  expect((await savedGrids(page)).sort()).toEqual([gridOf("123"), PLAYED]);
});

test("the boards that the first site set aside for a link join My boards", async ({
  page,
  visitWithStored,
}) => {
  const aside = `${KEY}:set-aside`;
  await visitWithStored({
    localStorage: { [KEY]: listOf([STATES[1]]), [aside]: listOf([STATES[0]]) },
  });
  expect(await read(sudokuOf(page), "state")).toBe(STATES[1]);
  expect(await read(sudokuOf(page), "savedBoards")).toEqual([STATES[1], STATES[0]]);
  expect(await stored(page, aside)).toBeNull();
});

/** The two Sudokus of the samples of version 2, with all that their links leave out. */
async function expectSampleBoards(page) {
  const status = sudokuOf(page).getByRole("status");
  await page.getByRole("button", { name: /^Café ♛ .*1 of 51 filled · 12:3\d/ }).click();
  await typeInto(sudokuOf(page), "0", 2);
  expect((await decoded(sudokuOf(page))).marks).toEqual(
    await page.evaluate((clues) => ninequeens.sudoku.candidates(clues), PUZZLE),
  );
  await choose(page, "My boards");
  await page.getByRole("button", { name: /\d+ clues/ }).click();
  await expectValue(sudokuOf(page), OTHER);
  await expect(page.getByRole("group", { name: "My boards" })).toBeHidden();
  await expect(status).toContainText("row 5, column 8 is a guess");
}

test("version 2 is restored, with its history, its settings and its collection", async ({
  page,
  visitWithStored,
}) => {
  await visitWithStored(JSON.parse(fixture("storage-2.json")));
  await expect(sudokuOf(page).getByRole("status")).toContainText("row 1, column 3 is wrong.");
  await expect(page.getByRole("group", { name: "Collection" })).toContainText("of 2");
  await press(page, "Undo");
  await expectValue(sudokuOf(page), PUZZLE);
  await press(page, "Redo");
  await choose(page, "My boards");
  await expectSampleBoards(page);

  await page.getByRole("link", { name: "Queens", exact: true }).click();
  await expect(queensOf(page).getByRole("status")).toContainText("Layout 2");
  await expect(page.getByRole("button", { name: "Block" })).toHaveAttribute("aria-pressed", "true");
  expect(await savedOn(queensOf(page))).toMatchObject([
    { n: 20 },
    {
      n: 8,
      pinned: [
        [0, 1],
        [1, 3],
      ],
    },
  ]);
});

test("an export of version 2 is imported", async ({ page, visit }) => {
  await visit();
  await choose(page, "My boards");
  const file = {
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(fixture("export-2.json")),
  };
  await sudokuOf(page).locator("input[type=file]").setInputFiles(file);
  await expectSampleBoards(page);
});

test("a board of a later version is reported, and never overwritten", async ({ page, visit }) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  const key = `ninequeens:board:${await read(sudokuOf(page), "state")}:sudoku-board:site`;
  const later = JSON.stringify({ version: 3 });
  await page.evaluate((pair) => localStorage.setItem(...pair), [key, later]);
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("A saved board can't be read");
  await typeInto(sudokuOf(page), "3", 2);
  await reload(page);
  expect([await stored(page, key), await savedGrids(page)]).toEqual([later, [gridOf("123")]]);
});

test("a damaged history or damaged notes cost no board", async ({ page, visitWithStored }) => {
  const areas = JSON.parse(fixture("storage-2.json"));
  for (const [key, text] of Object.entries(areas.sessionStorage)) {
    if (text.includes('"value"'))
      areas.sessionStorage[key] = '{"version":2,"value":{"moments":[7]}}';
  }
  for (const [key, text] of Object.entries(areas.localStorage)) {
    const notes = { struck: {}, filled: [900], shown: 7, place: "x", typedAt: -4 };
    if (text.includes('"notes"'))
      areas.localStorage[key] = JSON.stringify({ ...JSON.parse(text), notes });
  }
  await visitWithStored(areas);
  await typeInto(sudokuOf(page), "4", 2);
  expect(await savedGrids(page)).toEqual([PLAYED, OTHER]);
});
