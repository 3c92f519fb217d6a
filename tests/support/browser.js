// Playwright's `test`, with a server for the checkout and a way to show boards on a bare page.

import { test as base, expect } from "@playwright/test";
import { serve } from "../../tools/serve.js";
import { root } from "../../tools/shell.js";

export { expect };

/** Waits until the boards have drawn what came before. */
export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/**
 * Presses a button in the next frame. One that is found in the old frame may have another job by
 * the time that it is clicked.
 */
export async function press(scope, name) {
  const button = scope.getByRole("button", { name, exact: true });
  await nextFrame(button.page());
  await button.click();
}

export const test = base.extend({
  /** The address of the checkout's root, ending in a slash. The site is at `${origin}dist/`. */
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(root);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Fails any test whose page throws. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a page that holds only `markup` and the script, once the engine is ready. */
  show: async ({ page, origin }, use) => {
    await use(async (markup) => {
      const body = `<!doctype html><html lang="en"><title>Test</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <script src="dist/ninequeens.js" defer></script><main><h1>Test</h1>${markup}</main>`;
      const contentType = "text/html; charset=utf-8";
      await page.route(`${origin}test.html`, (route) => route.fulfill({ contentType, body }));
      await page.goto(`${origin}test.html`);
      await page.evaluate(() => ninequeens.init());
    });
  },
});
