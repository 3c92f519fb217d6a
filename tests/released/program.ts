// A caller's program that names every type of "ninequeens". Results are only read, never built or
// extended, so that they may gain fields or become unions.

import type {
  ChainLink,
  Clash,
  CodedError,
  Collection,
  CollectionItem,
  CollectionOptions,
  Diagnosis,
  FindOptions,
  Format,
  GeneratedPuzzle,
  GenerateOptions,
  HeatMap,
  Inspection,
  Invalid,
  Layout,
  LayoutSymmetry,
  Level,
  Mark,
  MinimalPuzzle,
  Puzzle,
  PuzzleInput,
  QueensMove,
  QueensSnapshot,
  QueensState,
  Rating,
  Results,
  Rules,
  SearchOptions,
  Slip,
  SpeedComparison,
  SpeedJob,
  Square,
  Squares,
  Step,
  SudokuMove,
  SudokuSnapshot,
  SudokuState,
  Symmetry,
  Trace,
  Verdict,
  WorkOptions,
} from "ninequeens";
import { compareSpeed, init, queens, solveNQueens, solveSudoku, sudoku } from "ninequeens";

type Status = "unique" | "multiple" | "none";

/** Compiles only if `value` is a `T`, and not for being `any`. */
const is =
  <T>() =>
  <V extends T>(_value: V, ..._notAny: 0 extends 1 & V ? [never] : []) => {};

await (init() satisfies Promise<void>);

const work: WorkOptions = {
  workers: 0,
  signal: new AbortController().signal,
  onProgress: (fraction) => is<number>()(fraction),
};

export async function reading(clues: string) {
  const puzzles: Puzzle[] = sudoku.parse(new TextEncoder().encode(`Monday ${clues}`));
  const puzzle: sudoku.Puzzle = puzzles[0];
  is<{ clues: string; entries?: string; marks?: number[][]; name?: string }>()(puzzle);
  const formats: Format[] = ["line", "rows", "grid", "csv", "leetcode", "sdk", "pencilmarks"];
  for (const format of formats satisfies sudoku.Format[]) {
    is<string>()(sudoku.format(puzzle, format));
  }

  const text = `${clues}\n${clues.slice(1)}`;
  const results: Results = sudoku.solveAll(text) satisfies sudoku.Results;
  is<number>()(results.length);
  is<Verdict | Invalid | undefined>()(results.at(0));
  let [solution, line]: [string?, number?] = [];
  for (const result of results) {
    if (result.status !== "invalid") solution = result.solution;
    else {
      const invalid: Invalid = result satisfies sudoku.Invalid;
      is<{ status: "invalid"; line: number; code: string; message: string }>()(invalid);
      line = invalid.line;
    }
  }

  const options: CollectionOptions = { ...work, rate: true } satisfies sudoku.CollectionOptions;
  const collection: Collection = await sudoku.solveCollection(new Blob([text]), options);
  is<sudoku.Collection>()(await sudoku.solveCollection(new TextEncoder().encode(text)));
  is<sudoku.CollectionItem | undefined>()((await sudoku.solveCollection(text)).at(0));
  is<{ length: number; counts: Record<Status | "invalid", number> }>()(collection);
  is<Iterable<string>>()(collection.csv());
  const [item]: CollectionItem[] = [...collection];
  if (item.status === "invalid") throw new Error(item.message);
  is<Puzzle & { status: Status | "unsolved"; line: number }>()(item);
  is<[string?, number?, boolean?]>()([item.solution, item.rating, item.lowerBound]);

  const state: SudokuState = sudoku.decode(sudoku.encode(item, { play: { seconds: 9 } }));
  is<Puzzle & { play?: { seconds: number } }>()(state satisfies sudoku.SudokuState);
  is<string>()(sudoku.encode(state, { play: state.play }));
  const { unique } = collection.counts;
  return [puzzle.name, solution, line, item.rating, unique, state.clues, state.play?.seconds];
}

