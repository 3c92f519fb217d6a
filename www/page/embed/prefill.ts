// The form's fields, as the visitor's own boards would fill them.

import type { BoardName } from "../../element/board-name.js";
import { readyVariants } from "../add-ons.js";
import { classicIn, puzzleIn, withoutProgress } from "../board-puzzle.js";
import { type Boards, isWatched } from "../views.js";

export type Fields = Record<string, string>;

export function fieldsOf(name: BoardName, board: Boards[BoardName]): Fields {
  const fields = fieldsIn[name](board.state);
  if (!isWatched(board)) return fields;
  // An empty grid has a search too.
  const clues = name === "sudoku" && { puzzle: classicIn(board.state)?.clues ?? "" };
  return { ...fields, ...clues, ...searchFields(name, board) };
}

export function searchFields(name: BoardName, { strategy, step }: Boards[BoardName]): Fields {
  return {
    [`${name}-mode`]: "search",
    [`${name}-strategy`]: strategy,
    [`${name}-step`]: `${step}`,
  };
}

/** A game's clock, entries and marks are no part of these, so playing on changes nothing. */
const fieldsIn: Record<BoardName, (state: string) => Fields> = {
  sudoku(state): Fields {
    const { sudoku } = ninequeens;
    const clues = classicIn(state)?.clues;
    if (clues === undefined) return { puzzle: variantLink(state) };
    if (!/[1-9]/.test(clues)) return { puzzle: sudoku.generate({ level: "easy", seed: 9 }).clues };
    // Only a proper puzzle can be played.
    const proper = sudoku.solve(clues).status === "unique";
    return proper ? { puzzle: clues } : { puzzle: clues, "sudoku-mode": "" };
  },
  queens(state) {
    const { n, layout, pinned = [], blocked = [], byHand } = ninequeens.queens.decode(state);
    // Once every queen is placed, the pins are the answer.
    const isSolved = byHand && layout && pinned.length === n;
    return {
      n: `${n}`,
      value: byHand || !layout ? "" : layout.join(" "),
      pinned: isSolved ? "" : pinned.join(" "),
      blocked: blocked.join(" "),
      ...(byHand && { "queens-mode": "by-hand" }),
    };
  },
};

/** If it can't be read, the field says why. */
function variantLink(state: string): string {
  const puzzle = puzzleIn(state);
  return (puzzle && readyVariants()?.format(withoutProgress(puzzle), "link")) ?? state;
}
