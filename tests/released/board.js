// A board whose every label is a marker, such as "[cell 1|3]": its key and its placeholders' values.
// It is worked through roles, parts and markers, so that no English and no markup is relied on.

import { readFileSync } from "node:fs";
import { test as base, expect } from "../support/browser.js";

export { expect };

const fixture = (name) => JSON.parse(readFileSync(new URL(`${name}-labels.json`, import.meta.url)));

/** For each board, its label keys and their placeholders. */
export const LABELS = { sudoku: fixture("sudoku"), queens: fixture("queens") };

export function marker(key, names) {
  const values = names.map((name) => `{${name}}`).join("|");
  return values ? `[${key} ${values}]` : `[${key}]`;
}

export function markersOf(kind) {
  const entries = Object.entries(LABELS[kind]);
  return Object.fromEntries(entries.map(([key, names]) => [key, marker(key, names)]));
}

/** Text to look for, in which `#` is any number and `*` any value that was filled in. */
export function pattern(text) {
  if (text instanceof RegExp) return text;
  const literal = text.replace(/[.+?^$()|[\]{}\\]/g, "\\$&");
  return new RegExp(literal.replaceAll("*", "[^{}]+").replaceAll("#", "\\d[\\d.,]*"));
}

const TEXT_PARTS = ["status", "caption", "alert", "notice", "panel", "hint", "steps", "menu"];

class Board {
  constructor(page, kind) {
    this.page = page;
    this.kind = kind;
    this.element = page.locator(`${kind}-board`);
  }

  part(name) {
    return this.element.locator(`[part~=${name}]`);
  }

  role(role, name) {
    return this.element.getByRole(role, { name: name && pattern(name) });
  }

  cell(index) {
    return this.role("gridcell").nth(index);
  }

  /** The cells or squares that carry a part. */
  cellsWith(name) {
    const find = (all, part) => all.flatMap((cell, at) => (cell.part.contains(part) ? at : []));
    return this.role("gridcell").evaluateAll(find, name);
  }

  read(property) {
    return this.element.evaluate((board, name) => board[name], property);
  }

  /** Waits until these properties have these values. */
  async expect(properties) {
    const read = (board, names) => Object.fromEntries(names.map((name) => [name, board[name]]));
    const current = () => this.element.evaluate(read, Object.keys(properties));
    await expect.poll(current, { intervals: [20] }).toEqual(properties);
  }

  /** Runs steps, and in each its entries in order. An entry is an action, or a place to look. */
  async run(...steps) {
    for (const [verb, argument] of steps.flatMap(Object.entries)) {
      if (verb in this) await this[verb](argument);
      else for (const text of [argument].flat()) await this.#look(verb, text);
    }
  }

  /** In a part's text, or else in the name of an element with that role. */
  #look(place, text) {
    if (!TEXT_PARTS.includes(place)) return expect(this.role(place, text).first()).toBeAttached();
    const shown = this.part(place).filter({ visible: true });
    return expect(shown).toContainText([pattern(text)], { useInnerText: true });
  }

  // The actions.

  /** Puts a new board in the place of the last. An attribute may be an object, for JSON. */
  async open(attributes = {}) {
    const all = Object.entries({ labels: markersOf(this.kind), ...attributes });
    const make = async ([tag, entries]) => {
      const board = document.createElement(tag);
      for (const [name, value] of entries) {
        if (value === null) continue;
        board.setAttribute(name, typeof value === "object" ? JSON.stringify(value) : value);
      }
      document.querySelector("main").replaceChildren(board);
      scrollTo(0, 0);
    };
    await this.page.evaluate(make, [`${this.kind}-board`, all]);
    await expect(this.role("gridcell").first()).toBeAttached();
  }

  set(properties) {
    return this.element.evaluate((board, each) => void Object.assign(board, each), properties);
  }

  attributes(changes) {
    const change = (board, entries) => {
      for (const [name, value] of entries) {
        if (value === null) board.removeAttribute(name);
        else board.setAttribute(name, value);
      }
    };
    return this.element.evaluate(change, Object.entries(changes));
  }

  /** Sets a Sudoku's `state` to a game. */
  game({ seconds = 0, ...puzzle }) {
    const start = (board, [played, play]) => {
      board.state = ninequeens.sudoku.encode(played, { play });
    };
    return this.element.evaluate(start, [puzzle, { seconds }]);
  }

  async press(names) {
    for (const name of [names].flat()) await this.role("button", name).first().click();
  }

  /** Opens the More menu, and follows a path through it. */
  async choose(path) {
    await this.press("[more]");
    await this.pick(path);
  }

  /** Goes on in the menu that is open. */
  async pick(path) {
    for (const name of [path].flat()) await this.part("menu").getByText(pattern(name)).click();
  }

  click(index) {
    return this.cell(index).click();
  }

  focus(index) {
    return this.cell(index).focus();
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  /** Fills in a field, and presses Enter. */
  async enter([name, value]) {
    await this.role("spinbutton", name).fill(`${value}`);
    await this.keys("Enter");
  }

  /** Gives a Sudoku some text, by "Paste or open". */
  async load(text) {
    await this.choose("[openText]");
    await this.role("textbox", "[puzzleText]").fill(text);
    await this.press("[load]");
  }

  inPage(script) {
    return this.page.evaluate(script);
  }

  /** From now on no worker hears of any work, so that whatever waits for one stays waiting. */
  stall() {
    return this.inPage(() => {
      Worker.prototype.postMessage = () => {};
    });
  }

  call(step) {
    return step(this);
  }
}

const boardFixture =
  (kind) =>
  async ({ page, show }, use) => {
    await show("");
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => {
        globalThis.copied = text;
      };
    });
    await use(new Board(page, kind));
  };

export const test = base.extend({ sudoku: boardFixture("sudoku"), queens: boardFixture("queens") });

/** A test on a board of one kind, whose body is a function or a list of steps. */
export function testOn(kind, title, body) {
  const use = (board) => (Array.isArray(body) ? board.run(...body) : body(board));
  if (kind === "sudoku") test(`sudoku: ${title}`, ({ sudoku }) => use(sudoku));
  else test(`queens: ${title}`, ({ queens }) => use(queens));
}
