import { allLayouts, expect, test } from "../support/queens-board.js";

const EIGHT = allLayouts(8);
const toRows = (layout) =>
  layout.map((at) => layout.map((_, i) => (i === at ? "Q" : ".")).join(""));

test("attributes embed any position", async ({ open }) => {
  const board = await open({ n: 8, layout: 92 });
  await board.expectValue(EIGHT[91]);
  const set = (attributes) =>
    board.element.evaluate((element, next) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of Object.entries(next)) element.setAttribute(name, value);
    }, attributes);
  await set({ value: "2 0 3 1" });
  await expect(board.status).toContainText("Layout 2 of 2");
  await set({ pinned: "0,3", blocked: "1,1 1,0", layout: "2" });
  await board.expectValue(EIGHT.filter(([first, second]) => first === 3 && second > 1)[1]);
  await set({ n: "12", layout: "14200" });
  await board.expectValue([11, 9, 7, 4, 2, 0, 6, 1, 10, 5, 3, 8]);
  await expect(board.element.getByRole("alert")).toBeHidden();
});

test("a bad attribute is explained, as text, until it is mended", async ({ open }) => {
  const board = await open();
  const alert = board.element.getByRole("alert");
  for (const [name, value, reason] of [
    ["n", "4.5", "not a whole number"],
    ["n", "<b>", '"<b>"'],
    ["n", "1000001", "limit"],
    ["layout", "0", "not a whole number"],
    ["layout", "93", "no layout 93"],
    ["value", "0 1 2 3", "no two queens attack"],
    ["pinned", "0,8", "8"],
    ["blocked", "3", "a row and a column"],
    ["mode", "edit", "explore, view"],
  ]) {
    await board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expect(alert).toContainText(`The ${name} attribute is wrong.`);
    await expect(alert).toContainText(reason);
    await board.expectValue(EIGHT[0]);
    await board.element.evaluate((element, faulty) => element.removeAttribute(faulty), name);
    await expect(alert).toBeHidden();
  }
});

test("a complaint about a layout's number goes with its board", async ({ open }) => {
  const board = await open({ n: 4, layout: 3 });
  await expect(board.element.getByRole("alert")).toContainText("There is no layout 3 of 4 queens.");
  await board.element.evaluate((element) => Object.assign(element, { n: 5 }));
  await expect(board.element.getByRole("alert")).toBeHidden();
});

test("numbers are written as the page's language writes them", async ({ open }) => {
  const board = await open({ n: 11, lang: "de" });
  await expect(board.status).toHaveText("Layout 1 of 2.680");
});

test("properties set before the upgrade are kept", async ({ show, page }) => {
  await show(`<queens-board></queens-board><script>
    const board = document.querySelector("queens-board");
    Object.assign(board, { pinned: [[0, 2]], n: 6, labels: { layoutOf: "Lösung {number}/{total}" } });
  </script>`);
  await expect(page.getByRole("status")).toContainText("Lösung 1/1");
  expect(await page.evaluate(() => board.value)).toEqual([2, 5, 1, 4, 0, 3]);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
});

test("a bad property throws and changes nothing; a good one is announced", async ({ open }) => {
  const board = await open({ n: 4 });
  const outcome = await board.element.evaluate((element) => {
    const heard = [];
    element.addEventListener("change", ({ detail }) => heard.push(detail.value));
    element.addEventListener("statechange", () => heard.push("state"));
    for (const bad of [{ n: 0 }, { value: [0, 0] }, { pinned: [[4, 0]] }, { state: "q1.x" }]) {
      try {
        Object.assign(element, bad);
      } catch ({ code }) {
        heard.push(typeof code);
      }
    }
    element.value = [2, 0, 3, 1];
    element.undo();
    return heard;
  });
  const refusals = Array(4).fill("string");
  expect(outcome).toEqual([...refusals, [2, 0, 3, 1], "state", [1, 3, 0, 2], "state"]);
});

test("far from the viewport it has its value, and does not count", async ({ show, page }) => {
  await show(`<div style="height: 5000px"></div><queens-board n="13"></queens-board>`);
  const board = page.locator("queens-board");
  expect(await board.evaluate(({ value }) => value.slice(0, 5))).toEqual([0, 2, 4, 1, 8]);
  await expect(board.getByRole("gridcell")).toHaveCount(169);
  await expect(board.getByRole("status")).toHaveText("Layout 1");
  expect(page.workers()).toEqual([]);
  await board.scrollIntoViewIfNeeded();
  await expect(board.getByRole("status")).toHaveText("Layout 1 of 73,712");
});

