import { run } from "../workers/jobs.js";
import type { WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";
import type { Pixels, Point } from "./types.js";

/** With `straighten`, the result also has the grid as a square picture. `data` is copied, not moved. */
export function readInWorker(
  { width, height, data }: Pixels,
  { corners, straighten = false }: { corners?: Point[]; straighten?: boolean },
  work: WorkOptions,
) {
  return run(engine, "readPhotoJob", [width, height, data, corners, straighten], work);
}
