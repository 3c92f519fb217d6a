// dist/ninequeens.js from every kind of address, in any order, and under strict policies.

import { BOTH_BOARDS, htmlPage, PUZZLE, UPLOADED } from "../support/host.js";
import {
  expect,
  expectBothWork,
  expectValue,
  queensOf,
  savedGrids,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";

const script = (src = "ninequeens.js") => `<script src="${src}" defer></script>`;
const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
const WITH_WASM = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";

/** Opens both boards under a policy, and gives the directives that were violated. */
async function openUnder(rules, { page, host }) {
  await page.addInitScript(() => {
    globalThis.violated = [];
    addEventListener("securitypolicyviolation", (event) => violated.push(event.effectiveDirective));
  });
  await page.goto(host.write("page.html", htmlPage(BOTH_BOARDS, policy(rules) + script())));
  return () => page.evaluate(() => [...new Set(violated)]);
}

test("from the same origin, with no request of its own", async ({ page, host }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(host.write("page.html", htmlPage(BOTH_BOARDS, script())));
  await expectBothWork(page);
  const fetched = requests.filter((url) => !/^(blob|data):/.test(url));
  expect(fetched).toEqual([`${host.url}page.html`, `${host.url}ninequeens.js`]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("from another origin, with workers", async ({ page, host, origin }) => {
  const worker = page.waitForEvent("worker");
  const foreign = script(`${origin}dist/ninequeens.js`);
  await page.goto(host.write("page.html", htmlPage(BOTH_BOARDS, foreign)));
  await expectBothWork(page);
  expect(await page.evaluate(() => ninequeens.queens.count(12))).toBe(14200n);
  expect((await worker).url()).toContain(`blob:${host.url}`);
});

test("from a sub-path", async ({ page, host }) => {
  const far = script(`../../${UPLOADED}ninequeens.js`);
  await page.goto(host.write("blog/post/index.html", htmlPage(BOTH_BOARDS, far)));
  await expectBothWork(page);
});

test("from a file, in a bare page", async ({ page, host }) => {
  host.write("page.html", script() + BOTH_BOARDS);
  await page.goto(`${host.fileUrl}page.html`);
  await expectBothWork(page);
});

test("in a sandboxed iframe", async ({ page, host }) => {
  host.write("inner.html", htmlPage(BOTH_BOARDS, script()));
  const iframe = `<iframe src="inner.html" sandbox="allow-scripts" width="400" height="1500"></iframe>`;
  await page.setViewportSize({ width: 800, height: 1700 });
  await page.goto(host.write("page.html", htmlPage(iframe)));
  await expectBothWork(page.frameLocator("iframe"));
});

test("with no inline styles allowed, it is styled and violates nothing", async ({ page, host }) => {
  const violations = await openUnder(`${WITH_WASM}; worker-src blob:`, { page, host });
  await expectBothWork(page);
  const { width, height } = await sudokuOf(page).getByRole("grid").boundingBox();
  expect(width).toBeGreaterThan(400);
  expect(height).toBeCloseTo(width, 0);
  expect(await violations()).toEqual([]);
});

test("with workers blocked, it counts in slices on the main thread", async ({ page, host }) => {
  const violations = await openUnder(WITH_WASM, { page, host });
  await expectBothWork(page);
  expect(await page.evaluate(() => ninequeens.queens.count(12))).toBe(14200n);
  // A timer can stop a long count only if the count gives way to it.
  const stopped = await page.evaluate(() =>
    ninequeens.queens.count(19, { signal: AbortSignal.timeout(100) }).catch(({ name }) => name),
  );
  expect(stopped).toBe("TimeoutError");
  expect(await violations()).toEqual(["worker-src"]);
});

const TRUSTED_TYPES = `${WITH_WASM}; worker-src blob:; require-trusted-types-for 'script'`;

test("under Trusted Types, with its policy allowed", async ({ page, host }) => {
  const violations = await openUnder(`${TRUSTED_TYPES}; trusted-types ninequeens`, { page, host });
  await expectBothWork(page);
  expect(await page.evaluate(() => ninequeens.queens.count(12))).toBe(14200n);
  expect(page.workers().length).toBeGreaterThan(0);
  expect(await violations()).toEqual([]);
});

test("under Trusted Types, with no policy allowed", async ({ page, host }) => {
  await openUnder(`${TRUSTED_TYPES}; trusted-types 'none'`, { page, host });
  await expectBothWork(page);
  expect(await page.evaluate(() => ninequeens.queens.count(12))).toBe(14200n);
});

test("where wasm is forbidden, each board says what to change", async ({ page, host }) => {
  await openUnder("script-src 'self'", { page, host });
  for (const board of [sudokuOf(page), queensOf(page)]) {
    await expect(board.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  }
});

for (const [missing, remove] of Object.entries({
  SIMD: "WebAssembly.validate = () => false",
  WebAssembly: "delete globalThis.WebAssembly",
})) {
  test(`without ${missing}, each board names the browsers that work`, async ({ page, host }) => {
    await page.addInitScript(remove);
    await page.goto(host.write("page.html", htmlPage(BOTH_BOARDS, script())));
    for (const board of [sudokuOf(page), queensOf(page)]) {
      await expect(board.getByRole("alert")).toContainText(/SIMD.*Safari 17\.2/);
    }
  });
}

const blocking = `<script src="ninequeens.js"></script>`;

for (const [order, body] of Object.entries({
  "before the elements": blocking + BOTH_BOARDS,
  "after the elements": BOTH_BOARDS + blocking,
  twice: blocking + BOTH_BOARDS + script(`${UPLOADED}ninequeens.js`),
})) {
  test(`loaded ${order}`, async ({ page, host }) => {
    await page.goto(host.write("page.html", htmlPage(body)));
    await expectBothWork(page);
  });
}

test("loaded before an element whose puzzle is its text", async ({ page, host }) => {
  const body = `${blocking}<sudoku-board>${PUZZLE}</sudoku-board>`;
  await page.goto(host.write("page.html", htmlPage(body)));
  await expectValue(sudokuOf(page), PUZZLE);
});

test("with properties set before the upgrade", async ({ page, host }) => {
  const body = `<sudoku-board></sudoku-board><queens-board></queens-board>
    <script>
      document.querySelector("sudoku-board").value = "${PUZZLE}";
      document.querySelector("sudoku-board").labels = { more: "Mehr" };
      document.querySelector("queens-board").value = [1, 3, 0, 2];
    </script>${blocking}`;
  await page.goto(host.write("page.html", htmlPage(body)));
  await expect(sudokuOf(page).getByRole("status").first()).toContainText(/one solution/i);
  await expect(sudokuOf(page).getByRole("button", { name: "Mehr" })).toBeVisible();
  await expect(queensOf(page).getByRole("gridcell")).toHaveCount(16);
  await expectValue(queensOf(page), [1, 3, 0, 2]);
});

test("a style sheet that the host adds at once is kept, and wins", async ({ page, host }) => {
  await page.goto(host.write("sheet.html", htmlPage("", script())));
  await page.evaluate(() => {
    const [board, sheet] = [document.createElement("sudoku-board"), new CSSStyleSheet()];
    sheet.replaceSync(".paper { position: sticky }");
    board.shadowRoot.adoptedStyleSheets.push(sheet);
    document.body.append(board);
  });
  const paper = sudokuOf(page).locator("[part=grid]");
  await expect(paper).toHaveCSS("position", "sticky");
  const ratio = () => paper.evaluate(({ offsetWidth, offsetHeight }) => offsetHeight / offsetWidth);
  await expect.poll(ratio).toBeCloseTo(1, 1);
});

/** Keeps the engine from loading until the page's `go` is called. */
function holdEngine() {
  const { compile } = WebAssembly;
  const go = new Promise((resolve) => Object.assign(globalThis, { go: resolve }));
  WebAssembly.compile = (bytes) => go.then(() => compile(bytes));
}

test("a game shows its clues and takes keys before the engine is ready", async ({ page, host }) => {
  await page.addInitScript(holdEngine);
  const game = `<sudoku-board mode="play" puzzle="${PUZZLE}"></sudoku-board>`;
  await page.goto(host.write("early.html", htmlPage(game, script())));
  const cell = (index) => sudokuOf(page).getByRole("gridcell").nth(index);
  await expect(cell(0)).toHaveText("5");
  await typeInto(sudokuOf(page), "p2p14", 2);
  await expect(cell(2)).toHaveText("4");

  await page.evaluate("go()");
  await expect(sudokuOf(page).locator("[part=status]")).toContainText("50 cells to go");
  await page.keyboard.press("Control+z");
  await expect(cell(2)).toHaveText("1");
});

test("a key that comes before a saved game is back goes into that game", async ({ page, host }) => {
  await page.addInitScript(holdEngine);
  const game = `<sudoku-board mode="play" puzzle="${PUZZLE}" storage-key="game"></sudoku-board>`;
  const url = host.write("saved.html", htmlPage(game, script()));
  for (const [key, cell, left] of [
    ["4", 2, 50],
    ["6", 3, 49],
  ]) {
    await page.goto(url);
    await typeInto(sudokuOf(page), key, cell);
    await page.evaluate("go()");
    await expect(sudokuOf(page).locator("[part=status]")).toContainText(`${left} cells to go`);
  }
  await expectValue(sudokuOf(page), `5346${PUZZLE.slice(4)}`);
  expect(await savedGrids(page)).toHaveLength(1);
});
