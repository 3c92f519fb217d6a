// A caller's page that names every type of "ninequeens/elements". It is only compiled.

import {
  QueensBoard,
  type QueensBoardEventMap,
  SudokuBoard,
  type SudokuBoardEventMap,
} from "ninequeens/elements";

/** Compiles only if `value` is a `T`, and not for being `any`. */
const is =
  <T>() =>
  <V extends T>(_value: V, ..._notAny: 0 extends 1 & V ? [never] : []) => {};

const sudoku = document.createElement("sudoku-board");
const queens = document.createElement("queens-board");
is<SudokuBoard>()(sudoku);
is<QueensBoard>()(queens);
is<HTMLElement[]>()([new SudokuBoard(), new QueensBoard()]);
is<SudokuBoard | null>()(document.querySelector("sudoku-board"));

for (const board of [sudoku, queens]) {
  is<string>()(board.state);
  is<string>()(board.toSVG());
  is<Record<string, string>>()(board.labels);
  board.state = "";
  board.labels = { more: "Mehr" };
  board.labels = { ...board.labels, more: "Mehr" };
  board.undo();
  board.redo();
}

// A table that was loaded at run time has no narrower type.
declare const loaded: Record<string, string>;
sudoku.labels = loaded;
queens.labels = loaded;

is<{ puzzle: string; value: string; mode: "solve" | "play" | "view" }>()(sudoku);
sudoku.puzzle = sudoku.value;
sudoku.value = sudoku.puzzle;
for (const mode of ["solve", "play", "view"] as const) sudoku.mode = mode;

is<{ n: number; value: number[] | null; layout: number | null; mode: "explore" | "view" }>()(
  queens,
);
is<Record<"pinned" | "blocked", [row: number, column: number][]>>()(queens);
queens.n = 4;
for (const value of [[1, 3, 0, 2] as const, Uint32Array.of(0), null]) queens.value = value;
for (const layout of [2, null]) queens.layout = layout;
for (const mode of ["explore", "view"] as const) queens.mode = mode;
for (const labels of ["{}", null]) queens.labels = labels;
queens.pinned = [[0, 1]] as const;
queens.blocked = queens.pinned;

const onSolved = (event: SudokuBoardEventMap["solved"]) => is<string>()(event.detail.solution);
sudoku.addEventListener("solved", onSolved, { once: true });
sudoku.removeEventListener("solved", onSolved);
sudoku.addEventListener("change", function (event) {
  is<SudokuBoard>()(this);
  is<SudokuBoardEventMap["change"]>()(event);
  is<string>()(event.detail.value);
});
sudoku.addEventListener("statechange", (event) => is<SudokuBoardEventMap["statechange"]>()(event));
sudoku.addEventListener("keydown", (event) => is<string>()(event.key));
// @ts-expect-error: that event has no such field
sudoku.addEventListener("solved", ({ detail }) => detail.noSuchField);

const onChange = ({ detail }: QueensBoardEventMap["change"]) => is<number[] | null>()(detail.value);
queens.addEventListener("change", onChange, true);
queens.removeEventListener("change", onChange, true);
queens.addEventListener("statechange", function (event) {
  is<QueensBoard>()(this);
  is<QueensBoardEventMap["statechange"]>()(event);
  is<CustomEvent>()(event);
});
queens.addEventListener("click", (event) => is<number>()(event.clientX));
