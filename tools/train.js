// npm run train -- weights|fixtures: makes the photo reader's net, or the pictures for its tests.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { giveUp, root, run } from "./shell.js";

/** @typedef {{ output: string, seed: number, count: number }} Order */

/**
 * Runs tools/train.
 * @param {"weights" | "pictures"} what
 * @param {Order} order `count` is the grids to learn from, or the pictures of each kind
 */
export function make(what, { output, seed, count }) {
  const cargo = ["run", "--quiet", "--package=ninequeens-train", "--profile=train"];
  run("cargo", [...cargo, "--", what, installFonts(), output, `${seed}`, `${count}`]);
}

/** They are kept apart from the project's own packages, which building and testing need. */
function installFonts() {
  const folder = join(root, "target/fonts");
  const rows = readFileSync(join(root, "tools/train/fonts.tsv"), "utf8").trim().split("\n");
  const versions = rows
    .map((row) => row.split("\t"))
    .map(([, family, version]) => [`@fontsource/${family}`, version]);
  mkdirSync(folder, { recursive: true });
  const dependencies = Object.fromEntries(versions);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies }));
  run("npm", ["install", "--ignore-scripts", "--no-audit", "--silent"], { cwd: folder });
  return join(folder, "node_modules/@fontsource");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv[2] === "weights") {
    make("weights", { output: "src/photo/classify/weights.bin", seed: 1, count: 10_000 });
  } else if (process.argv[2] === "fixtures") {
    make("pictures", { output: "tests/fixtures/photos", seed: 1, count: 1 });
  } else {
    giveUp("Name what to make: weights or fixtures.");
  }
}
