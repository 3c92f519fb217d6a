// Running other programs. Like all that runs before set-up, it imports nothing from npm.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const generated = join(root, "www/api/generated");

const windows = process.platform === "win32";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Ends the process with one line that says what to do.
 * @param {string} advice
 * @returns {never}
 */
export function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

/**
 * Runs a program in view of the user, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, options) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = windows && program === "npm";
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

/**
 * Runs a program, and ends the process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) giveUp(`Failed: ${[program, ...args].join(" ")}`);
}

/**
 * Starts a program out of view. The function that it gives waits for the end, shows what was
 * printed, and ends the process if the program failed.
 * @param {string} program
 * @param {string[]} args
 */
export function inBackground(program, args) {
  // A pipe would fill while this process waits for another.
  const folder = mkdtempSync(join(tmpdir(), "ninequeens-"));
  const log = openSync(join(folder, "log"), "w");
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", log, log] });
  const closed = once(child, "close");
  process.on("exit", () => child.kill());
  return async () => {
    const [status] = await closed;
    await new Promise((done) => process.stdout.write(readFileSync(join(folder, "log")), done));
    rmSync(folder, { recursive: true, force: true });
    if (status !== 0) giveUp(`Failed: ${[program, ...args].join(" ")}`);
  };
}

/**
 * Runs a Node script from an installed package.
 * @param {string} script its path below node_modules
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, windows ? `${name}.exe` : name)).find(existsSync);
}
