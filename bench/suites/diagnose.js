// Diagnosing puzzles with one clue mistyped or left out.

import { seededRandom } from "../../tests/support/sudoku.js";
import { check, duration, quantile, timed } from "../measure.js";
import { cellsIn, cluesOf, leaveOut, mistype } from "../mistakes.js";

const SETS = ["rated/medium", "rated/hard", "rated/diabolical", "speed/17-clue"];

/** @param {import("../measure.js").Context} context */
export default async function suite({ api, corpus, report }) {
  for (const [mistake, make] of Object.entries({ typo: mistype, omission: leaveOut })) {
    const random = seededRandom(1);
    for (const set of SETS) {
      const times = [];
      for (const cells of (await corpus(`${set}.txt`)).map(cellsIn)) {
        const clues = cluesOf(cells);
        const clue = clues[random(clues.length)] ?? 0;
        const copy = make(cells, clue, random).join("");
        const { milliseconds, result } = await timed(() => api.sudoku.diagnose(copy));
        times.push(milliseconds);
        if (result.status === "none") {
          const found = result.repairs.some(
            ({ cell, digit }) => cell === clue && digit === cells[clue],
          );
          check(found, `the typo in ${copy} is not among its repairs`);
        } else if (make === leaveOut) {
          check(result.settle.length <= 1, `one clue would settle ${copy}`);
        }
      }
      const work = `diagnose, ${set.split("/")[1]}, ${mistake}`;
      report({ work: `${work}, median`, ours: duration(quantile(times, 0.5)), target: "5 ms" });
      report({ work: `${work}, worst`, ours: duration(quantile(times, 1)), target: "100 ms" });
    }
  }
}
