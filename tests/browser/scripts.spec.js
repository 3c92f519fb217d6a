// The classic scripts alone and together, in either order.

import { ENTRIES } from "../support/entries.js";
import { BOTH_BOARDS, htmlPage, UPLOADED } from "../support/host.js";
import { expect, queensOf, sudokuOf, test } from "../support/site.js";

const SCRIPTS = {
  "ninequeens.js": ["sudoku", "queens"],
  "ninequeens-sudoku.js": ["sudoku"],
  "ninequeens-queens.js": ["queens"],
};
const BOARDS = { sudoku: [sudokuOf, /one solution/i], queens: [queensOf, /1 of 92/] };

// With this policy, a second pool could start no worker.
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:;
  script-src 'self' 'wasm-unsafe-eval'; worker-src blob:;
  require-trusted-types-for 'script'; trusted-types ninequeens">`;

const ask = (page, name) =>
  page.evaluate(`ninequeens.init().then(() => ((api) => ${ENTRIES[name].expression})(ninequeens))`);

for (const first of Object.keys(SCRIPTS)) {
  for (const second of Object.keys(SCRIPTS)) {
    const files = [...new Set([first, second])];
    test(files.join(", then "), async ({ page, host }) => {
      const [requests, complaints] = [[], []];
      page.on("request", (request) => requests.push(request.url()));
      page.on("console", (message) => complaints.push(message.text()));
      const scripts = files.map((file) => `<script src="${UPLOADED}${file}" defer></script>`);
      await page.goto(host.write("page.html", htmlPage(BOTH_BOARDS, POLICY + scripts.join(""))));

      const held = new Set(files.flatMap((file) => SCRIPTS[file]));
      for (const [name, [boardOf, status]] of Object.entries(BOARDS)) {
        if (held.has(name)) {
          await expect(boardOf(page).getByRole("status").first()).toContainText(status);
          expect(await ask(page, name)).toBe(ENTRIES[name].answer);
        } else {
          const present = `"${name}" in ninequeens || Boolean(customElements.get("${name}-board"))`;
          expect(await page.evaluate(present)).toBe(false);
        }
      }
      const hasAll = await page.evaluate("ninequeens.solveNQueens?.(4).length === 2");
      expect(hasAll).toBe(files.includes("ninequeens.js"));
      expect(page.workers().length).toBeGreaterThan(0);
      const cores = await page.evaluate("navigator.hardwareConcurrency");
      await expect.poll(() => page.workers().length).toBeLessThanOrEqual(cores);
      expect(requests.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1 + files.length);
      expect(complaints).toEqual([]);
    });
  }
}

test("a script that comes later joins the global and the pool", async ({ page, host }) => {
  const script = `<script src="${UPLOADED}ninequeens-queens.js"></script>`;
  await page.goto(
    host.write("page.html", htmlPage(`<div id="ninequeens"></div>${BOTH_BOARDS}${script}`)),
  );
  expect(await ask(page, "queens")).toBe(ENTRIES.queens.answer);
  await page.evaluate("globalThis.before = ninequeens");

  const worker = page.waitForEvent("worker");
  await page.addScriptTag({ url: `${UPLOADED}ninequeens-sudoku.js` });
  await expect(sudokuOf(page).getByRole("status").first()).toContainText(/one solution/i);
  expect(await ask(page, "sudoku")).toBe(ENTRIES.sudoku.answer);
  await worker;
  expect(await ask(page, "queens")).toBe(ENTRIES.queens.answer);
  expect(await page.evaluate("before === ninequeens")).toBe(true);
});