export function solving(clues: string) {
  class Stored {
    get clues() {
      return clues;
    }
  }
  const own = { clues, id: 7 };
  const whole: Puzzle = { clues, entries: undefined, marks: undefined, name: "Monday" };
  const inputs: PuzzleInput[] = [clues, new TextEncoder().encode(clues), own, new Stored(), whole];
  const [verdict]: Verdict[] = inputs.map((input: sudoku.PuzzleInput) => sudoku.solve(input));
  is<{ status: Status; solution?: string }>()(verdict);

  const diagnosis: Diagnosis = sudoku.diagnose(own, { limit: 2 });
  is<Verdict>()(diagnosis);
  is<{ status: Status; solution?: string; count: number }>()(diagnosis);
  is<Record<"clashes" | "conflict" | "open", number[]>>()(diagnosis);
  is<{ duplicates: Clash[]; repairs: Mark[]; slips: Slip[]; settle: Mark[] }>()(diagnosis);
  is<{ kind: string; remove: Mark[]; add: Mark[] }[]>()(diagnosis.slips);
  is<Slip["kind"][]>()(["moved", "swapped", "extra"]);
  is<{ cell: number; digit: number }[]>()(diagnosis.repairs);
  const clashes: Clash[] = sudoku.clashes(clues);
  is<{ house: number; digit: number; cells: number[] }[]>()(clashes);

  const count: number = sudoku.count(clues, { limit: 2 });
  const solutions: string[] = sudoku.solutions(clues, { limit: 2 });
  const peers: number[] = sudoku.peers(0);
  const candidates: number[][] = sudoku.candidates(clues);
  const sizes = [solutions.length, clashes.length, peers.length];
  return [verdict.status, verdict.solution, count, ...sizes, candidates[2][2]];
}

export async function reasoning(clues: string) {
  const hint: Step | null = sudoku.hint(clues);
  const steps: sudoku.Step[] = sudoku.explain(clues);
  is<Record<"kind" | "technique" | "where" | "text", string>[]>()(steps);
  is<Record<"placements" | "eliminations" | "pattern", Mark[]>[]>()(steps);
  is<{ rating: number; houses: number[]; cells: number[]; links: ChainLink[] }[]>()(steps);
  is<Step["kind"][]>()(["step", "wrong-entry", "missing-mark"]);
  is<{ from: Mark; to: Mark; strong: boolean }[]>()(steps[0].links satisfies sudoku.ChainLink[]);
  const mark: Mark = { cell: 2, digit: 4 };
  is<Puzzle>()(sudoku.apply(clues, steps[0]));
  is<Puzzle>()(sudoku.apply(clues, { placements: [mark], eliminations: [] }));

  const rating: Rating = sudoku.rate(clues) satisfies sudoku.Rating;
  is<{ rating: number; technique: string; level: Level; lowerBound: boolean }>()(rating);
  is<"easy" | "medium" | "hard" | "expert" | "diabolical">()(rating.level);
  is<sudoku.Level[]>()(["easy", "medium", "hard", "expert", "diabolical"]);
  const symmetries: Symmetry[] = ["half-turn", "none", "mirror", "diagonal", "quarter-turn"];
  const symmetry: sudoku.Symmetry = symmetries[0];
  const options: GenerateOptions = { level: rating.level, symmetry, seed: 1 };
  const one: GeneratedPuzzle = sudoku.generate(options satisfies sudoku.GenerateOptions);
  const many: sudoku.GeneratedPuzzle[] = await sudoku.generateMany(1, { ...options, ...work });
  const minimal: MinimalPuzzle = sudoku.generateMinimal({ seed: 1 });
  is<{ clues: string; solution: string; rating: number }>()(one);
  is<{ clues: string; solution: string }>()(minimal);
  const proper = [one, ...many, minimal].filter((made) => sudoku.count(made) === 1);
  return [hint?.kind, rating.rating, rating.level, rating.technique, proper.length];
}

