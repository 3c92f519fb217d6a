// A picture on its way to the board, and what the visitor does with the result.

import AxeBuilder from "@axe-core/playwright";
import { htmlPage, PUZZLE, UPLOADED } from "../support/host.js";
import { alterReadings, HEIC, hand, picture, smudgedGrid } from "../support/photos.js";
import {
  choose,
  decoded,
  expect,
  expectValue,
  gridOf,
  press,
  read,
  reload,
  savedGrids,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";
import { changed } from "../support/sudoku-board.js";

test.use({ serviceWorkers: "block" });

const PRINTED = picture("printed.jpg");
const SCREENSHOT = picture("screenshot-dark.png");

const statusOf = (board) => board.getByRole("status").first();
const cluesOf = async (board) => (await decoded(board)).clues;

async function expectAccessible(page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().include("sudoku-board");
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("without a camera, or the add-on, or a decoder, the board says so", async ({
  page,
  visit,
}) => {
  await visit();
  const board = sudokuOf(page);
  await page.route("**/ninequeens-photo.js", (route) => route.abort(), { times: 1 });
  await press(page, "Scan");
  await expect(statusOf(board)).toContainText("Scanning could not be loaded.");
  for (const [name, button, cause] of [
    ["NotAllowedError", "Scan", "The browser did not allow the camera."],
    ["NotFoundError", "Use the camera", "No camera was found."],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No", name));
    }, name);
    await page.getByRole("button", { name: button }).press("Enter");
    await expect(statusOf(board)).toHaveText(`${cause} Choose, drop or paste a picture instead.`);
  }
  await hand(board, "drop", HEIC);
  await expect(statusOf(board)).toContainText("can't open HEIC pictures");

  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a picture");
  const { name, type: mimeType, bytes: buffer } = PRINTED;
  await (await chooser).setFiles({ name, mimeType, buffer });
  await expectValue(board, PRINTED.clues);
  await hand(board, "paste", SCREENSHOT);
  await expect.poll(() => cluesOf(board)).toBe(SCREENSHOT.clues);
});

test("a wrong entry or a misprint is named, and can be compared with the photo", async ({
  page,
  visit,
}) => {
  await alterReadings(page, { doubtful: [] });
  await page.setViewportSize({ width: 375, height: 553 });
  await visit();
  const board = sudokuOf(page);
  for (const [name, verdict] of [
    ["half-filled.jpg", /^Your \d in (row \d, column \d) is wrong/],
    ["misprinted.jpg", /^No solution.* (Row \d, column \d) is probably/],
  ]) {
    await hand(board, "drop", picture(name));
    await expect(statusOf(board)).toHaveText(verdict);
    const [, cell] = (await statusOf(board).textContent()).match(verdict);
    const compare = page.getByRole("button", { name: "Compare with the photo" });
    await expect(compare).toBeInViewport({ ratio: 0.98 });
    await compare.press("Enter");
    await expect(statusOf(board)).toContainText(`This is ${cell.toLowerCase()}.`);
  }
});

test("a smudged cell is doubtful, and its mending is the only board that is kept", async ({
  page,
  visit,
}) => {
  await visit();
  const board = sudokuOf(page);
  await hand(board, "paste", await smudgedGrid(page, PUZZLE, 4));
  await expect(statusOf(board)).toHaveText(/^Row 1, column 5 was hard to read[^\d]*$/);
  await press(page, "Clue");
  await press(page, "7");
  await expect(statusOf(board)).toHaveText("Exactly one solution.");
  await press(page, "Compare with the photo");
  await board.getByRole("gridcell").first().click();
  await press(page, "Mine");
  expect(await decoded(board)).toMatchObject({ entries: gridOf("5") });
  expect(await savedGrids(page)).toEqual([PUZZLE]);
  await board.evaluate((element) => element.undo());
  await expectValue(board, gridOf(""));
});

test("doubtful cells are confirmed or changed, all in one step for Undo", async ({
  page,
  visit,
}) => {
  // A clue is misread, one is missed, and an entry, which is wrong, is taken for a clue.
  const clues = changed(PUZZLE, { 1: "8", 2: "1", 4: "." });
  await alterReadings(page, { clues, entries: gridOf(""), doubtful: [0, 1, 2, 4] });
  await visit();
  const board = sudokuOf(page);
  await typeInto(board, "12");
  await hand(board, "drop", PRINTED);
  await expect(statusOf(board)).toContainText(/^Row 1, column 1 was hard to read.* 3 more/);
  await expect(board.getByRole("img", { name: "The photo", exact: true })).toBeVisible();
  const crop = () =>
    board.getByRole("img", { name: "This cell" }).evaluate((canvas) => canvas.toDataURL());
  const first = await crop();
  await expectAccessible(page);
  await press(page, "It's a 5");
  await expect(statusOf(board)).toContainText("column 2");
  expect(await crop()).not.toBe(first);
  await press(page, "3");
  await press(page, "Mine");
  await board.getByRole("gridcell").nth(2).click();
  await page.keyboard.type(" 7");

  await expect(statusOf(board)).toContainText("Your 1 in row 1, column 3 is wrong");
  expect(await decoded(board)).toMatchObject({ clues: PUZZLE, entries: gridOf("..1"), play: {} });
  await press(page, "Compare with the photo");
  await press(page, "4");
  await press(page, "Done");
  await expect(statusOf(board)).toHaveText("No mistakes so far.");
  const mended = changed(PUZZLE, { 2: "4" });
  expect(await savedGrids(page)).toContain(gridOf("12"));
  await press(page, "Undo");
  await expectValue(board, gridOf("12"));
  await press(page, "Redo");
  await expectValue(board, mended);
  await press(page, "Hint");
  await expect(statusOf(board)).toContainText("Look at");
});

test("doubts outlive a reload and reach a second tab, and the photo does not", async ({
  page,
  visit,
}) => {
  await alterReadings(page, { clues: PUZZLE, entries: gridOf("..1"), doubtful: [0, 1, 2] });
  await visit();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await hand(sudokuOf(page), "drop", PRINTED);
  await press(page, "It's a 5");
  const fetched = requests.filter((url) => !url.startsWith("blob:"));
  expect(fetched).toEqual([expect.stringMatching(/ninequeens-photo\.js$/)]);
  await reload(page);
  const second = await page.context().newPage();
  await visit("", second);
  for (const tab of [page, second]) {
    await expect(statusOf(sudokuOf(tab))).toContainText("The 2 cells marked ? were hard to read");
    expect(await savedGrids(tab)).toEqual([changed(PUZZLE, { 2: "1" })]);
  }
  const stored = await page.evaluate("JSON.stringify([localStorage, sessionStorage]).length");
  expect(stored).toBeLessThan(3000);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  // To write in a cell is to have checked it.
  await typeInto(sudokuOf(second), "4", 2);
  await expect(statusOf(sudokuOf(second))).toContainText("row 1, column 2 is a guess");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

  test("corners are moved by a finger, the mouse and the keys", async ({ page, visit }) => {
    await visit();
    const board = sudokuOf(page);
    await hand(board, "drop", picture("crossword.jpg"));
    await expect(statusOf(board)).toContainText("Drag the four corners");
    await expectAccessible(page);
    await press(page, "Close");
    await hand(board, "drop", PRINTED);
    await expectValue(board, PRINTED.clues);
    await board.getByRole("gridcell").first().press("Escape");
    await choose(page, "Move the corners");

    const handles = board.getByRole("button", { name: /corner/ });
    const centreOf = async (corner) => {
      const { x, y, width } = await handles.nth(corner).boundingBox();
      return { x: x + width / 2, y: y + width / 2 };
    };
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const byFinger = async (from, to) => {
      await touch("touchStart", from);
      await touch("touchMove", to);
      await touch("touchEnd");
    };
    const byMouse = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    };
    const [home, opposite] = [await centreOf(0), await centreOf(2)];
    // This far, the outline is no longer convex.
    const astray = { x: (home.x + 3 * opposite.x) / 4, y: (home.y + 3 * opposite.y) / 4 };
    await byFinger(home, astray);
    await expect.poll(async () => (await centreOf(0)).x).toBeCloseTo(astray.x, -0.5);
    await press(page, "Read the grid");
    await expect(statusOf(board)).toContainText("The four corners must go round a grid");
    await byMouse(await centreOf(0), home);
    await handles.nth(2).press("ArrowLeft");
    expect((await centreOf(2)).x).toBeLessThan(opposite.x - 1);

    await press(page, "Read the grid");
    await expect(handles).toHaveCount(0);
    await expectValue(board, PRINTED.clues);
  });
});

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:;
  script-src 'self' 'wasm-unsafe-eval'; worker-src blob:">`;
