// node tools/rules-picture.js, after a build: draws docs/rules.svg.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { init, variants } from "ninequeens/variants";
import { EVERY_RULE } from "../tests/support/every-rule.js";
import { root } from "./shell.js";

const [SIDE, GAP] = [300, 10];

await init();
const grids = EVERY_RULE.map((puzzle, at) =>
  variants
    .toSVG(puzzle)
    .replace(
      /width="[\d.]+" height="[\d.]+"/,
      `x="${at * (SIDE + GAP)}" width="${SIDE}" height="${SIDE}"`,
    ),
);
const extent = `width="${grids.length * (SIDE + GAP) - GAP}" height="${SIDE}"`;
writeFileSync(
  join(root, "docs/rules.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" ${extent}><title>Every rule</title>${grids.join("")}</svg>\n`,
);