export async function layouts() {
  const corner: Square = [0, 0];
  const squares: Squares = { pinned: [corner], blocked: [[1, 2]] as const };
  const rules: Rules = { ...squares, distinct: false };
  const search: SearchOptions = { ...rules, ...work };
  const find: FindOptions = { ...search, seed: 1 };
  const [plain, typed] = [[1, 3, 0, 2] as const, Uint32Array.of(1, 3, 0, 2)];

  const listed: IterableIterator<number[]> = queens.layouts(8, search);
  is<number[] | null>()(await queens.first(8, search));
  is<number[] | null>()(await queens.last(8, search));
  is<Uint32Array | null>()(await queens.find(8, find));
  is<number[][]>()([await queens.nth(8, 0, search), await queens.nth(8, 0n)]);
  is<number[][][]>()([await queens.slice(8, 0, 2n, search), await queens.slice(8, 0n, 2)]);
  for (const layout of [plain, typed] as Layout[]) {
    is<(number[] | null)[]>()([await queens.next(layout, work), await queens.previous(layout)]);
    is<number>()(await queens.indexOf(layout, work));
    is<boolean>()(queens.isLayout(layout));
    is<(number[] | Uint32Array)[]>()([queens.turn(layout), queens.flip(layout)]);
    is<string>()(queens.encode({ n: 4, layout, ...rules, seed: 1, byHand: true }));
  }
  is<number[][]>()([queens.turn(plain), queens.flip(plain)]);
  is<Uint32Array[]>()([queens.turn(typed), queens.flip(typed)]);
  const symmetry: LayoutSymmetry = queens.symmetry(plain);
  is<"none" | "half-turn" | "quarter-turn">()(symmetry);

  const count: bigint = await queens.count(8, work);
  const total: number = await queens.index(8, work);
  const heat: HeatMap = await queens.heatMap(8, work);
  is<{ total: number; squares: number[][] }>()(heat);
  const seen: Inspection = queens.inspect(8, squares);
  is<{ attacked: Uint8Array; conflicts: [Square, Square][]; pinnedAndBlocked: Square[] }>()(seen);
  const state: QueensState = queens.decode(queens.encode({ n: 4 })) satisfies queens.QueensState;
  is<{ n: number; layout?: number[]; distinct: boolean; seed?: number; byHand?: boolean }>()(state);
  is<Record<"pinned" | "blocked", [number, number][]>>()(state);
  is<string>()(queens.encode(state));
  return [count, total, heat.total, [...listed].length, symmetry, seen.attacked[1], state.n];
}

export async function textbook(clues: string) {
  type Counters = { placements: number; backtracks: number; solved: boolean; done: boolean };
  const filling: Trace<SudokuSnapshot> = sudoku.trace(clues);
  is<number[]>()([filling.forward(), filling.back(), filling.forward(2), filling.back(2)]);
  filling.restart();
  filling.forward();
  const grid = filling.snapshot();
  is<Counters & { grid: string; step?: SudokuMove; cell?: number; allowed: number[] }>()(grid);
  is<{ action: "place" | "retreat"; cell: number; digit: number } | undefined>()(grid.step);

  type Action = "place" | "retreat" | "columns" | "falling" | "rising";
  const placing: Trace<QueensSnapshot> = queens.trace(4);
  placing.forward();
  const board = placing.snapshot();
  is<Counters & { queens: number[]; step?: QueensMove; layouts: number }>()(board);
  is<Record<"columns" | "falling" | "rising", boolean[]>>()(board);
  is<{ action: Action; row: number; column: number } | undefined>()(board.step);

  const jobs: SpeedJob[] = [{ n: 4 }, { puzzle: clues }];
  const times: SpeedComparison[] = [await compareSpeed(jobs[0]), await compareSpeed(jobs[1], work)];
  const timed = times.every(({ textbook, fast }) => textbook + fast >= 0);
  const boards: string[][] = solveNQueens(4);
  const rows: string[][] = Array.from(clues.match(/.{9}/g) ?? [], (row) => [...row]);
  solveSudoku(rows);
  const moves = [grid.step?.action, grid.step?.cell, board.step?.action];
  return [...moves, board.queens, boards.length, rows[0][2], timed];
}

export function failure() {
  try {
    return sudoku.parse("Nothing to see here");
  } catch (caught) {
    const error = caught as CodedError;
    is<Error & { code: string }>()(error);
    return error.code;
  }
}

/** Never called. */
export function slips() {
  // @ts-expect-error: the option is misspelt
  queens.count(8, { distnct: true });
  // @ts-expect-error: there is no such level
  sudoku.generate({ level: "no such level" });
  // @ts-expect-error: a number is no puzzle
  sudoku.solve(42);
  // @ts-expect-error: a job is one or the other
  compareSpeed({ n: 4, puzzle: "" });
}
