// Watching the textbook search: what each of its steps looks like, and how it is told.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { trace } from "../../api/sudoku/trace.js";
import type { SudokuSnapshot } from "../../api/sudoku/types.js";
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
      trace: trace(clues),
      job: { puzzle: clues },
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
      };
    };
  });
}

/** The digits that the current cell allows, less those that have already failed there. */
function untried({ allowed, step }: SudokuSnapshot): number[] {
  return allowed.filter((digit) => step?.action !== "retreat" || digit > step.digit);
}

function searchState(
  geometry: Geometry,
  clues: string,
  snapshot: SudokuSnapshot,
): Omit<Scene, "text"> {
  const { grid, cell, allowed, step, done } = snapshot;
  const position = { ...newPosition(geometry, { clues }), shown: grid };
  if (cell === undefined || done) return { position };
  const left = untried(snapshot);
  const marks = (digits: number[]) => digits.map((digit) => ({ cell, digit }));
  const failed = allowed.filter((digit) => !left.includes(digit));
  return {
    position,
    flags: {
      area: peersOf(geometry, cell),
      key: step?.action === "place" ? [step.cell] : [],
      [left.length > 0 ? "current" : "stuck"]: [cell],
    },
    step: { pattern: marks(left), eliminations: marks(failed) },
  };
}

function describe(model: SudokuModel, snapshot: SudokuSnapshot) {
  const { step, cell, solved, done } = snapshot;
  if (solved) return { line: LINES.solved, sentence: model.say("searchSolved") };
  if (done || cell === undefined)
    return { line: LINES.failed, sentence: model.say("searchFailed") };

  const left = untried(snapshot);
  const values = { cell: cellName(model, cell), digits: left.join(", ") };
  if (step?.action === "retreat") {
    const back = sentence(model, "searchRetreat", { ...values, digit: step.digit });
    const next = model.say(left.length > 0 ? "searchUntried" : "searchSpent", values);
    return { line: LINES.retreat, sentence: joined(back, next) };
  }
  const next = sentence(model, left.length > 0 ? "searchAllows" : "searchDeadEnd", values);
  if (!step) return { line: LINES.start, sentence: joined(model.say("searchStart"), next) };
  const tried = { cell: cellName(model, step.cell), digit: aDigit(model, step.digit) };
  return { line: LINES.place, sentence: joined(model.say("searchPlace", tried), next) };
}
