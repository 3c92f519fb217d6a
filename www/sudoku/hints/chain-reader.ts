// Following a step's chain a link at a time: each adds its arrow, and has a sentence of its own.

import { capitalised, word } from "../../api/messages/wording.js";
import type { ChainLink, Mark } from "../../api/sudoku/types.js";
import type { SudokuModel } from "../model/model.js";
import type { BoardStep } from "../model/rulebook.js";
import type { Scene } from "../model/scene.js";
import { action, primary } from "../words.js";

type Inference = BoardStep["inferences"][number];

export class ChainReader {
  readonly #model: SudokuModel;
  readonly #step: BoardStep;
  /** The link on show. Before the first and after the last is the whole step. */
  #at = -1;

  constructor(model: SudokuModel, step: BoardStep) {
    this.#model = model;
    this.#step = step;
  }

  /** The scene of the whole step, with a way into its chain, or else that of the link on show. */
  read(whole: Scene): Scene {
    const model = this.#model;
    const { inferences, links } = this.#step;
    if (inferences.length === 0) return whole;
    const inference = inferences[this.#at];
    const turnTo = (at: number) => () => {
      this.#at = at;
      model.shell.redraw();
    };
    if (!inference) {
      const [first = false, ...others] = whole.actions ?? [];
      const follow = action(model, "followChain", undefined, turnTo(0));
      return { ...whole, actions: [first, follow, ...others] };
    }

    const told = inferences.slice(0, this.#at + 1);
    // A variant's link follows from what has gone, and says what goes next.
    const marksOf = ({ from, to, removed }: Inference) => (removed ? to : [...from, ...to]);
    const text = capitalised(word(inference.text, model.shell.language));
    const onward = turnTo(this.#at + 1);
    const isLast = told.length === inferences.length;
    return {
      ...whole,
      text: model.say("link", { number: told.length, count: inferences.length, text }),
      flags: { area: inference.area, key: marksOf(inference).map(({ cell }) => cell) },
      step: {
        pattern: told.flatMap(marksOf),
        eliminations: told.flatMap(({ removed = [] }) => removed),
        links: links.filter((link) => draws(link, inference)),
        earlierLinks: links.filter((link) => told.slice(0, -1).some((each) => draws(link, each))),
      },
      actions: [
        action(model, "previousLink", undefined, turnTo(this.#at - 1)),
        primary(action(model, isLast ? "wholeChain" : "nextLink", undefined, onward)),
      ],
      closeUp: !whole.controls,
      onHint: onward,
      onSpace: onward,
    };
  }
}

function draws(link: ChainLink, { from, to }: Inference): boolean {
  const has = (marks: Mark[], { cell, digit }: Mark) =>
    marks.some((mark) => mark.cell === cell && mark.digit === digit);
  return has(from, link.from) && has(to, link.to);
}
