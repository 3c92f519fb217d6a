// Running cargo for wasm, whatever the user's own settings are.

import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { giveUp, output, run } from "./shell.js";

/**
 * Either variable would replace the flags in .cargo/config.toml, and so drop SIMD. They are meant
 * for the user's own machine anyway.
 * @param {string} command
 * @param {string[]} args
 */
export function cargoForWasm(command, args) {
  const { RUSTFLAGS: _, CARGO_ENCODED_RUSTFLAGS: __, ...env } = process.env;
  // A panic names its source file, which should not give away the builder's folders.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`]);
  const config = `--config=target.${WASM_TARGET}.rustflags=${flags}`;
  run("cargo", [command, config, `--target=${WASM_TARGET}`, ...args], { env });
}

/** Where cargo builds. The user's environment or config may have moved it. */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return `${JSON.parse(metadata ?? giveUp("Failed: cargo metadata")).target_directory}`;
}
