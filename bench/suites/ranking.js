// How often a diagnosis's first guess is the puzzle that was printed.
//
// Every set but the one marked "tuning" is held out, so don't choose weights by their rates.

import { seededRandom } from "../../tests/support/sudoku.js";
import { cellsIn, cluesOf, confuse, leaveOut, misplace, mistype } from "../mistakes.js";

/** Each counts only when it leaves this status, since otherwise it isn't noticed for what it is. */
const MISTAKES = [
  { name: "clue left out", make: leaveOut, status: "multiple" },
  { name: "any wrong digit", make: mistype, status: "none" },
  { name: "look-alike digit", make: confuse, status: "none" },
  { name: "clue one cell off", make: misplace, status: "none" },
];
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);
const PUZZLES_IN_A_SET = 200;

const isHeldOut = (/** @type {string} */ _, /** @type {number} */ index) => index % 2 === 1;

/** @param {import("../measure.js").Context} context */
export default async function suite({ api: { sudoku }, corpus, report }) {
  /**
   * Makes each mistake once on every clue.
   * @param {string} set
   * @param {string[]} lines
   */
  function measure(set, lines) {
    const puzzles = lines.map(cellsIn);
    for (const { name, make, status } of MISTAKES) {
      const random = seededRandom(1);
      let [guesses, right] = [0, 0];
      for (const cells of puzzles) {
        for (const clue of cluesOf(cells)) {
          const copy = make(cells, clue, random);
          const diagnosis = sudoku.diagnose(copy.join(""));
          if (diagnosis.status !== status) continue;
          guesses++;
          if (firstGuess(copy, diagnosis) === cells.join("")) right++;
        }
      }
      const ours = `${Math.round((100 * right) / guesses)}% (${right} of ${guesses})`;
      report({ work: `${puzzles.length} ${set}, ${name}`, ours });
    }
  }

  for (const symmetry of /** @type {const} */ (["half-turn", "mirror", "none"])) {
    const generate = (/** @type {unknown} */ _, /** @type {number} */ seed) =>
      sudoku.generate({ level: LEVELS[seed % LEVELS.length], symmetry, seed }).clues;
    measure(`generated, ${symmetry}`, Array.from({ length: PUZZLES_IN_A_SET }, generate));
  }
  // Many photos show the same puzzle, and some have no printed digits on record.
  const photos = (await corpus("photos/labels.tsv")).slice(1).map((line) => line.split("\t")[1]);
  const newspapers = [...new Set(photos.flatMap((printed) => printed || []))].sort();
  measure("newspaper", newspapers.filter(isHeldOut));
  measure(
    "newspaper (tuning)",
    newspapers.filter((line, index) => !isHeldOut(line, index)),
  );
  for (const level of ["medium", "hard", "diabolical"]) {
    const heldOut = (await corpus(`rated/${level}.txt`)).filter(isHeldOut);
    measure(`rated ${level}`, heldOut.slice(0, PUZZLES_IN_A_SET));
  }
}

/**
 * @param {number[]} copy
 * @param {import("ninequeens").Diagnosis} diagnosis
 */
function firstGuess(copy, { settle, repairs, slips: [slip] }) {
  const guess = [...copy];
  for (const { cell } of slip?.remove ?? []) guess[cell] = 0;
  for (const { cell, digit } of slip?.add ?? repairs.slice(0, 1).concat(settle))
    guess[cell] = digit;
  return guess.join("");
}
