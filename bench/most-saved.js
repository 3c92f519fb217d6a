// A board that has saved all that it can.

import { setTimeout as sleep } from "node:timers/promises";
import { PUZZLE } from "../tests/support/host.js";
import { find, THROTTLE } from "./chromium.js";

/** @typedef {import("puppeteer-core").Page} Page */

export const SAVING_BOARD = `<sudoku-board mode="play" puzzle="${PUZZLE}" storage-key="game"></sudoku-board>`;

/** @param {Page} page */
export async function fillMarks(page) {
  await (await find(page, "button", "^Fill in marks")).click();
  await (await find(page, "[role=gridcell]", "marks")).click();
}

/** 500 games in My boards, and 1,000 moves to undo among full pencil marks. @param {Page} page */
export async function saveTheMost(page) {
  await page.emulateCPUThrottling(1);
  await page.evaluate(`ninequeens.init().then(() => {
    for (let seed = 0; seed < 500; seed++) {
      const { clues, solution } = ninequeens.sudoku.generate({ seed, level: "medium" });
      const entries = solution.slice(0, 27).replace(/./g, (digit, at) => clues[at] === "." ? digit : ".");
      const puzzle = { clues, entries: entries.padEnd(81, ".") };
      document.querySelector("h1 + *").state = ninequeens.sudoku.encode(puzzle, { play: { seconds: 60 } });
    }
  })`);
  await fillMarks(page);
  await page.keyboard.type("12".repeat(500));
  await sleep(1000);
  await page.emulateCPUThrottling(THROTTLE);
}
