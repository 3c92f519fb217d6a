import { checkOptions, seedOrRandom } from "../options.js";
import { run } from "../workers/jobs.js";
import { checkWorkOptions, WORK_OPTIONS, type WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";
import type { Variant, VariantKind, VariantLevel } from "./types.js";

/**
 * A new puzzle with exactly one solution: a classic 9×9, unless asked otherwise. A seed gives the
 * same one on every machine, though not in every release. Without a `level` it has as few clues as
 * will do. With one, the result has the level that was reached, which may be lower in a small grid.
 */
export async function generate(
  options: WorkOptions & {
    size?: number;
    kind?: VariantKind;
    level?: VariantLevel;
    seed?: number;
  } = {},
): Promise<{ puzzle: Variant; solution: string; level?: VariantLevel }> {
  const known = ["size", "kind", "level", "seed", ...WORK_OPTIONS] as const;
  const { size = 9, kind = "classic", level, seed } = checkOptions(options, known);
  const request = [kind, size, seedOrRandom(seed), level] as const;
  const [json, solution, reached] = await run(
    engine,
    "generateVariantJob",
    request,
    checkWorkOptions(options),
  );
  return { puzzle: JSON.parse(json), solution, ...(reached && { level: reached as VariantLevel }) };
}
