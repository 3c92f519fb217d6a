// "How fast is it here?": our engines against the textbook searches, on the visitor's machine.

import type { SpeedComparison, SpeedJob } from "../api/index.js";
import type { WorkOptions } from "../api/workers/options.js";
import { html, setText } from "../element/dom.js";
import { formatDuration } from "../element/numbers.js";
import { Task } from "../element/task.js";

/** The puzzles are made on the spot, so that none can have been picked to flatter. */
const RACES: { name: string; job(work: WorkOptions): Promise<SpeedJob> }[] = [
  { name: "A new easy Sudoku", job: (work) => newPuzzle("easy", work) },
  { name: "A new diabolical Sudoku", job: (work) => newPuzzle("diabolical", work) },
  { name: "Counting the layouts of 12 queens", job: async () => ({ n: 12 }) },
];

async function newPuzzle(level: "easy" | "diabolical", work: WorkOptions): Promise<SpeedJob> {
  const [puzzle] = await ninequeens.sudoku.generateMany(1, { level, ...work });
  return { puzzle: puzzle?.clues ?? "" };
}

export function createSpeedPanel(): HTMLElement {
  const intro = "Race our engines against the textbook searches, on one core of this device.";
  const start = html("button", { type: "button", class: "button" }, "Race them");
  const results = html("div", { class: "speed-results", "aria-live": "polite" });
  const redraw = () => setText(start, racing.running ? "Stop" : "Race again");
  // The panel never leaves the page, so nothing aborts this signal.
  const racing = new Task({ signal: new AbortController().signal, redraw });

  async function raceAll(work: WorkOptions): Promise<void> {
    for (const { name, job } of RACES) {
      results.append(drawRace(name, await ninequeens.compareSpeed(await job(work), work)));
    }
  }

  start.addEventListener("click", () => {
    if (racing.running) return racing.stop();
    results.replaceChildren();
    racing.start(raceAll, redraw, ({ message }) => results.append(html("p", {}, message)));
    redraw();
  });

  const heading = html("h2", {}, "How fast is it here?");
  return html(
    "div",
    { class: "speed" },
    heading,
    html("p", { class: "muted" }, intro),
    start,
    results,
  );
}

function drawRace(name: string, { textbook, fast }: SpeedComparison): HTMLElement {
  const slowest = Math.max(textbook, fast);
  const ratio = Number((slowest / Math.min(textbook, fast)).toPrecision(2)).toLocaleString("en");
  const lane = (who: string, milliseconds: number) => {
    const bar = html("span", { class: "speed-bar" });
    bar.style.width = `${(100 * milliseconds) / slowest}%`;
    const time = html("span", {}, formatDuration(milliseconds, "en"));
    return html("div", { class: "speed-lane" }, html("span", {}, who), bar, time);
  };
  const outcome = html("strong", {}, `${ratio}× ${fast <= textbook ? "faster" : "slower"}`);
  const title = html("p", {}, `${name}: `, outcome);
  return html("div", {}, title, lane("Textbook", textbook), lane("ninequeens", fast));
}
