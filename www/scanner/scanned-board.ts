// A shot on the board, and the moves that mend it. Its doubtful cells are the position's guesses,
// so they stay marked after a reload, when the photo has gone.

import { CLASSIC } from "../api/sudoku/geometry.js";
import { isBlank, withDigit } from "../sudoku/model/grid-text.js";
import type { SudokuModel } from "../sudoku/model/model.js";
import {
  newPosition,
  type Position,
  revise,
  withoutGuess,
  writeClues,
} from "../sudoku/model/position.js";
import { GridPhoto } from "./grid-photo.js";
import type { Shot } from "./shot.js";

export type DigitKind = "clue" | "entry";

export class ScannedBoard {
  readonly shot: Shot;
  readonly photo: GridPhoto;
  readonly #model: SudokuModel;
  /** All the positions of one board share their clock, so it tells which are of this one. */
  readonly #clock: Position["clock"];
  /** As it was read, or last mended. */
  #position: Position | undefined;

  /** Puts the shot on the board. */
  constructor(model: SudokuModel, shot: Shot) {
    this.#model = model;
    this.shot = shot;
    this.photo = new GridPhoto(shot.straightened, CLASSIC);
    const read = newPosition(CLASSIC, { clues: shot.clues, entries: shot.entries });
    this.#clock = read.clock;
    model.load(revise(read, {}, { edited: true, guessed: shot.doubtful }));
    this.#chooseMode();
  }

  get isOnShow(): boolean {
    return this.#model.position.clock === this.#clock;
  }

  /** Until the first move, and for as long as the clues are in question. */
  get needsPhoto(): boolean {
    const { position, mode, analysis } = this.#model;
    if (position === this.#position) return true;
    return this.isOnShow && mode === "solve" && (!analysis.answer || this.doubts.length > 0);
  }

  get doubts(): number[] {
    return this.#model.position.provenance.guessed;
  }

  confirm(cell: number): void {
    this.#change(cell, withoutGuess(this.#model.position, cell));
  }

  /** The digit 0 empties the cell. A doubt about it stays if the digit is not `settled`. */
  write(cell: number, digit: number, kind: DigitKind, { settled }: { settled: boolean }): void {
    const changes = [{ cell, digit: kind === "clue" ? digit : 0 }];
    const next = writeClues(this.#model.position, changes);
    const entries = withDigit(next.puzzle.entries, cell, kind === "entry" ? digit : 0);
    this.#change(cell, revise(next, { entries }, settled ? {} : { guessed: this.doubts }));
  }

  /** Mending is part of the scan's one step, until there are moves that build on it. */
  #change(cell: number, mended: Position): void {
    const model = this.#model;
    const { moments, board } = model.history;
    const hasMoves = moments.filter((moment) => moment.board === board).length > 1;
    if (hasMoves) model.move(mended);
    else {
      // My boards keeps a proper puzzle whose clue is changed, unless that was a guess.
      model.amend(revise(model.position, {}, { guessed: [cell] }));
      model.amend(mended);
    }
    this.#chooseMode();
  }

  /** Entries make it a game, but only the other mode can tell what is wrong with the clues. */
  #chooseMode(): void {
    const model = this.#model;
    const { position } = model;
    const isGame = position.playing || !isBlank(position.puzzle.entries);
    const mayPlay = model.hostMode === "solve" && model.shell.shows("play");
    const playing = isGame && mayPlay && model.analysis.answer !== undefined;
    if (playing !== position.playing) model.amend({ ...position, playing });
    this.#position = model.position;
  }
}
