// node bench/responsiveness.js, after a build: how the boards feel in Chromium at a quarter speed.
// Input is real mouse and key events, at places that are looked up beforehand.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { htmlPage, PUZZLE } from "../tests/support/host.js";
import { disguised, seededRandom } from "../tests/support/sudoku.js";
import { find, longestTask, ROUNDS, startChromium, TASK_MILLISECONDS } from "./chromium.js";
import { check, duration, quantile } from "./measure.js";
import { fillMarks, SAVING_BOARD, saveTheMost } from "./most-saved.js";

/** @typedef {import("puppeteer-core").Page} Page */

const COLLECTION_LINES = Number(process.env.COLLECTION_LINES ?? 1_000_000);

const SCRIPT = `<script src="ninequeens.js" defer></script>`;
const NO_WORKERS = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;

const chromium = await startChromium();
try {
  console.log("| Longest task | Median | Worst | Target |\n|---|--:|--:|--:|");
  await reportLongestTask("playing, with the most saved", "", SAVING_BOARD, playing, saveTheMost);
  await reportLongestTask("opening My boards", "", SAVING_BOARD, openingMyBoards, saveTheMost);

  const search = `<queens-board mode="search" n="20"></queens-board>`;
  await reportLongestTask("seeking to step 1,000,000 of a search", "", search, seeking);

  const collection = writeCollection();
  for (const [suffix, head] of Object.entries({ "": "", ", workers blocked": NO_WORKERS })) {
    const [sudoku, queens] = [
      "<sudoku-board></sudoku-board>",
      `<queens-board n="17"></queens-board>`,
    ];
    await reportLongestTask(`typing${suffix}`, head, sudoku, typing);
    const game = `<sudoku-board mode="play" puzzle="${PUZZLE}"></sudoku-board>`;
    await reportLongestTask(`typing among pencil marks${suffix}`, head, game, playing, fillMarks);
    await reportLongestTask(`dragging the slider${suffix}`, head, queens, dragging);
    await reportLongestTask(`counting${suffix}`, head, queens.replace("17", "20"), counting);
    const work = `a collection of ${COLLECTION_LINES.toLocaleString("en")}${suffix}`;
    await reportLongestTask(work, head, sudoku, (page) => solving(page, collection));
  }
} finally {
  await chromium.close();
}

/**
 * @param {string} work
 * @param {string} head
 * @param {string} board
 * @param {(page: Page) => Promise<void>} act
 * @param {(page: Page) => Promise<void>} [prepare] is not measured
 */
async function reportLongestTask(work, head, board, act, prepare) {
  const url = chromium.host.write("page.html", htmlPage(board, head + SCRIPT));
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const time = await chromium.inFreshProfile(async (page) => {
      await page.goto(url);
      await page.evaluate("ninequeens.init()");
      await prepare?.(page);
      await sleep(500);
      return longestTask(page, () => act(page));
    });
    times.push(time);
  }
  const [median, worst] = [quantile(times, 0.5), quantile(times, 1)];
  const verdict = `${duration(TASK_MILLISECONDS)}${median > TASK_MILLISECONDS ? ", missed" : ""}`;
  console.log(`| ${work} | ${duration(median)} | ${duration(worst)} | ${verdict} |`);
}

/** A puzzle, then a typo in it, which sets off a diagnosis. @param {Page} page */
async function typing(page) {
  await (await find(page, "[role=gridcell]")).click();
  await page.keyboard.type(PUZZLE, { delay: 30 });
  await find(page, "[role=status]", "one solution");
  await (await find(page, "[role=gridcell]")).click();
  await page.keyboard.type("2");
  await find(page, "[role=status]", "no solution");
}

/** Each digit lights up other marks, all over the grid. @param {Page} page */
async function playing(page) {
  for (let move = 0; move < 27; move++) {
    await page.keyboard.type(`${(move % 9) + 1}`, { delay: 30 });
    await page.keyboard.press("ArrowRight", { delay: 30 });
  }
}

/** @param {Page} page */
async function openingMyBoards(page) {
  await (await find(page, "button", "^More")).click();
  await (await find(page, "button", "^My boards")).click();
  await find(page, "li", "medium");
  await sleep(1000);
}

/** To n = 32, down to 1, and up again. @param {Page} page */
async function dragging(page) {
  const box = await (await find(page, "input[type=range]")).boundingBox();
  check(box, "the slider is on show");
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + box.width / 2, y);
  await page.mouse.down();
  for (const x of [box.x + box.width, box.x, box.x + box.width]) {
    await page.mouse.move(x, y, { steps: 40 });
  }
  await page.mouse.up();
  await page.waitForFunction(`document.querySelector("queens-board").value?.length === 32`, {
    polling: 100,
  });
}

/** Three seconds of a long count. @param {Page} page */
async function counting(page) {
  await (await find(page, "button", "^Count")).click();
  await sleep(3000);
  await (await find(page, "button", "^Stop")).click();
}

/** There, and one step back. @param {Page} page */
async function seeking(page) {
  await (await find(page, "input[type=number]")).click({ count: 3 });
  await page.keyboard.type("1000000\n");
  await find(page, "[part=sentence]", "^Row|^Nothing");
  await (await find(page, "button", "^Step back")).click();
  await sleep(300);
}

/**
 * Opens the file, and solves it all.
 * @param {Page} page
 * @param {string} path
 */
async function solving(page, path) {
  await (await find(page, "button", "^More")).click();
  await (await find(page, "button", "^Paste or open")).click();
  const open = await find(page, "button", "^Choose a file");
  const [chooser] = await Promise.all([page.waitForFileChooser(), open.click()]);
  await chooser.accept([path]);
  await (await find(page, "button", "^Solve all")).click();
  await find(page, "button", "CSV");
}

function writeCollection() {
  const random = seededRandom(1);
  const different = Array.from({ length: 1000 }, () => `${disguised(PUZZLE, random)}\n`);
  const path = join(chromium.host.folder, "collection.txt");
  writeFileSync(path, different.join("").repeat(Math.ceil(COLLECTION_LINES / 1000)));
  return path;
}
