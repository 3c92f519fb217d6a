// npm test [-- stage…]: every check, or only the stages named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium, findFirefox, hasWebKit } from "./browsers.js";
import { build } from "./build.js";
import { cargoForWasm } from "./cargo.js";
import { installLinters, setUp } from "./setup.js";
import { giveUp, root, run, runPackage } from "./shell.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];
const NATIVE_FEATURES = "--features=serde,threads";
const FUZZ = "--manifest-path=fuzz/Cargo.toml";
const PEERS = "--manifest-path=bench/peers/Cargo.toml";

/** What could not be run here, and why. @type {string[]} */
const skipped = [];

const hasCorpus = Boolean(process.env.NINEQUEENS_CORPUS);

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
    run("cargo", ["clippy", "--workspace", "--all-targets", NATIVE_FEATURES, ...DENY_WARNINGS]);
    run("cargo", ["clippy", ...DENY_WARNINGS]);
    cargoForWasm("clippy", ["--features=wasm-sudoku,wasm-queens,wasm-photo", ...DENY_WARNINGS]);
    cargoForWasm("clippy", ["--features=wasm-solve", ...DENY_WARNINGS]);
    cargoForWasm("clippy", [PEERS, ...DENY_WARNINGS]);
    run("cargo", ["clippy", FUZZ, "--no-default-features", ...DENY_WARNINGS]);
    run("cargo", ["doc", "--no-deps"], { env: { ...process.env, RUSTDOCFLAGS: "-D warnings" } });
  },
  "lint-web"() {
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    runPackage("typescript/bin/tsc", []);
  },
  rust() {
    // The tests that need the corpus are ignored unless asked for. One takes minutes.
    const corpus = hasCorpus ? ["--include-ignored", "--skip=all_of_the_corpus"] : [];
    run("cargo", ["test", NATIVE_FEATURES, "--", ...corpus]);
    if (!hasCorpus) skipped.push("the Rust tests on the corpus: NINEQUEENS_CORPUS is not set");
  },
  api() {
    runNodeTests("tests/api");
    if (!hasCorpus) skipped.push("the API tests on the corpus: NINEQUEENS_CORPUS is not set");
  },
  figures: () => runNodeTests("tests/figures"),
  released: () => runNodeTests("tests/released"),
  async browser() {
    process.env.CHROMIUM = await findChromium();
    runPackage("@playwright/test/cli.js", ["test"]);
  },
  firefox() {
    if (findFirefox()) runNodeTests("tests/firefox");
    else skipped.push("the stage firefox: install Firefox, or set FIREFOX to its path");
  },
  webkit() {
    if (hasWebKit()) runNodeTests("tests/webkit");
    else skipped.push("the stage webkit: install Debian's webkit2gtk-driver and xvfb");
  },
  package: () => runNodeTests("tests/package"),
};

setUp();
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(stages)) {
  const stage = stages[name] ?? giveUp(`The stages are ${Object.keys(stages).join(", ")}.`);
  console.log(`\n── ${name} ──`);
  await stage();
}
for (const what of skipped) console.log(`skipped ${what}`);
