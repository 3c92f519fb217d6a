import { checkOptions, seedOrRandom } from "../options.js";
import { run } from "../workers/jobs.js";
import { checkWorkOptions, WORK_OPTIONS, type WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";
import type { Variant, VariantKind } from "./types.js";

/**
 * A new puzzle with exactly one solution: a classic 9×9, unless asked otherwise. A seed gives the
 * same one on every machine, though not in every release.
 */
export async function generate(
  options: WorkOptions & { size?: number; kind?: VariantKind; seed?: number } = {},
): Promise<{ puzzle: Variant; solution: string }> {
  const known = ["size", "kind", "seed", ...WORK_OPTIONS] as const;
  const { size = 9, kind = "classic", seed } = checkOptions(options, known);
  const request = [kind, size, seedOrRandom(seed)] as const;
  const [json, solution] = await run(
    engine,
    "generateVariantJob",
    request,
    checkWorkOptions(options),
  );
  return { puzzle: JSON.parse(json), solution };
}
