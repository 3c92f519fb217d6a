// The ways onto a page: the classic script, the modules, and embed.html.

import { fileURLToPath } from "node:url";
import { expect, test } from "../support/browser.js";
import { EMPTY, FUNCTIONS, PUZZLE, SOLUTION } from "./samples.js";

/** Opens a page beside which there are only these files of dist/. */
async function openWith({ page, origin }, files, markup) {
  await page.route(`${origin}host/*`, (route) => {
    const name = route.request().url().split("/").at(-1);
    if (name === "page.html") return route.fulfill({ contentType: "text/html", body: markup });
    if (!files.includes(name)) return route.fulfill({ status: 404 });
    return route.fulfill({ path: fileURLToPath(new URL(`../../dist/${name}`, import.meta.url)) });
  });
  await page.goto(`${origin}host/page.html`);
}

const BOARDS = `<sudoku-board puzzle="${PUZZLE}"></sudoku-board><queens-board n="4"></queens-board>`;
const read = (page, kind, name) => page.locator(`${kind}-board`).evaluate((b, n) => b[n], name);

async function expectBoardsWork(page) {
  await expect.poll(() => read(page, "sudoku", "state")).toMatch(/^s\d+\./);
  await expect.poll(() => read(page, "queens", "value")).toEqual([1, 3, 0, 2]);
  await expect(page.getByRole("gridcell")).toHaveCount(81 + 16);
}

test("ninequeens.js, alone and loaded twice, gives the boards and the global", async ({
  page,
  origin,
}) => {
  const script = `<script src="ninequeens.js" defer></script>`;
  await openWith({ page, origin }, ["ninequeens.js"], script + script + BOARDS);
  await expectBoardsWork(page);
  const missing = await page.evaluate((spaces) => {
    const owners = { ...globalThis.ninequeens, top: globalThis.ninequeens };
    return Object.entries(spaces).flatMap(([space, names]) =>
      names.filter((name) => typeof owners[space][name] !== "function"),
    );
  }, FUNCTIONS);
  expect(missing).toEqual([]);
  const results = await page.evaluate(async (clues) => {
    const { init, queens, solveNQueens, sudoku } = ninequeens;
    await init();
    return [sudoku.solve(clues).solution, await queens.count(12), solveNQueens(6).length];
  }, PUZZLE);
  expect(results).toEqual([SOLUTION, 14200n, 4]);
});

test("elements.js and index.js each work with engine.js alone", async ({ page, origin }) => {
  const files = ["elements.js", "engine.js"];
  await openWith(
    { page, origin },
    files,
    `<script type="module" src="elements.js"></script>${BOARDS}`,
  );
  await expectBoardsWork(page);
  const defined = await page.evaluate(`import("./elements.js").then((module) => [
    customElements.get("sudoku-board") === module.SudokuBoard,
    customElements.get("queens-board") === module.QueensBoard])`);
  expect(defined).toEqual([true, true]);

  await openWith({ page, origin }, ["index.js", "engine.js"], "<title>Host</title>");
  const total = `import("./index.js").then(({ init, queens }) => init().then(() => queens.count(12)))`;
  expect(await page.evaluate(total)).toBe(14200n);
});

test("wasm-forbidden, and state is empty without the engine", async ({ page, origin }) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
  const script = `<script src="ninequeens.js" defer></script>`;
  await openWith({ page, origin }, ["ninequeens.js"], policy + script + BOARDS);
  await expect(page.locator("[part~=alert]")).toHaveText([/wasm-unsafe-eval/, /wasm-unsafe-eval/]);
  expect(await page.evaluate(() => ninequeens.init().catch(({ code }) => code))).toBe(
    "wasm-forbidden",
  );
  expect([await read(page, "sudoku", "state"), await read(page, "queens", "state")]).toEqual([
    "",
    "",
  ]);
});

test("embed.html hands on the allowed names of its fragment, and no others", async ({
  page,
  origin,
}) => {
  const shared = { theme: "dark", controls: "menu", labels: '{"more":"Mehr & #"}', lang: "de" };
  const ignored = {
    "storage-key": "a",
    "share-url": "/",
    onclick: "1",
    style: "top:0",
    nonsense: "",
  };
  for (const [board, attributes, properties] of [
    ["sudoku", { puzzle: PUZZLE, mode: "play", level: "hard" }, { value: PUZZLE, mode: "play" }],
    ["queens", { n: "6", layout: "2", mode: "explore" }, { value: [2, 5, 1, 4, 0, 3] }],
    ["queens", { value: "1 3 0 2", pinned: "0,1", blocked: "0,0" }, { n: 4, pinned: [[0, 1]] }],
  ]) {
    const fragment = new URLSearchParams({ board, ...attributes, ...shared, ...ignored });
    // After the first, only the fragment changes.
    await page.goto(`${origin}dist/embed.html#${fragment}`);
    const element = page.locator(`${board}-board`);
    for (const [name, value] of Object.entries({ ...attributes, ...shared })) {
      await expect(element).toHaveAttribute(name, value);
    }
    for (const [name, value] of Object.entries(properties)) {
      await expect.poll(() => read(page, board, name)).toEqual(value);
    }
    await expect(element.getByRole("button")).toHaveAccessibleName("Mehr & #");
    for (const [name, value] of Object.entries(ignored)) {
      expect(await element.getAttribute(name), name).not.toBe(value);
    }
  }
  await page.goto(`${origin}dist/embed.html#`);
  expect(await read(page, "sudoku", "value")).toBe(EMPTY);
});
