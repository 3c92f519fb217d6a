// npm run fuzz [-- seconds]: fuzzes the readers and the link decoders, for ten minutes by default.
// It does what cargo-fuzz would, with the stable compiler. libFuzzer needs a C++ compiler.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../tools/shell.js";

const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const flags = [
  "-Cpasses=sancov-module",
  ...COVERAGE.map((c) => `-Cllvm-args=-sanitizer-coverage-${c}`),
];
process.env.RUSTFLAGS = flags.join(" ");

const corpus = join(root, "fuzz/target/corpus");
mkdirSync(corpus, { recursive: true });
/** @type {{ link: string }[]} */
const links = ["links.json", "links-2.json"].flatMap((name) =>
  JSON.parse(readFileSync(join(root, "tests/fixtures", name), "utf8")),
);
// The target adds the checksum itself.
for (const [at, { link }] of links.entries())
  writeFileSync(join(corpus, `link-${at}`), link.slice(0, -6));

// Naming the target keeps the flags away from build scripts.
const host = /host: (.*)/.exec(execFileSync("rustc", ["-vV"], { encoding: "utf8" }))?.[1];
const cargo = ["run", "--release", "--manifest-path=fuzz/Cargo.toml", `--target=${host}`];
const limits = [`-max_total_time=${process.argv[2] ?? 600}`, "-max_len=3000", "-timeout=10"];
run("cargo", [
  ...cargo,
  "--",
  corpus,
  "tests/cases/text",
  "tests/cases/more-text",
  "fuzz/seeds",
  ...limits,
  "-artifact_prefix=fuzz/target/",
]);
