// The list of My boards, its file, and its limits.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PUZZLE } from "../support/host.js";
import {
  choose,
  expect,
  expectValue,
  gridOf,
  paste,
  play,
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
import { changed, PUZZLE as OTHER, SOLUTION } from "../support/sudoku-board.js";

test.use({ serviceWorkers: "block" });

const rowsOf = (page) => page.getByRole("list", { name: "My boards" }).getByRole("listitem");
const outcomeOf = (page) => page.getByRole("group", { name: "My boards" }).getByRole("status");

async function name(row, text) {
  await press(row, "Rename");
  await row.getByRole("textbox").fill(text);
  await row.getByRole("textbox").press("Enter");
}

async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await file.path(), "utf8");
}

function importFile(board, content) {
  const file = { name: "boards.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return board.locator("input[type=file]").setInputFiles(file);
}

/** Starts `count` different boards through `state`, with or without an entry in each. */
function startMany(page, count, withWork) {
  return sudokuOf(page).evaluate(
    (board, [clues, count, withWork]) => {
      const entries = withWork ? "..4".padEnd(81, ".") : undefined;
      for (let at = 0; at < count; at++) {
        board.state = ninequeens.sudoku.encode({ clues, entries, name: `${withWork} ${at}` });
      }
    },
    [PUZZLE, count, withWork],
  );
}

test("a row has a picture, the level, the progress and the date", async ({ page, visit }) => {
  await page.clock.setFixedTime(new Date(2031, 4, 6, 15, 30));
  await visit();
  await choose(page, "My boards");
  await expect(sudokuOf(page)).toContainText("The boards that you work on are kept here.");
  await play(page, { clues: OTHER, entries: SOLUTION });
  await play(page, PUZZLE);
  await typeInto(sudokuOf(page), "4", 2);
  await choose(page, "My boards");
  await expect(rowsOf(page)).toHaveText([/Easy 1 of 51 filled.* May 6, 2031, 3:30/, /Solved/]);
  await expect(rowsOf(page).first().locator("svg text")).toHaveCount(31);
  await expect(sudokuOf(page)).toContainText("Safari does after seven days");
  await press(rowsOf(page).last(), "Delete");
  await press(rowsOf(page).first(), "Rename");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a name is text, and follows its game through moves and reloads", async ({ page, visit }) => {
  await visit();
  await paste(page, PUZZLE);
  await expectValue(sudokuOf(page), PUZZLE);
  await choose(page, "My boards");
  await name(rowsOf(page).first(), "<img src=x> Tuesday");
  await press(page, "Close");
  await press(page, "Play this one");
  await typeInto(sudokuOf(page), "4", 2);
  await typeInto(sudokuOf(page), "6", 3);
  await reload(page);
  await typeInto(sudokuOf(page), "8", 5);
  await choose(page, "My boards");
  await expect(rowsOf(page)).toHaveText([/<img src=x> Tuesday Easy · 3 of 51/]);
});

test("a layout that was named stays where it is, as browsing goes on", async ({ page, visit }) => {
  await visit("#queens");
  await press(page, "Next layout");
  await expect(queensOf(page).getByRole("status")).toContainText("2 of 92");
  await choose(page, "My boards");
  await name(rowsOf(page).first(), "Pretty");
  await press(page, "Close");
  for (const number of [3, 4]) {
    await press(page, "Next layout");
    await expect(queensOf(page).getByRole("status")).toContainText(`${number} of 92`);
  }
  await choose(page, "My boards");
  await expect(rowsOf(page)).toHaveText([/^8 queens Layout 4/, /^Pretty 8 queens · Layout 2/]);
});

test("deleting asks first, and lasts, also for a board that another tab shows", async ({
  page,
  context,
  visit,
}) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  const second = await context.newPage();
  await visit("", second);
  await press(second, "Clear");
  await typeInto(sudokuOf(second), "34");
  await choose(second, "My boards");
  const remove = async (row) => {
    await press(row, "Delete");
    await press(row, "Delete");
  };
  await rowsOf(second).last().getByRole("button", { name: "Delete" }).dblclick();
  expect(await savedGrids(second)).toEqual([gridOf("34"), gridOf("12")]);
  await expect(rowsOf(second).last()).toContainText("Delete “Several solutions”?");
  await second.keyboard.press("Escape");
  await page.evaluate(() => {
    addEventListener("storage", ({ newValue }) => {
      globalThis.hasHeard ||= newValue === "";
    });
  });
  await remove(rowsOf(second).last());
  await expect.poll(() => page.evaluate("globalThis.hasHeard")).toBe(true);
  await expect.poll(() => savedGrids(page)).toEqual([gridOf("34")]);
  await reload(page);
  expect(await savedGrids(page)).toEqual([gridOf("34")]);

  await remove(rowsOf(second).first());
  await expectValue(sudokuOf(second), gridOf(""));
  await reload(second);
  expect(await savedGrids(second)).toEqual([]);
});

