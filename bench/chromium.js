// Chromium at a quarter speed, for the benchmarks of the page.
//
// Its throttle slows the main thread only, and by more than its setting on some machines, so the
// true slowdown is measured and printed. THROTTLE changes the setting, and ROUNDS the repeats.

import { cpus } from "node:os";
import { launch } from "puppeteer-core";
import { createHost, htmlPage } from "../tests/support/host.js";
import { findChromium, LEAN_CHROMIUM } from "../tools/browsers.js";
import { check, quantile } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }} TraceEvent */

export const THROTTLE = Number(process.env.THROTTLE ?? 4);
export const ROUNDS = Number(process.env.ROUNDS ?? 5);
export const TASK_MILLISECONDS = 50;

export async function startChromium() {
  const host = await createHost();
  const args = [LEAN_CHROMIUM, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const defaultViewport = { width: 1280, height: 900 };
  const browser = await launch({ executablePath: await findChromium(), args, defaultViewport });
  const measured = await trueSlowdown(await browser.newPage());
  const slowdown = `set to ${THROTTLE}, measured as ${measured.toFixed(1)}`;
  console.log(`\n${await browser.version()} on ${cpus()[0]?.model}, throttle ${slowdown}\n`);
  return {
    host,
    /**
     * A fresh profile has no compiled code from the last.
     * @template T
     * @param {(page: Page) => Promise<T>} use
     */
    async inFreshProfile(use) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      page.setDefaultTimeout(60_000);
      await page.goto(host.write("empty.html", htmlPage("")));
      await page.emulateCPUThrottling(THROTTLE);
      return use(page).finally(() => context.close());
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** How much longer the throttle makes a fixed mix of script and layout. @param {Page} page */
async function trueSlowdown(page) {
  const work = `(() => {
    const start = performance.now();
    for (let i = 0; i < 1000; i++) {
      document.body.textContent = JSON.stringify(Array.from({ length: 50 }, (_, j) => i * j));
      document.body.offsetHeight;
    }
    return performance.now() - start;
  })()`;
  const ratios = [];
  for (let round = 0; round < 7; round++) {
    await page.emulateCPUThrottling(1);
    const free = Number(await page.evaluate(work));
    await page.emulateCPUThrottling(THROTTLE);
    ratios.push(Number(await page.evaluate(work)) / free);
  }
  await page.close();
  return quantile(ratios, 0.5);
}

/**
 * The milliseconds of the main thread's longest task meanwhile, by Chromium's trace.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function longestTask(page, act) {
  await page.tracing.start({ categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
  const mainThreads = events.filter((event) => event.args.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === "RunTask" && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  check(tasks.length > 0, "the trace holds the main thread's tasks");
  return tasks.reduce((longest, task) => Math.max(longest, task.dur ?? 0), 0) / 1000;
}

/**
 * Waits for something in the board's shadow root, with a query too small to add a long task.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text a pattern
 */
export async function find(page, selector, text = ".") {
  const found = await page.waitForFunction(
    `[...document.querySelector("h1 + *").shadowRoot.querySelectorAll("${selector}")]
      .find((each) => each.offsetWidth > 0 && /${text}/i.test(each.ariaLabel ?? each.textContent))`,
    { polling: 100 },
  );
  return /** @type {import("puppeteer-core").ElementHandle} */ (found);
}
