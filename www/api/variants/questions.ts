import { checkOptions } from "../options.js";
import { range } from "../range.js";
import { run, runAll } from "../workers/jobs.js";
import { checkWorkOptions, WORK_OPTIONS, type Work, type WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";
import { inParts } from "./parts.js";
import { inStages } from "./progress.js";
import { type Source, sourceOf } from "./source.js";
import type { VariantDiagnosis, VariantInput, VariantVerdict } from "./types.js";

/** Whether the puzzle has no solution, exactly one, or several. */
export async function solve(
  puzzle: VariantInput,
  options: WorkOptions = {},
): Promise<VariantVerdict> {
  const [source, work] = prepare(puzzle, options);
  return inStages(work, (stage) => verdict(source, stage(0, 1)));
}

/** The number of solutions, or `limit` (a million unless given) if there are at least that many. */
export async function count(
  puzzle: VariantInput,
  options: WorkOptions & { limit?: number } = {},
): Promise<number> {
  const { limit = 1_000_000, ...rest } = checkOptions(options, ["limit", ...WORK_OPTIONS]);
  const [source, work] = prepare(puzzle, rest);
  let total = 0;
  const question = {
    ask: (part: Uint32Array, work: Work) => run(engine, "countJob", [source, part, limit], work),
    add(count: number) {
      total = Math.min(total + count, limit);
      return total;
    },
    isFinal: () => total === limit,
  };
  return inStages(work, (stage) => inParts(source, question, stage(0, 1)));
}

/** For each cell, the digits that some solution has there. With no solution, each list is empty. */
export async function trueCandidates(
  puzzle: VariantInput,
  options: WorkOptions = {},
): Promise<number[][]> {
  const [source, work] = prepare(puzzle, options);
  return inStages(work, async (stage) => {
    if (work.workers < 2) return survey(source, true, stage(0, 1));
    // Workers can share the proof of a verdict, but each would repeat it in a survey.
    const { status, solution } = await verdict(source, stage(0, 0.5));
    if (status === "multiple") return survey(source, true, stage(0.5, 1));
    if (solution) return [...solution].map((digit) => [Number.parseInt(digit, 36)]);
    return range(engine.call((wasm) => wasm.cellCount(source))).map(() => []);
  });
}

/** The verdict, with what clashes if there is no solution, and the open cells if there are several. */
export async function diagnose(
  puzzle: VariantInput,
  options: WorkOptions = {},
): Promise<VariantDiagnosis> {
  const [source, work] = prepare(puzzle, options);
  return inStages(work, async (stage) => {
    const found = await verdict(source, stage(0, 0.5));
    const diagnosis: VariantDiagnosis = { ...found, conflict: { cells: [], rules: [] }, open: [] };
    if (found.status === "none") {
      diagnosis.conflict = await run(engine, "conflictJob", [source], stage(0.5, 1));
    } else if (found.status === "multiple") {
      const digits = await survey(source, false, stage(0.5, 1));
      diagnosis.open = digits.flatMap((each, cell) => (each.length > 1 ? [cell] : []));
    }
    return diagnosis;
  });
}

function prepare(puzzle: VariantInput, options: WorkOptions): [Source, Work] {
  const work = checkWorkOptions(checkOptions(options, WORK_OPTIONS));
  return [sourceOf(puzzle), work];
}

/** @internal */
export function verdict(source: Source, work: Work): Promise<VariantVerdict> {
  let soFar: VariantVerdict = { status: "none" };
  const question = {
    ask: (part: Uint32Array, work: Work) => run(engine, "verdictJob", [source, part], work),
    add(found: VariantVerdict) {
      if (soFar.status === "none") soFar = found;
      else if (found.status !== "none") soFar = { status: "multiple", solution: soFar.solution };
      return soFar;
    },
    isFinal: ({ status }: VariantVerdict) => status === "multiple",
  };
  return inParts(source, question, work);
}

/** Each worker looks into its own share of the cells. */
async function survey(source: Source, everyDigit: boolean, work: Work): Promise<number[][]> {
  const count = Math.max(1, work.workers);
  const jobs = range(count).map((share) => [source, everyDigit, share, count] as const);
  const shares = await runAll(engine, "surveyJob", jobs, work);
  return range(shares[0]?.length ?? 0).map((cell) => shares[cell % count]?.[cell] ?? []);
}
