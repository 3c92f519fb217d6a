// A locale add-on whose words are English in full-width letters, so that any plain letter on a
// board did not come from the catalogue.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import { build } from "esbuild";
import { compile } from "../../tools/catalogue.js";
import { root } from "../../tools/shell.js";

/** Under this tag the browser's own units, such as "ms", are not in Latin letters either. */
export const PSEUDO_LANGUAGE = "ru";

const FULL_WIDTH_OFFSET = 0xfee0;

class Widener extends Visitor {
  visitTextElement(element) {
    const widen = (letter) => String.fromCharCode(letter.charCodeAt(0) + FULL_WIDTH_OFFSET);
    element.value = element.value.replace(/[a-z]/gi, widen);
  }
}

/** The source of the add-on, as a classic script. `edit` may change the catalogue first. */
export async function pseudoLocaleScript(edit = (text) => text) {
  const catalogue = parse(edit(readFileSync(join(root, "locales/en.ftl"), "utf8")), {});
  new Widener().visit(catalogue);
  const contents = `import { addCatalogue } from "./www/api/add-ons.js";
    addCatalogue("${PSEUDO_LANGUAGE}", ${JSON.stringify(compile(catalogue.body))});`;
  const stdin = { contents, resolveDir: root };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  return outputFiles[0].text;
}
