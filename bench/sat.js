// A classic Sudoku of square boxes, by a SAT solver that reads DIMACS, such as CaDiCaL.
//
// The encoding is the plain one: each cell has exactly one digit, and each house has each digit
// exactly once, by pairs. What the clues rule out directly is left out, to spare the peer's parser.

import { spawnSync } from "node:child_process";

/**
 * The verdict takes two runs: one for a solution, and one for any other.
 * @param {string} program
 * @param {string} clues
 */
export function solveBySat(program, clues) {
  const { variables, clauses } = encode(clues);
  const first = run(program, variables, clauses);
  if (!first.model) return { status: "none", milliseconds: [first.milliseconds] };
  const second = run(program, variables, [...clauses, first.model.map((each) => -each)]);
  const status = second.model ? "multiple" : "unique";
  return { status, milliseconds: [first.milliseconds, second.milliseconds] };
}

/** @param {string} clues */
function encode(clues) {
  const size = Math.sqrt(clues.length);
  const side = Math.sqrt(size);
  /** The four things that a digit in a cell takes up. @param {number} cell @param {number} digit */
  const placesOf = (cell, digit) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = [Math.floor(row / side), Math.floor(column / side)];
    return [`${cell}`, `r${row} ${digit}`, `c${column} ${digit}`, `b${box} ${digit}`];
  };
  const taken = new Set(
    [...clues].flatMap((clue, cell) =>
      clue === "." ? [] : placesOf(cell, Number.parseInt(clue, 36)),
    ),
  );
  /** @type {Map<string, number[]>} */
  const rivals = new Map();
  let variables = 0;
  for (let cell = 0; cell < clues.length; cell++) {
    for (let digit = 1; digit <= size; digit++) {
      const places = placesOf(cell, digit);
      if (places.some((place) => taken.has(place))) continue;
      variables++;
      for (const place of places) rivals.set(place, [...(rivals.get(place) ?? []), variables]);
    }
  }
  const exactlyOne = (/** @type {number[]} */ all) => [
    all,
    ...all.flatMap((a, at) => all.slice(0, at).map((b) => [-a, -b])),
  ];
  return { variables, clauses: [...rivals.values()].flatMap(exactlyOne) };
}

/** @param {string} program @param {number} variables @param {number[][]} clauses */
function run(program, variables, clauses) {
  const lines = clauses.map((clause) => `${clause.join(" ")} 0\n`);
  const input = Buffer.from(`p cnf ${variables} ${clauses.length}\n${lines.join("")}`);
  const start = performance.now();
  const { stdout } = spawnSync(program, ["-q"], { input });
  const milliseconds = performance.now() - start;
  const [verdict, ...words] = `${stdout}`.split(/\s+/).slice(1);
  if (!verdict?.endsWith("SATISFIABLE")) throw new Error(`${program} gave no answer.`);
  const model = words.map(Number).filter((literal) => literal > 0);
  return { milliseconds, model: verdict === "SATISFIABLE" ? model : undefined };
}
