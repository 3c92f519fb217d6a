// Scanning on a phone, with a file as its camera.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PUZZLE } from "../support/host.js";
import { alterReadings, picture } from "../support/photos.js";
import {
  test as base,
  choose,
  expect,
  expectValue,
  gridOf,
  press,
  sidewaysOverflow,
  sudokuOf,
} from "../support/site.js";

const PRINTED = picture("printed.jpg");

const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "ninequeens-"));
      // One JPEG is a film of one frame.
      const film = join(folder, "camera.mjpeg");
      writeFileSync(film, PRINTED.bytes);
      const camera = [
        // The headless shell has no prompt of its own to grant the camera with.
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-video-capture=${film}`,
      ];
      await use({ ...launchOptions, args: [...launchOptions.args, ...camera] });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test.use({
  viewport: { width: 375, height: 553 },
  hasTouch: true,
  permissions: ["camera"],
  serviceWorkers: "block",
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { mediaDevices } = navigator;
    const ask = mediaDevices.getUserMedia.bind(mediaDevices);
    globalThis.tracks = [];
    mediaDevices.getUserMedia = async (wanted) => {
      const stream = await ask(wanted);
      tracks.push(...stream.getTracks());
      await globalThis.permission;
      return stream;
    };
  }),
);

const expectCameras = (page, ...states) =>
  expect.poll(() => page.evaluate("tracks.map((track) => track.readyState)")).toEqual(states);

test("Scan loads on first use, and takes the picture itself", async ({ page, visit }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await visit();
  const board = sudokuOf(page);
  await expect(page.getByRole("button", { name: "Scan" })).toBeInViewport({ ratio: 0.98 });
  expect(requests.filter((url) => url.includes("photo"))).toEqual([]);
  await expectCameras(page);

  await press(page, "Scan");
  await expectValue(board, PRINTED.clues);
  await expectCameras(page, "ended");
  await expect(board.getByRole("grid")).toBeInViewport({ ratio: 0.98 });
  await expect(board.getByRole("status").first()).toBeInViewport();
  await board.evaluate((element) => element.undo());
  await expectValue(board, gridOf(""));
});

test("the camera runs only while it is in view, and the shutter takes what it sees", async ({
  page,
  visit,
}) => {
  // With so many doubts, the viewfinder waits.
  await alterReadings(page, { clues: PUZZLE, doubtful: [...Array(20).keys()] });
  await visit();
  const board = sudokuOf(page);
  const status = board.getByRole("status").first();
  await press(page, "Scan");
  await expect(status).toHaveText("Hold still…");
  await expect(board.locator("polygon")).toBeVisible();
  for (const part of [board.locator("video"), status, page.getByText("Take the picture")]) {
    await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  expect(await sidewaysOverflow(page)).toBe(0);
  await expectCameras(page, "live");

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await expectCameras(page, "ended");
  await press(page, "Use the camera");
  await expectCameras(page, "ended", "live");
  await page.getByRole("link", { name: "Queens" }).click();
  await expectCameras(page, "ended", "ended");
  await page.getByRole("link", { name: "Sudoku" }).click();

  await page.evaluate("void (permission = new Promise((resolve) => (grant = resolve)))");
  await press(page, "Use the camera");
  await expectCameras(page, "ended", "ended", "live");
  await page.keyboard.press("Escape");
  await page.evaluate("grant()");
  await expectCameras(page, "ended", "ended", "ended");

  await choose(page, "Scan");
  await expect(status).toHaveText("Hold still…");
  await press(page, "Take the picture");
  await expectValue(board, PUZZLE);
  await expectCameras(page, "ended", "ended", "ended", "ended");
  for (const part of [board.getByRole("grid"), status, page.getByText("It's a 5")]) {
    await expect(part).toBeInViewport({ ratio: 0.98 });
  }
});