test("the export opens whole in another browser, as people save it", async ({
  page,
  browser,
  visit,
}) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  await play(page, { clues: PUZZLE, entries: gridOf("..4") });
  await choose(page, "My boards");
  await name(rowsOf(page).first(), "Café ♛");
  const text = await exported(page);

  const other = await browser.newPage();
  await visit("", other);
  await choose(other, "My boards");
  await importFile(sudokuOf(other), `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(outcomeOf(other)).toHaveText("2 boards were added.");
  await expect(rowsOf(other).first()).toContainText("Café ♛");
  expect(await savedGrids(other)).toEqual([changed(PUZZLE, { 2: "4" }), gridOf("12")]);
  await importFile(sudokuOf(other), text);
  await expect(outcomeOf(other)).toHaveText("No board was added. Already here: 2.");
  await other.close();
});

test("a file that can't be imported says why, and changes nothing", async ({ page, visit }) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  await choose(page, "My boards");
  const text = await exported(page);
  const file = JSON.parse(text);
  const [board] = file.boards;
  const having = (changes) => JSON.stringify({ ...file, ...changes });
  for (const [content, complaint] of [
    [text.slice(0, 80), /is damaged.*Nothing was added/],
    ["null", /not an export/],
    [having({ version: 3 }), /newer version/],
    [having({ element: "queens-board" }), /the other puzzle/],
    [" ".repeat(10_000_001), /limit of 10 MB/],
    [
      having({ boards: [board, { ...board, state: board.state.slice(0, -4) }] }),
      /Board 2 .* cut off/,
    ],
    [having({ boards: [null, { ...board, time: 1e20 }] }), /2 boards were left out.*its time/],
  ]) {
    await importFile(sudokuOf(page), content);
    await expect(outcomeOf(page)).toHaveText(complaint);
  }
  expect(await savedGrids(page)).toEqual([gridOf("12")]);
});

test("an export that is opened as a puzzle points to Import", async ({ page, visit }) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  await choose(page, "My boards");
  await paste(page, await exported(page));
  await expect(page.getByRole("group", { name: "My boards" })).toBeHidden();
  await expect(sudokuOf(page).getByRole("status")).toContainText("That is an export of My boards");
});

test("past 500, only boards with no work in them are dropped", async ({ page, visit }) => {
  await visit();
  await startMany(page, 10, false);
  await startMany(page, 490, true);
  expect(await read(sudokuOf(page), "savedBoards")).toHaveLength(500);
  await startMany(page, 560, true);
  await reload(page);
  const names = (await savedOn(sudokuOf(page))).map(({ name }) => name);
  expect(names).toEqual([...Array(560).keys()].reverse().map((at) => `true ${at}`));

  await choose(page, "My boards");
  await expect(rowsOf(page)).toHaveCount(12);
  await rowsOf(page).last().scrollIntoViewIfNeeded();
  await expect(rowsOf(page).nth(12)).toContainText("true 547");
});

test("a full storage is reported, loses nothing, and catches up once there is room", async ({
  page,
  visit,
}) => {
  await visit();
  await typeInto(sudokuOf(page), "12");
  await page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${at++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type("3");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await play(page, PUZZLE);
  await choose(page, "My boards");
  expect(JSON.parse(await exported(page)).boards).toHaveLength(2);
  await press(page.getByRole("group", { name: "My boards" }), "Close");

  await page.evaluate(() => localStorage.removeItem("0"));
  await reload(page);
  expect(await savedGrids(page)).toEqual([PUZZLE, gridOf("123")]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("persistence is asked for once there is work to keep", async ({ page, visit }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked > 0;
  });
  await visit();
  await play(page, PUZZLE);
  expect(await page.evaluate("asked")).toBe(0);
  await typeInto(sudokuOf(page), "41", 2);
  expect(await page.evaluate("asked")).toBe(1);
});

test("each storage-key has its own boards, and without one there are none", async ({
  page,
  show,
}) => {
  await show(
    ["a", "b:a", ""].map((key) => `<sudoku-board storage-key="${key}"></sudoku-board>`).join(""),
  );
  const counts = await page.locator("sudoku-board").evaluateAll((boards, clues) => {
    for (const [at, board] of boards.entries()) {
      for (let more = 0; more <= at; more++) board.value = `${more + 1}${clues.slice(1)}`;
    }
    return boards.map(({ savedBoards }) => savedBoards.length);
  }, PUZZLE);
  expect(counts).toEqual([1, 2, 0]);
});
