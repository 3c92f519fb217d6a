// The board as an SVG file.

import { toMarkup } from "../../element/shapes.js";
import { figureOf } from "../figure/figure.js";
import { pictureOf } from "../figure/picture.js";
import type { SudokuModel } from "../model/model.js";
import { missingKit } from "../variants/kit.js";

export function toSvg(model: SudokuModel): string {
  const { geometry, position } = model;
  if (model.started && !model.rulebook) throw missingKit();
  const title = position.puzzle.name ?? model.say("grid");
  return toMarkup(
    pictureOf(
      figureOf(geometry, {
        ...position,
        drawing: model.rulebook?.drawing,
        centred: model.pen.showsTools,
      }),
      title,
    ),
  );
}
