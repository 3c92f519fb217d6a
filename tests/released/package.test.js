// The files of dist/, and the ways into the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PUZZLE, SOLUTION, words } from "./samples.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => JSON.parse(readFileSync(join(root, path)));
const PACKED = words("index.js elements.js engine.js ninequeens.js custom-elements.json");
const SITE = words(`index.html page.js page.css embed.html embed.js service-worker.js
  site.webmanifest icon.svg icon.png`);
const TYPES = ["types/api/index.d.ts", "types/elements.d.ts"];

/** A new folder with these files of dist/ under `place`, and this package.json. */
function copyOf(context, names, place, manifest) {
  const folder = mkdtempSync(join(tmpdir(), "ninequeens-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of names) cpSync(join(root, "dist", name), join(folder, place, name));
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

test("dist/ has every file of the release", () => {
  const isMissing = (name) => !existsSync(join(root, "dist", name));
  assert.deepEqual([...PACKED, ...SITE, ...TYPES].filter(isMissing), []);
});

test("each export leads to its file", () => {
  const { resolve } = createRequire(import.meta.url);
  const targets = {
    ninequeens: "dist/index.js",
    "ninequeens/elements": "dist/elements.js",
    "ninequeens/ninequeens.js": "dist/ninequeens.js",
    "ninequeens/package.json": "package.json",
  };
  for (const [name, path] of Object.entries(targets)) assert.equal(resolve(name), join(root, path));
});

test("the package holds the scripts, the manifest and the types", (context) => {
  // Without its scripts, because some versions of npm rebuild dist/ even for a dry run.
  const manifest = { ...read("package.json"), scripts: {} };
  const cwd = copyOf(context, [...PACKED, ...TYPES], "dist", manifest);
  const options = { cwd, encoding: "utf8", shell: process.platform === "win32" };
  const listing = execFileSync("npm", ["pack", cwd, "--dry-run", "--json"], options);
  const packed = JSON.parse(listing)[0].files.map(({ path }) => path);
  const left = [...PACKED, ...TYPES].filter((name) => !packed.includes(`dist/${name}`));
  assert.deepEqual(left, []);
});

test("the package names a manifest of both elements", () => {
  const { modules } = read(read("package.json").customElements);
  const tags = modules.flatMap(({ declarations }) => declarations).map(({ tagName }) => tagName);
  assert.ok(tags.includes("sudoku-board") && tags.includes("queens-board"));
});

test("the elements can be imported on a server", async () => {
  const { QueensBoard, SudokuBoard } = await import("ninequeens/elements");
  assert.deepEqual([typeof QueensBoard, typeof SudokuBoard], ["function", "function"]);
});

test("index.js works when copied with engine.js alone", (context) => {
  const folder = copyOf(context, ["index.js", "engine.js"], ".", { type: "module" });
  const script = `import { init, queens, sudoku } from "./index.js";
    await init();
    console.log(sudoku.solve("${PUZZLE}").solution, await queens.count(12, { workers: 2 }));`;
  const args = ["--input-type=module", "--eval", script];
  const printed = execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  assert.equal(printed.trim(), `${SOLUTION} 14200n`);
});
