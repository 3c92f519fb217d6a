// node bench/first-layout.js --release=<folder>, after a build: the first layouts of large boards,
// in turns with the first release, whose dist/ is in that folder.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import * as ours from "ninequeens";
import { isPeaceful } from "../tests/support/queens.js";
import { giveUp } from "../tools/shell.js";
import { check, race } from "./measure.js";

const { values } = parseArgs({ options: { release: { type: "string" } } });
const entry = resolve(values.release ?? giveUp("Name the release's folder."), "index.js");
/** @type {typeof ours} */
const release = await import(pathToFileURL(entry).href);

console.log("| Work | Ours | Peer | Ratio | Target |\n|---|--:|--:|--:|--:|");
for (const n of [28, 30, 32]) {
  const { work, ...row } = await race({
    work: `first(${n})`,
    peerName: "the release",
    target: n === 32 ? 10 : undefined,
    rounds: 7,
    warmUps: 1,
    prepare: () => n,
    ours: () => ours.queens.first(n),
    peer: () => release.queens.first(n),
    verify: (a, b) => check(isPeaceful(n, a ?? []) && `${a}` === `${b}`, `${a}, or ${b}?`),
  });
  console.log(`| ${[work, ...Object.values(row)].join(" | ")} |`);
}
