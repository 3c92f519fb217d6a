// A game: starting and leaving it, its status line, and checking.

import { cellCount, cellsOf } from "../model/cells.js";
import { blankGrid, digitAt, filledCount, isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { hideShown, noMarks, revise } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { action, cellName, joined, primary, sentence } from "../words.js";
import { fillMarks, hasUnmarkedCell } from "./marks.js";
import { newPuzzleAction } from "./new-puzzle.js";
import { formatTime } from "./timer.js";

export function playThis(model: SudokuModel): void {
  model.move({ ...hideShown(model.position), playing: true });
}

export function editClues(model: SudokuModel): void {
  model.move({ ...hideShown(model.position), playing: false });
}

export function restart(model: SudokuModel): void {
  const { geometry, position } = model;
  const fresh = revise(position, { entries: blankGrid(geometry), marks: noMarks(geometry) });
  model.load({ ...fresh, clock: { seconds: 0 } });
}

export function playScene(model: SudokuModel): Scene {
  const { analysis, position } = model;
  const another = [primary(newPuzzleAction(model))];
  if (isBlank(model.value)) return { text: model.say("noPuzzle"), actions: another };
  if (model.complete) {
    const { seconds } = position.clock;
    const timed = seconds > 0 && model.shell.shows("timer");
    const text = model.say(timed ? "finished" : "finishedUntimed", { time: formatTime(seconds) });
    return { text, tone: "good", actions: another };
  }
  if (analysis.verdict.status === "none") {
    return { text: model.say("unplayable"), tone: "bad", actions: another };
  }

  const count = cellCount(model.geometry) - filledCount(model.value);
  const left = model.say(count > 0 ? "cellsLeft" : "fullButWrong", { count });
  const fill =
    hasUnmarkedCell(model) && action(model, "fillMarks", "pencil", () => fillMarks(model));
  if (!analysis.answer) return { text: joined(model.say("ambiguous"), left), actions: [fill] };

  const check = () => model.begin(() => () => ({ ...checkScene(model), actions }));
  const actions = [action(model, "check", "check", check), fill];
  const checked = model.checksAsYouGo && checkScene(model);
  return { text: left, ...(checked && checked.tone === "bad" && checked), actions };
}

function checkScene(model: SudokuModel): Scene {
  const { entries } = model.position.puzzle;
  const { answer } = model.analysis;
  const wrong = cellsOf(model.geometry).filter(
    (cell) => digitAt(entries, cell) && entries[cell] !== answer?.[cell],
  );
  const [first] = wrong;
  if (first === undefined) return { text: model.say("noMistakes"), tone: "good" };
  const values = { cell: cellName(model, first), count: wrong.length };
  const text = sentence(model, "mistakes", values);
  return { text, tone: "bad", flags: { wrong } };
}
