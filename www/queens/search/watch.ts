// Watching the textbook search: its scene, its three arrays and its sentences, on the shared player.

import { type DetailedSnapshot, detailedTrace, timeSearches } from "../../api/queens/textbook.js";
import { html, setText } from "../../element/dom.js";
import { createPlayer } from "../../element/player.js";
import type { Scene } from "../figure/scene.js";
import type { BoardShell, Label } from "../labels.js";
import type { Explorer } from "../model/explorer.js";
import type { Square } from "../model/square.js";
import type { Activity } from "../view/activity.js";
import { ARRAYS, strip } from "./strip.js";

type Action = NonNullable<DetailedSnapshot["step"]>["action"];

/** For each kind of step, its line in the `watchCode` label and its sentence. */
const STEPS: Record<Action | "found", [line: number, sentence: Label]> = {
  found: [1, "watchFound"],
  columns: [3, "watchColumn"],
  falling: [4, "watchFalling"],
  rising: [5, "watchRising"],
  place: [6, "watchPlace"],
  retreat: [7, "watchRetreat"],
};

/** A new size starts a new search. */
export function watch(shell: BoardShell, explorer: Explorer, onClose: () => void): Activity {
  let search = watchSize(shell, explorer.position.n, onClose);
  const element = html("div", { class: "watch" }, search.player.panel);
  return {
    element,
    stop: () => search.player.stop(),
    draw() {
      if (search.n !== explorer.position.n) {
        search.player.stop();
        search = watchSize(shell, explorer.position.n, onClose);
        element.replaceChildren(search.player.panel);
      }
      return search.draw();
    },
  };
}

function watchSize(shell: BoardShell, n: number, onClose: () => void) {
  const strips = ARRAYS.map((name) => strip(shell, name, n));
  const found = html("p", { class: "muted" });
  const player = createPlayer(shell, {
    trace: detailedTrace(n),
    time: (work) => timeSearches(n, work),
    code: () => shell.say("watchCode").split("\n"),
    describe: (snapshot) => describe(shell, snapshot),
    extra: html("div", { class: "arrays" }, found, ...strips.flatMap(({ elements }) => elements)),
    onClose,
  });
  let drawn: { snapshot: DetailedSnapshot; scene: Scene } | undefined;
  const draw = () => {
    const { snapshot } = player;
    player.draw();
    setText(found, shell.say("watchLayouts", { count: snapshot.layouts }));
    for (const each of strips) each.draw(snapshot);
    if (snapshot !== drawn?.snapshot) drawn = { snapshot, scene: sceneOfStep(n, snapshot) };
    return drawn.scene;
  };
  return { n, player, draw };
}

function describe(shell: BoardShell, { step, solved, done, layouts: count }: DetailedSnapshot) {
  if (!step) return { line: 0, sentence: shell.say("watchStart") };
  if (done) return { line: undefined, sentence: shell.say("watchDone", { count }) };
  const [line, label] = STEPS[solved ? "found" : step.action];
  return {
    line,
    sentence: shell.say(label, { row: step.row + 1, column: step.column + 1, count }),
  };
}

function sceneOfStep(n: number, { queens, step, done, refuser }: DetailedSnapshot): Scene {
  const scene = {
    n,
    columns: queens,
    pinned: [],
    blocked: [],
    conflicts: [],
    pinnedAndBlocked: [],
  };
  if (!step || done) return scene;
  const trial: Square = [step.row, step.column];
  return { ...scene, trial, conflicts: refuser ? [[refuser, trial]] : [] };
}
