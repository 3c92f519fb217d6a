// My boards on a queens board: each with its picture, its size and what was done on it.

import { svg } from "../../element/dom.js";
import type { Autosave } from "../../element/saved-boards/autosave.js";
import { MyBoards } from "../../element/saved-boards/my-boards.js";
import type { Summary } from "../../element/saved-boards/row.js";
import { sketchOf } from "../figure/figure.js";
import type { BoardShell } from "../labels.js";
import { isFinished, type Position, shownLayout } from "../model/position.js";
import { squaresOfLayout } from "../model/square.js";
import { drawLayers } from "../surfaces/layers.js";
import type { Activity } from "../view/activity.js";

export function myBoards(
  shell: BoardShell,
  saving: Autosave<Position>,
  onClose: () => void,
): Activity {
  const list = new MyBoards(shell, saving, (position) => summaryOf(shell, position), onClose);
  return {
    element: list.element,
    suitsAnySize: true,
    draw: () => void list.draw(),
    stop() {},
  };
}

function summaryOf(shell: BoardShell, position: Position): Summary {
  const { n, pinned, blocked } = position;
  const layout = shownLayout(position);
  const picture = svg("svg", { class: "sketch", viewBox: `0 0 ${n} ${n}` });
  drawLayers(picture, sketchOf(n, layout ? squaresOfLayout(layout) : pinned, blocked));
  return {
    picture,
    title: () => shell.say("boardSize", { n }),
    details: () => progress(shell, position),
  };
}

function progress(shell: BoardShell, position: Position): string[] {
  const { n, pinned, blocked, place = -1, distinct, byHand } = position;
  if (isFinished(position)) return [shell.say("boardSolved")];
  if (byHand) return [shell.say("placed", { count: pinned.length, n })];
  return [
    place >= 0 ? shell.say(distinct ? "distinctLayout" : "layout", { number: place + 1 }) : "",
    pinned.length > 0 ? shell.say("pinCount", { count: pinned.length }) : "",
    blocked.length > 0 ? shell.say("blockCount", { count: blocked.length }) : "",
  ];
}
