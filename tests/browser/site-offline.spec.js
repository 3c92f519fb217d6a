// The site as an app: offline, installed, and updated.

import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/shell.js";
import { bundleSite } from "../../tools/site.js";
import { choose, downloadFrom, preview } from "../support/embed.js";
import { UPLOADED } from "../support/host.js";
import { hand, picture } from "../support/photos.js";
import {
  expect,
  expectValue,
  gridOf,
  ready,
  reload,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";

const SCREENSHOT = picture("screenshot-light.png");

async function visitOnce(page, host) {
  await page.goto(host.site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await ready(page);
  await typeInto(sudokuOf(page), "12");
}

const keepsAddOn = (page) => page.evaluate(() => caches.match("ninequeens-photo.js").then(Boolean));

test("after one visit, it works with the server down", async ({ page, host }) => {
  await visitOnce(page, host);
  await expect(page.getByText("A new version")).toBeHidden();
  host.goDown();
  await reload(page);
  await expectValue(sudokuOf(page), gridOf("12"));
  await page.goto(`${host.site}index.html?from=home#queens`);
  await expect(page.getByRole("status").first()).toContainText("1 of 92");
  await page.goto(`${host.site}embed.html#board=queens&n=6`);
  await expect(page.getByRole("status").first()).toContainText("1 of 4");
});

test("with the server down, the Embed view gives its script and shows its iframe", async ({
  page,
  host,
}) => {
  await visitOnce(page, host);
  host.goDown();
  await page.getByRole("link", { name: "Embed" }).click();
  const script = await downloadFrom(page.getByRole("link", { name: "Download the script" }));
  expect(script.suggestedFilename()).toBe("ninequeens.js");
  const original = readFileSync(join(root, "dist/ninequeens.js"));
  expect(readFileSync(await script.path()).equals(original)).toBe(true);
  await choose(page, "An iframe");
  await expectValue(sudokuOf(preview(page).frameLocator("iframe")), gridOf("12"));
});

test("Chromium finds it installable", async ({ playwright, launchOptions, host }) => {
  // Nothing can be installed from the private window that tests usually get.
  const profile = join(host.folder, "profile");
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await visitOnce(page, host);
    const devtools = await context.newCDPSession(page);
    const { url, errors } = await devtools.send("Page.getAppManifest");
    expect([url, errors]).toEqual([`${host.site}site.webmanifest`, []]);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
  } finally {
    await context.close();
  }
});

test("it picks up a new version without losing the board", async ({ page, host }) => {
  await visitOnce(page, host);
  await page.evaluate(() => caches.open("the host's own"));
  expect(await keepsAddOn(page)).toBe(false);
  await page.evaluate(() => fetch("ninequeens-photo.js").then(() => {}));
  const uploaded = join(host.folder, UPLOADED);
  appendFileSync(join(uploaded, "ninequeens.js"), "globalThis.isNewVersion = true;");
  await bundleSite(uploaded, { absWorkingDir: root, bundle: true });

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  // The add-on would now be of another version than the page.
  await hand(sudokuOf(page), "drop", SCREENSHOT);
  await expect(page.getByRole("status").first()).toContainText("reload the page");
  await typeInto(sudokuOf(page), "3", 2);
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Reload" }).click(),
  ]);
  expect(await page.evaluate(() => globalThis.isNewVersion)).toBe(true);
  await expectValue(sudokuOf(page), gridOf("123"));
  expect(await page.evaluate(() => caches.keys())).toEqual([
    "the host's own",
    expect.stringContaining("ninequeens"),
  ]);
  expect(await keepsAddOn(page)).toBe(true);
});

test("scanning works offline, even if first used as the service worker starts", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    const allowed = new Promise((resolve) => Object.assign(globalThis, { allow: resolve }));
    serviceWorker.register = (address) => allowed.then(() => register(address));
  });
  const overtake = async (route) => {
    await page.evaluate("allow()");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await route.continue();
  };
  await page.route("**/ninequeens-photo.js", overtake, { times: 1 });
  await page.goto(host.site);
  await hand(sudokuOf(page), "drop", SCREENSHOT);
  await expectValue(sudokuOf(page), SCREENSHOT.clues);
  await expect.poll(() => keepsAddOn(page)).toBe(true);

  host.goDown();
  await reload(page);
  await sudokuOf(page).evaluate((board) => Object.assign(board, { value: "" }));
  await hand(sudokuOf(page), "drop", SCREENSHOT);
  await expectValue(sudokuOf(page), SCREENSHOT.clues);
});
