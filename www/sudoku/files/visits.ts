// The puzzles of a collection that have been on the board, with what was done to them there.

import type { SudokuModel } from "../model/model.js";
import { holdsWork, type Position } from "../model/position.js";

export interface Visit {
  index: number;
  /** Its number in the history. */
  board: number;
  position: Position;
}

export class Visits {
  readonly #model: SudokuModel;
  #visits: Visit[];
  /** What was last put on the board. Stepping on from it is not worth an undo. */
  #arrived: Position | undefined;

  constructor(model: SudokuModel, earlier: Visit[]) {
    this.#model = model;
    // The history may give the number of a board that it has forgotten to another.
    this.#visits = earlier.map((visit) =>
      model.history.latestOf(visit.board) ? visit : { ...visit, board: -1 },
    );
    const isOnShow = earlier[0]?.board === model.history.board;
    if (isOnShow && !holdsWork(model.position)) this.#arrived = model.position;
  }

  /** The latest, and those with work in them, as they stand now. */
  get all(): Visit[] {
    const { history } = this.#model;
    const caughtUp = this.#visits.map((visit) => {
      const position =
        visit.board === history.board ? history.present : history.latestOf(visit.board);
      return { ...visit, position: position ?? visit.position };
    });
    this.#visits = caughtUp.filter(({ position }, at) => at === 0 || holdsWork(position));
    return this.#visits;
  }

  /** What the visitor has made of a puzzle, if anything. */
  workOn(index: number): Position | undefined {
    return this.all.find((visit) => visit.index === index && holdsWork(visit.position))?.position;
  }

  /** Puts a puzzle on the board, with any work on it, and else as it is in the file. */
  open(index: number, fresh: Position): void {
    const model = this.#model;
    const others = this.all.filter((visit) => visit.index !== index);
    model.load(this.workOn(index) ?? fresh, model.position !== this.#arrived);
    this.#arrived = model.position;
    this.#visits = [{ index, board: model.history.board, position: model.position }, ...others];
  }
}