const scriptTag = (file) => `<script src="${UPLOADED}${file}"></script>`;

test("the add-on joins the boards of a page, as far as their attributes allow", async ({
  page,
  host,
}) => {
  const markup = `<sudoku-board></sudoku-board><sudoku-board controls="pad open menu"></sudoku-board>
    <sudoku-board mode="view"></sudoku-board>
    <sudoku-board mode="play" controls="scan" puzzle="${PUZZLE}"></sudoku-board>`;
  await page.goto(host.write("a.html", htmlPage(markup, POLICY + scriptTag("ninequeens.js"))));
  const [open, restricted, shown, game] = await page.locator("sudoku-board").all();
  await page.evaluate(() => ninequeens.queens.count(12));
  await hand(open, "drop", PRINTED);
  await expect(statusOf(open)).toContainText("this page needs ninequeens-photo.js");
  const scan = { name: "Scan" };
  await expect(page.getByRole("button", scan)).toHaveCount(0);

  await page.addScriptTag({ url: `${UPLOADED}ninequeens-photo.js` });
  await expect(open.getByRole("button", scan)).toBeVisible();
  await expect(page.getByRole("button", scan)).toHaveCount(1);
  for (const board of [restricted, shown, game, open]) await hand(board, "drop", PRINTED);
  for (const board of [game, open]) await expectValue(board, PRINTED.clues);
  for (const board of [restricted, shown]) expect(await read(board, "value")).toBe(gridOf(""));

  const scripts = scriptTag("ninequeens-photo.js") + scriptTag("ninequeens-sudoku.js");
  await page.goto(host.write("b.html", htmlPage(markup, scripts)));
  await expect(open.getByRole("button", scan)).toBeVisible();
  expect(await page.evaluate("Object.keys(ninequeens)")).toEqual(["init", "photo", "sudoku"]);
});
