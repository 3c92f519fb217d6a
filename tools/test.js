// npm test [-- stage…]: every check, or only the stages named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./browsers.js";
import { build } from "./build.js";
import { installLinters, setUp, WASM_TARGET } from "./setup.js";
import { giveUp, root, run, runPackage } from "./shell.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];
const FOR_WASM = `--target=${WASM_TARGET}`;
const FUZZ = "--manifest-path=fuzz/Cargo.toml";
const PEERS = "--manifest-path=bench/peers/Cargo.toml";

/** @param {string} folder */
function runNodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, [
    "--test",
    "--test-reporter=spec",
    ...files.map((name) => join(folder, name)),
  ]);
}

/** @type {Record<string, () => unknown>} */
const stages = {
  build: () => build(),
  "lint-rust"() {
    installLinters();
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", PEERS, "--check"]);
    run("cargo", ["fmt", FUZZ, "--check"]);
    run("cargo", ["clippy", "--workspace", "--all-targets", ...DENY_WARNINGS]);
    run("cargo", ["clippy", "--features=wasm", FOR_WASM, ...DENY_WARNINGS]);
    run("cargo", ["clippy", "--package=ninequeens-unpack", FOR_WASM, ...DENY_WARNINGS]);
    run("cargo", ["clippy", PEERS, FOR_WASM, ...DENY_WARNINGS]);
    run("cargo", ["clippy", FUZZ, "--no-default-features", ...DENY_WARNINGS]);
    run("cargo", ["doc", "--no-deps"], { env: { ...process.env, RUSTDOCFLAGS: "-D warnings" } });
  },
  "lint-web"() {
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    runPackage("typescript/bin/tsc", []);
  },
  rust: () => run("cargo", ["test"]),
  api: () => runNodeTests("tests/api"),
  released: () => runNodeTests("tests/released"),
  async browser() {
    process.env.CHROMIUM = await findChromium();
    runPackage("@playwright/test/cli.js", ["test"]);
  },
  firefox: () => runNodeTests("tests/firefox"),
  webkit: () => runNodeTests("tests/webkit"),
  package: () => runNodeTests("tests/package"),
};

setUp();
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(stages)) {
  const stage = stages[name] ?? giveUp(`The stages are ${Object.keys(stages).join(", ")}.`);
  console.log(`\n── ${name} ──`);
  await stage();
}
