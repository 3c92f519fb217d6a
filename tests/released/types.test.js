// A caller's TypeScript compiles against the built types, and gives the same results.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PUZZLE, SOLUTION } from "./samples.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("program.ts and page.ts compile, and program.ts runs", async () => {
  const args = [path("../../node_modules/typescript/bin/tsc"), "--project", path("tsconfig.json")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);

  // It is written inside the package, so that "ninequeens" names the package itself.
  const program = await import("../../target/released/program.js");
  assert.deepEqual(await program.reading(PUZZLE), ["Monday", SOLUTION, 2, 1.2, 1, PUZZLE, 9]);
  assert.deepEqual(program.solving(PUZZLE), ["unique", SOLUTION, 1, 1, 0, 20, 4]);
  assert.deepEqual(await program.reasoning(PUZZLE), ["step", 1.2, "easy", "Hidden single", 3]);
  assert.deepEqual(await program.layouts(), [92n, 92, 92, 4, "quarter-turn", 1, 4]);
  assert.deepEqual(await program.textbook(PUZZLE), ["place", 2, "place", [0], 2, "4", true]);
  assert.deepEqual(program.failure(), "no-puzzle");
});
