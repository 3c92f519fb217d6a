// The add-on's part of the board.

import { engine } from "../api/variants/engine.js";
import { generate } from "../api/variants/generate.js";
import { statementsOf } from "../api/variants/picture.js";
import { bytesOf } from "../api/variants/source.js";
import { parse } from "../api/variants/text.js";
import type { Rule } from "../api/variants/types.js";
import { run } from "../api/workers/jobs.js";
import { variantOf } from "../sudoku/model/position.js";
import type { VariantKit } from "../sudoku/variants/kit.js";
import { diagnosisScene } from "./diagnosis.js";
import editorCss from "./editor/editor.css";
import { editorScene } from "./editor/editor.js";
import { exportItems } from "./export.js";
import { sampleOf } from "./figure/drawing.js";
import rulesCss from "./figure/rules.css";
import { rulebookOf } from "./rulebook.js";
import { sums } from "./sums.js";

export const kit: VariantKit = {
  get ready() {
    return engine.module !== undefined;
  },
  css: [rulesCss, editorCss],
  load: () => engine.load(),
  parse,
  read: async (text, work) =>
    JSON.parse(await run(engine, "parseVariantsJob", [bytesOf(text)], work)),
  generate,
  rulebookOf,
  statementsOf(position, language) {
    if (rulebookOf(position).hasUnsoundRules) return [];
    const variant = variantOf(position);
    return statementsOf(variant, language).map(({ text, rules: [first = 0] }) => ({
      text,
      key: sampleOf(variant.rules?.[first] as Rule),
    }));
  },
  sums,
  diagnosisScene,
  editorScene,
  exportItems,
};
