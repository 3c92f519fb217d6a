// The panel that plays a textbook search. The board draws each snapshot, and words each step.

import type { SpeedComparison } from "../api/generated/sudoku/bindings.js";
import type { Trace } from "../api/trace.js";
import type { WorkOptions } from "../api/workers/options.js";
import { html, setAttributes, setText } from "./dom.js";
import { icons } from "./icons.js";
import { formatDuration } from "./numbers.js";
import type { Shell } from "./shell.js";
import { Task } from "./task.js";
import { button, panel, setEnabled } from "./widgets.js";

export { default as playerCss } from "./player.css";

type Progress = { placements: number; backtracks: number; done: boolean };

export interface Script<Snapshot> {
  trace: Trace<Snapshot>;
  /** Times the same job at full speed, for the end. */
  time(work: WorkOptions): Promise<SpeedComparison>;
  /** Lines of pseudocode, indented with spaces. */
  code(): string[];
  /** The line of `code` that took the latest step, from 0, and a sentence on that step. */
  describe(snapshot: Snapshot): { line: number | undefined; sentence: string };
  /** More to show in the panel, above the pseudocode. */
  extra?: HTMLElement;
  onClose(): void;
}

export interface Player<Snapshot> {
  readonly panel: HTMLElement;
  /** What the board should draw. The shell is asked for a redraw whenever it changes. */
  readonly snapshot: Snapshot;
  /** Call it from the board's own `draw`. */
  draw(): void;
  playOrPause(): void;
  /** Call it when the panel goes for any reason but its own Close button. */
  stop(): void;
}

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, 3e6, 1e7];
/** However fast the search is set, it takes no more of a frame than this. */
const FRAME_BUDGET_MILLISECONDS = 6;
const STEPS_AT_ONCE = 10_000;

export function createPlayer<Snapshot extends Progress>(
  shell: Pick<Shell, "say" | "reason" | "language" | "redraw" | "signal">,
  script: Script<Snapshot>,
): Player<Snapshot> {
  const { trace } = script;
  const { signal } = shell;
  const timing = new Task(shell);
  let snapshot = trace.snapshot();
  let frame: number | undefined;
  let times: SpeedComparison | undefined;

  const move = (step: () => void) => () => {
    pause();
    step();
    refresh();
  };
  const toggle = button({ label: "playSearch", primary: true, onClick: playOrPause });
  const restart = button({
    label: "restartSearch",
    icon: icons.first,
    onClick: move(trace.restart),
  });
  const back = button({ label: "stepBack", icon: icons.previous, onClick: move(trace.back) });
  const forward = button({ label: "stepForward", icon: icons.next, onClick: move(trace.forward) });
  const speed = html("input", { type: "range", max: SPEEDS.length - 1, value: 2 });
  const speedText = html("span", { class: "muted", "aria-hidden": "true" });
  const sentence = html("p", { class: "player-sentence", "data-in-view": true });
  const counters = html("p", { class: "muted" });
  const code = html("div", { class: "player-code", role: "group", "data-name": "pseudocode" });
  const verdict = html("p", { "aria-live": "polite" });
  speed.dataset.name = "speed";
  speed.addEventListener("input", () => shell.redraw());
  toggle.classList.add("grow");
  signal.addEventListener("abort", stop);

  function refresh() {
    snapshot = trace.snapshot();
    if (snapshot.done) pause();
    if (snapshot.done) measureOnce();
    shell.redraw();
  }

  function playOrPause() {
    if (frame !== undefined) return pause();
    if (snapshot.done) trace.restart();
    let [owed, before] = [1, performance.now()];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not make up for them.
      owed += (Math.min(now - before, 100) / 1000) * stepsASecond();
      before = now;
      const due = Math.floor(owed);
      owed -= due;
      for (let left = due; left > 0; left -= STEPS_AT_ONCE) {
        trace.forward(Math.min(left, STEPS_AT_ONCE));
        if (performance.now() - now > FRAME_BUDGET_MILLISECONDS) break;
      }
      frame = requestAnimationFrame(tick);
      if (due > 0) refresh();
    };
    tick();
  }

  function pause() {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    shell.redraw();
  }

  function stop() {
    pause();
    timing.stop();
    signal.removeEventListener("abort", stop);
  }

  function measureOnce() {
    if (times || timing.running || timing.failure) return;
    timing.start(script.time, (measured) => {
      times = measured;
    });
  }

  function comparison(): string {
    if (timing.running) return shell.say("measuring");
    if (!times) return timing.failure ? shell.reason(timing.failure) : "";
    const { textbook, fast } = times;
    return shell.say("comparison", {
      textbook: formatDuration(textbook, shell.language),
      fast: formatDuration(fast, shell.language),
    });
  }

  function stepsASecond() {
    return SPEEDS[speed.valueAsNumber] ?? 1;
  }

  function draw() {
    const playing = frame !== undefined;
    const atStart = snapshot.placements === 0;
    toggle.dataset.label = playing ? "pauseSearch" : "playSearch";
    setEnabled(restart, !atStart);
    setEnabled(back, !atStart);
    setEnabled(forward, !snapshot.done);

    const steps = stepsASecond();
    const pace = shell.say("stepsASecond", { steps });
    setText(speedText, pace);
    setAttributes(speed, { "aria-valuetext": pace });

    const step = script.describe(snapshot);
    // Nobody could listen to it at speed.
    setAttributes(sentence, { "aria-live": playing && steps > 1 ? "off" : "polite" });
    setText(sentence, step.sentence);
    const { placements, backtracks } = snapshot;
    setText(counters, shell.say("searchCounters", { placements, backtracks }));
    script.code().forEach((text, index) => {
      const line = code.children[index] ?? code.appendChild(html("div"));
      setText(line, text);
      setAttributes(line, { "aria-current": index === step.line && "step" });
    });
    verdict.hidden = !snapshot.done;
    setText(verdict, snapshot.done ? comparison() : "");
  }

  const close = () => {
    stop();
    script.onClose();
  };
  const transport = html("div", { class: "row" }, toggle, restart, back, forward);
  const pace = html("div", { class: "player-speed" }, speed, speedText);
  refresh();
  return {
    panel: panel("watch", close, transport, pace, sentence, verdict, counters, script.extra, code),
    get snapshot() {
      return snapshot;
    },
    draw,
    playOrPause,
    stop,
  };
}
