// Compiles the crate to each engine's wasm, and writes its JavaScript glue.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { cargoForWasm, targetFolder } from "./cargo.js";
import { WASM_TARGET } from "./setup.js";
import { generated, output, root, run } from "./shell.js";

/** Each engine's Cargo features. `whole` is smaller than the two that it joins. */
const FEATURES = {
  whole: "wasm-sudoku,wasm-queens",
  solve: "wasm-solve",
  sudoku: "wasm-sudoku",
  queens: "wasm-queens",
  photo: "wasm-photo",
  variants: "wasm-variants",
};

/** `whole` can do all that these do, so a quick build gives them copies of it. It must come first. */
const WITHIN_WHOLE = ["solve", "sudoku", "queens"];

/** @typedef {keyof typeof FEATURES} EngineName */

const BINDGEN = ["--package=ninequeens-bindgen", "--profile=tool"];

const OPTIMISE = [
  "-Os",
  "--gufa",
  "-Os",
  "--low-memory-unused",
  "--zero-filled-memory",
  // The kernels are separate functions on purpose: inlined, they run out of registers.
  "--one-caller-inline-max-function-size=40",
];

/** All that an engine is made from. */
const INPUTS = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  "package-lock.json",
  ".cargo",
  "tools/bindgen",
  "tools/cargo.js",
  "tools/wasm.js",
];

/**
 * Writes each engine's folder in www/api/generated. Cargo keeps only the last one that it built,
 * so those that are up to date are noticed here.
 * @param {EngineName[]} names
 * @param {{ quick: boolean }} options
 */
export async function buildEngines(names, { quick }) {
  const profile = quick ? "wasm-quick" : "wasm";
  const digest = digestOf(profile);
  const finishing = [];
  for (const name of names) {
    const folder = join(generated, name);
    const stamp = join(folder, "inputs.sha256");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;
    rmSync(folder, { recursive: true, force: true });
    if (quick && WITHIN_WHOLE.includes(name)) {
      await Promise.all(finishing);
      cpSync(join(generated, "whole"), folder, { recursive: true });
      continue;
    }
    const what = ["--lib", "--crate-type=cdylib", `--features=${FEATURES[name]}`];
    cargoForWasm("rustc", [...what, `--profile=${profile}`]);
    const compiled = join(targetFolder(), WASM_TARGET, profile, "ninequeens.wasm");
    run("cargo", ["run", "--quiet", ...BINDGEN, "--", compiled, folder]);
    // This goes on beside the next engine's compilation.
    const optimised = optimise(join(folder, "bindings_bg.wasm"), quick ? [] : OPTIMISE);
    finishing.push(optimised.then(() => writeFileSync(stamp, digest)));
  }
  await Promise.all(finishing);
}

/** @param {string} profile */
function digestOf(profile) {
  const hash = createHash("sha256").update(`${profile} ${output("rustc", ["--version"])}`);
  for (const file of INPUTS.flatMap((path) => filesIn(join(root, path)))) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs wasm-opt on a module, in place.
 * @param {string} path
 * @param {string[]} flags
 */
export async function optimise(path, flags) {
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  await promisify(execFile)(process.execPath, [wasmOpt, path, ...flags, ...strip, "-o", path]);
}
