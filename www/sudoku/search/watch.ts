// Watching the textbook search: what each of its steps looks like, and how it is told.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { type DetailedSnapshot, detailedTrace, timeSearches } from "../../api/sudoku/textbook.js";
import { createPlayer } from "../../element/player.js";
import { peersOf } from "../model/cells.js";
import type { SudokuModel } from "../model/model.js";
import { newPosition } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { aDigit, cellName, joined, sentence } from "../words.js";

/** The lines of the `searchCode` label that a step can stop on. */
const LINES = { start: 0, solved: 1, place: 4, retreat: 6, failed: 7 };

export function watch(model: SudokuModel): void {
  const { clues } = model.position.puzzle;
  model.begin((ended) => {
    const player = createPlayer(model.shell, {
      trace: detailedTrace(clues),
      time: (work) => timeSearches(clues, work),
      code: () => model.say("searchCode").split("\n"),
      describe: (snapshot) => describe(model, snapshot),
      onClose: () => model.end(),
    });
    ended.addEventListener("abort", player.stop);
    return () => {
      player.draw();
      return {
        ...searchState(model.geometry, clues, player.snapshot),
        text: "",
        controls: player.panel,
        locked: true,
        onSpace: player.playOrPause,
      };
    };
  });
}

function searchState(
  geometry: Geometry,
  clues: string,
  snapshot: DetailedSnapshot,
): Omit<Scene, "text"> {
  const { grid, cell, allowed, untried, step, done } = snapshot;
  const position = { ...newPosition(geometry, { clues }), shown: grid };
  if (cell === undefined || done) return { position };
  const marks = (digits: number[]) => digits.map((digit) => ({ cell, digit }));
  const failed = allowed.filter((digit) => !untried.includes(digit));
  return {
    position,
    flags: {
      area: peersOf(geometry, cell),
      key: step?.action === "place" ? [step.cell] : [],
      [untried.length > 0 ? "current" : "stuck"]: [cell],
    },
    step: { pattern: marks(untried), eliminations: marks(failed) },
  };
}

function describe(model: SudokuModel, snapshot: DetailedSnapshot) {
  const { step, cell, untried, solved, done } = snapshot;
  if (solved) return { line: LINES.solved, sentence: model.say("searchSolved") };
  if (done || cell === undefined)
    return { line: LINES.failed, sentence: model.say("searchFailed") };

  const values = { cell: cellName(model, cell), digits: untried.join(", ") };
  if (step?.action === "retreat") {
    const back = sentence(model, "searchRetreat", { ...values, digit: step.digit });
    const next = model.say(untried.length > 0 ? "searchUntried" : "searchSpent", values);
    return { line: LINES.retreat, sentence: joined(back, next) };
  }
  const next = sentence(model, untried.length > 0 ? "searchAllows" : "searchDeadEnd", values);
  if (!step) return { line: LINES.start, sentence: joined(model.say("searchStart"), next) };
  const tried = { cell: cellName(model, step.cell), digit: aDigit(model, step.digit) };
  return { line: LINES.place, sentence: joined(model.say("searchPlace", tried), next) };
}