test("a count survives a move, and ends with a removal", async ({ open, page }) => {
  const board = await open({ n: 21 });
  await board.press("Count");
  await board.element.evaluate((element) => element.parentNode.prepend(element));
  await expect(board.part("hint")).toContainText("Counting");
  const element = await board.element.elementHandle();
  await element.evaluate((removed) => removed.remove());
  await page.locator("main").evaluate((main, removed) => main.append(removed), element);
  await expect(board.button("Count")).toBeVisible();
});

test("view mode and the controls attribute leave controls out", async ({ open }) => {
  let board = await open({ mode: "view" });
  await board.square(4, 4).click();
  expect(await board.read("pinned")).toEqual([]);
  await expect(board.element.getByRole("button")).toHaveCount(0);
  await expect(board.slider).toBeHidden();
  board = await open({ controls: "step" });
  await board.square(4, 4).click();
  await expect(board.element.getByRole("button")).toHaveCount(2);
  await board.press("Next layout");
  await board.expectValue(EIGHT[1]);
});

test("it exports text, pictures and the LeetCode answer", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open({ n: 6 });
  const six = allLayouts(6);
  await board.choose("Copy as", "Rows of Q and .");
  await expect(board.status).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(toRows(six[0]).join("\n"));
  expect(JSON.parse(await board.download("Column list"))).toEqual(six[0]);
  expect(JSON.parse(await board.download("All layouts, as LeetCode JSON"))).toEqual(
    six.map(toRows),
  );

  const svg = await board.download("SVG picture");
  expect(`${svg}`).toBe(await board.element.evaluate((element) => element.toSVG()));
  for (const [type, bytes] of [
    ["svg+xml", svg],
    ["png", await board.download("PNG picture")],
  ]) {
    const url = `data:image/${type};base64,${bytes.toString("base64")}`;
    expect(await page.evaluate(columnsInPicture, [url, 6]), type).toEqual(six[0]);
  }
});

/** In each row of a picture, the square that is dark just below its middle. */
async function columnsInPicture([src, n]) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const context = new OffscreenCanvas(n * 100, n * 100).getContext("2d");
  context.drawImage(image, 0, 0, n * 100, n * 100);
  const isDark = (row, column) =>
    context.getImageData(column * 100 + 50, row * 100 + 55, 1, 1).data[0] < 100;
  const all = [...Array(n).keys()];
  return all.map((row) => all.find((column) => isDark(row, column)));
}

test("a link carries the size, the constraints and the layout", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const own = await open({ n: 9, pinned: "4,4", blocked: "0,1", layout: 3, "share-url": "play" });
  const readAll = (board) => Promise.all(["value", "pinned", "blocked"].map(board.read));
  const position = await readAll(own);
  await own.choose("Copy link");
  await expect(own.status).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^http.+\/play#q1\./);
  const other = await open();
  await other.element.evaluate((element, state) => Object.assign(element, { state }), link);
  await expect(other.status).toContainText("Layout 3 of");
  expect(await readAll(other)).toEqual(position);
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing, ${theme}, and nothing overflows 240 px`, async ({ open, page }) => {
    test.slow();
    await page.setViewportSize({ width: 256, height: 900 });
    const board = await open({ n: 5, theme, pinned: "0,0", blocked: "4,1" });
    const check = async (shown) => {
      await expect(shown).toBeVisible();
      await board.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(256);
    };
    await board.press("Heat map");
    await board.press("Gallery");
    await check(board.element.getByRole("option").first());
    await board.press("Close");
    await board.choose("Watch the search");
    await board.press("Step forward");
    await check(board.button("Play"));
    await board.enter("Any size", 500);
    await board.choose("Download as");
    await check(board.button("Zoom in"));
  });
}

test("it needs no inline style, and no exception from Trusted Types", async ({ page, origin }) => {
  const policy = `default-src 'self' 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'`;
  const body = `<!doctype html><script src="dist/ninequeens.js"></script><queens-board n="13"></queens-board>`;
  const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": policy };
  await page.route(`${origin}strict.html`, (route) => route.fulfill({ headers, body }));
  await page.addInitScript(() => {
    globalThis.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
  });
  await page.goto(`${origin}strict.html`);
  await page.getByRole("button", { name: "Gallery" }).click();
  await page.getByRole("option", { name: "5", exact: true }).click();
  await expect(page.getByRole("status")).toHaveText("Layout 5 of 73,712");
  await page.getByRole("spinbutton", { name: "Any size" }).fill("100");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Zoom in" }).click();
  await page.locator("queens-board").evaluate((board) => board.toSVG());
  expect(await page.evaluate(() => refused)).toEqual([]);
});
