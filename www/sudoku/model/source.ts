// The puzzle as the host gives it: by attribute, as the element's text, or through `value` and
// `state`. Plain cells need no engine. Anything else waits, in order, until the engine has loaded.

import type { CodedError } from "../../api/errors.js";
import { CLASSIC } from "../../api/sudoku/geometry.js";
import { decode, encode } from "../../api/sudoku/link.js";
import { cellCount } from "./cells.js";
import { blankGrid, isBlank, outside, overlay } from "./grid-text.js";
import type { SudokuModel } from "./model.js";
import {
  blankPosition,
  hideShown,
  newPosition,
  type Position,
  revise,
  unaccountedMarks,
} from "./position.js";

type Origin = "puzzle" | "value" | "state";

export class Source {
  readonly #model: SudokuModel;
  #markup = "";
  #waiting: { origin: Origin; text: string }[] = [];

  constructor(model: SudokuModel) {
    this.#model = model;
  }

  /** The puzzle that the markup offers, be it good or bad, or "". */
  get markup(): string {
    return this.#markup;
  }

  get state(): string {
    this.catchUp();
    const { position } = this.#model;
    const play = this.#model.clockOf(position);
    const last = this.#waiting.findLast(({ origin }) => origin === "state");
    return withEngine(() => encode(position.puzzle, { play })) ?? last?.text ?? "";
  }

  /** What the markup describes, or a blank grid if it is bad. */
  get opening(): Position {
    try {
      return this.#read("puzzle", this.#markup);
    } catch {
      return blankPosition(CLASSIC);
    }
  }

  /** Throws if the text is bad, and then changes nothing. */
  set(origin: "value" | "state", text: string): void {
    this.catchUp();
    this.#take(origin, text);
    // A bad value from before the engine had loaded may still be on show.
    this.#model.shell.readAttribute(origin, () => {});
  }

  /** Takes in a change to the attribute or the element's text, and whatever was waiting. */
  catchUp(): void {
    const { shell } = this.#model;
    const takeAndShowFault = (origin: Origin, text: string) =>
      shell.readAttribute(origin, () => this.#take(origin, text));
    for (const { origin, text } of this.#waiting.splice(0)) takeAndShowFault(origin, text);
    const markup = shell.host.getAttribute("puzzle") ?? shell.host.textContent ?? "";
    // Spaces may be empty cells, so text is trimmed only to see whether there is any.
    const text = markup.trim() && markup;
    if (text === this.#markup) return;
    this.#markup = text;
    takeAndShowFault("puzzle", text);
  }

  #take(origin: Origin, text: string): void {
    const position = withEngine(() => this.#read(origin, text));
    if (!position) {
      this.#waiting.push({ origin, text });
      return;
    }
    this.#waiting = [];
    const model = this.#model;
    if (position === model.position) return;
    if (position.clock === model.position.clock) model.advance(position);
    // What a board starts with is not a move to be undone.
    else
      model.load(position, model.started || origin === "state" || model.position.provenance.edited);
  }

  #read(origin: Origin, text: string): Position {
    if (origin === "state") return positionOfLink(this.#model, text);
    const { position, mode, value } = this.#model;
    const puzzle = readPuzzle(text);
    if (origin === "puzzle") return newPosition(CLASSIC, puzzle);
    if (puzzle.clues === value) return position;
    // In a game, a value that keeps the clues is the player's progress.
    const { clues } = position.puzzle;
    const progress = outside(puzzle.clues, clues);
    const continues =
      mode === "play" && !isBlank(clues) && overlay(clues, progress) === puzzle.clues;
    if (!continues) return newPosition(CLASSIC, puzzle);
    const next = revise(position, { entries: progress });
    if (keepsEntries(next, position)) return next;
    // With a clock of its own it is another board, so the entries that it drops stay saved.
    return { ...revise(next, {}, unaccountedMarks(next)), clock: { ...position.clock } };
  }
}

/** Throws for bad text. A link to one of My boards knows which of its clues are guesses, and so on. */
export function positionOfLink({ saving }: SudokuModel, link: string): Position {
  const state = decode(link);
  const position = newPosition(CLASSIC, state, state.play);
  return saving ? hideShown(saving.withNotes(position)) : position;
}

function keepsEntries({ puzzle: { entries } }: Position, before: Position): boolean {
  return overlay(before.puzzle.entries, entries) === entries;
}

function readPuzzle(text: string) {
  if (text === "") return { clues: blankGrid(CLASSIC) };
  const cells = text.trim();
  if (cells.length === cellCount(CLASSIC) && /^[\d.]+$/.test(cells))
    return { clues: cells.replaceAll("0", ".") };
  // Encoding accepts text with exactly one puzzle, and explains what is wrong with any other.
  return decode(encode(text));
}

/** What `use` gives, or nothing if it needs the engine and that has not loaded. */
function withEngine<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if ((error as CodedError).code !== "not-initialized") throw error;
    return undefined;
  }
}
