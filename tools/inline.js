// Turns each engine's wasm into source, so that no script needs another file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { generated } from "./shell.js";

/**
 * Writes the engine's `build.ts`.
 * @param {string} name
 * @param {esbuild.BuildOptions} options
 */
export async function inlineEngine(name, options) {
  const folder = join(generated, name);
  const wasm = readFileSync(join(folder, "bindings_bg.wasm"));
  const glue = await importGlue(name);
  const id = `${name}-${createHash("sha256").update(wasm).digest("hex").slice(0, 12)}`;
  const build = {
    id,
    packedWasm: { gzip: gzipSync(wasm, { level: 9 }).toString("base64"), length: wasm.length },
    workerSource: glue.Job && (await bundleWorker(id, folder, options)),
  };
  writeFileSync(join(folder, "build.ts"), `export const build = ${JSON.stringify(build)};\n`);
}

/** Asks the engines for what must be known before they have loaded. */
export async function writeConstants() {
  const [whole, photo] = [await startEngine("whole"), await startEngine("photo")];
  writeExports("constants.ts", { ...whole.sudokuConstants(), ...whole.queensConstants() });
  writeExports("photo/constants.ts", photo.photoConstants());
  writeExports("variants/constants.ts", (await startEngine("variants")).variantConstants());
}

/** @param {string} name */
async function startEngine(name) {
  const glue = await importGlue(name);
  glue.initSync({ module: readFileSync(join(generated, name, "bindings_bg.wasm")) });
  return glue;
}

/**
 * @param {string} file
 * @param {object} constants
 */
function writeExports(file, constants) {
  const lines = Object.entries(constants).map(
    ([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(generated, file), lines.join(""));
}

/** @param {string} name */
function importGlue(name) {
  return import(pathToFileURL(join(generated, name, "bindings.js")).href);
}

/**
 * @param {string} id
 * @param {string} folder
 * @param {esbuild.BuildOptions} options
 */
async function bundleWorker(id, folder, options) {
  const contents = `import { serve } from "../../workers/worker.js";
    import * as bindings from "./bindings.js";
    serve("${id}", bindings);`;
  const stdin = { contents, resolveDir: folder };
  const { outputFiles } = await esbuild.build({ ...options, stdin, write: false });
  return outputFiles[0]?.text;
}
