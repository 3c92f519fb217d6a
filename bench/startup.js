// node bench/startup.js --release=<folder>, after a build: how soon a board shows its answer in
// Chromium at a quarter speed, in turns with the first release, whose dist/ is in that folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { htmlPage, PUZZLE } from "../tests/support/host.js";
import { giveUp } from "../tools/shell.js";
import { longestTask, ROUNDS, startChromium, TASK_MILLISECONDS } from "./chromium.js";
import { duration, quantile } from "./measure.js";
import { SAVING_BOARD, saveTheMost } from "./most-saved.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ name: string, board: string, answer: string, prepare?: (page: Page) => Promise<void> }} Start */
/** @typedef {{ ours: number, theirs: number }} Round */

const TARGET = 2;
/** The board goes on working for a while after it has answered, and those tasks count too. */
const AFTERMATH_MILLISECONDS = 1000;

/** @type {Start[]} */
const STARTS = [
  {
    name: "Sudoku",
    board: `<sudoku-board puzzle="${PUZZLE}"></sudoku-board>`,
    answer: "one solution",
  },
  { name: "Queens", board: `<queens-board n="8"></queens-board>`, answer: "Layout 1" },
  {
    name: "A reload, with the most saved",
    board: SAVING_BOARD,
    answer: "to go",
    prepare: saveTheMost,
  },
];

const { values } = parseArgs({
  options: { release: { type: "string" }, only: { type: "string" } },
});
const release = readFileSync(
  join(values.release ?? giveUp("Name the release's folder."), "ninequeens.js"),
);

const chromium = await startChromium();
try {
  chromium.host.write("release.js", release);
  console.log(
    "| Start | Answer | Release | Ratio | Longest task | Release |\n|---|--:|--:|--:|--:|--:|",
  );
  for (const start of STARTS) if (start.name.includes(values.only ?? "")) await report(start);
} finally {
  await chromium.close();
}

/** @param {Start} start */
async function report(start) {
  const [answers, tasks] = /** @type {[Round[], Round[]]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    answers.push(await inTurns(round, (script) => visit(start, script, timeToAnswer)));
    tasks.push(await inTurns(round, (script) => visit(start, script, longestTaskOfStart)));
  }
  /** @type {(rounds: Round[], of: (round: Round) => number) => number} */
  const median = (rounds, of) => quantile(rounds.map(of), 0.5);
  const ratio = median(answers, ({ ours, theirs }) => theirs / ours);
  const task = median(tasks, ({ ours }) => ours);
  const cells = [
    duration(median(answers, ({ ours }) => ours)),
    duration(median(answers, ({ theirs }) => theirs)),
    `${ratio.toPrecision(3)}×${ratio < TARGET ? ", missed" : ""}`,
    `${duration(task)}${task > TASK_MILLISECONDS ? ", missed" : ""}`,
    duration(median(tasks, ({ theirs }) => theirs)),
  ];
  console.log(`| ${[start.name, ...cells].join(" | ")} |`);
}

/**
 * @param {number} round
 * @param {(script: string) => Promise<number>} measure
 */
async function inTurns(round, measure) {
  const early = round % 2 === 1 ? await measure("release.js") : undefined;
  const ours = await measure("ninequeens.js");
  return { ours, theirs: early ?? (await measure("release.js")) };
}

/**
 * @param {Start} start
 * @param {string} script
 * @param {(page: Page, url: string) => Promise<number>} measure
 */
function visit({ board, answer, prepare }, script, measure) {
  const watcher = `<script>
    const answered = new Promise((resolve) => {
      // Resizing is reported after all of a frame's callbacks, in which a board may draw.
      const tick = document.documentElement.appendChild(document.createElement("div"));
      const resize = () => (tick.style.width = tick.style.width === "1px" ? "2px" : "1px");
      new ResizeObserver(() => {
        const status = document.querySelector("h1 + *")?.shadowRoot?.querySelector("[role=status]");
        if (!/${answer}/i.test(status?.textContent)) return requestAnimationFrame(resize);
        const [script] = performance.getEntriesByName(new URL("${script}", location).href);
        setTimeout(() => resolve(performance.now() - script.responseEnd));
      }).observe(tick);
      resize();
    });
  </script>`;
  const html = htmlPage(board, `${watcher}<script src="${script}" defer></script>`);
  const url = chromium.host.write("page.html", html);
  return chromium.inFreshProfile(async (page) => {
    if (prepare) await page.goto(url).then(() => prepare(page));
    return measure(page, url);
  });
}

/**
 * From the script's last byte to the end of the first frame that shows the engine's answer.
 * @param {Page} page
 * @param {string} url
 */
async function timeToAnswer(page, url) {
  await page.goto(url);
  return Number(await page.evaluate("answered"));
}

/**
 * Tracing slows the page, so this takes a visit of its own.
 * @param {Page} page
 * @param {string} url
 */
function longestTaskOfStart(page, url) {
  return longestTask(page, () => timeToAnswer(page, url).then(() => sleep(AFTERMATH_MILLISECONDS)));
}
