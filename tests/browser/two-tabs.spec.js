// A model test: two tabs do random things, and no board with entries may ever become unreachable.
//
// The model is the set of boards that must be in My boards. A board joins it when a tab writes in
// it, and leaves only when that tab, or one that has taken it up, makes a move on it.

import { expect, ready, test } from "../support/site.js";

test.use({ serviceWorkers: "block" });

const SEEDS = [1, 2, 3, 4];
const STEPS = 70;

/** Runs in a tab: the things that a visitor may do, each by the board's own controls. */
function defineActions() {
  const { sudoku } = ninequeens;
  const board = document.querySelector("sudoku-board");
  const root = board.shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (find) => find() || frame().then(() => until(find));
  const click = async (selector, text = "") => {
    const find = () =>
      [...root.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
    (await until(find)).click();
    await frame();
  };
  const choose = (text) => click("[aria-haspopup]").then(() => click("[role=menu] button", text));
  const paste = async (text, isDone) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    board.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    await until(isDone);
  };
  // Few puzzles and few digits, so that games often meet in the same position.
  const puzzle = (pick) => sudoku.generate({ level: "easy", seed: pick % 2 }).clues;
  const game = (pick) => sudoku.encode(puzzle(pick), { play: { seconds: 0 } });
  const describe = (state) => {
    const { clues, entries } = sudoku.decode(state);
    return entries && `${clues} ${entries}`;
  };

  globalThis.look = () => ({
    shown: describe(board.state),
    saved: board.savedBoards.map(describe),
  });
  globalThis.actions = {
    async write(pick) {
      if (board.mode !== "play") return;
      const empty = [...sudoku.decode(board.state).clues].flatMap((clue, at) =>
        clue === "." ? at : [],
      );
      root.querySelectorAll("[role=gridcell]")[empty[pick % 3]].click();
      await click("[part=digit]", `${1 + ((pick >> 2) % 2)}`);
    },
    undo: () => board.undo(),
    redo: () => board.redo(),
    setState: (pick) => Object.assign(board, { state: game(pick) }),
    pasteLink(pick) {
      board.value = "";
      return paste(game(pick), () => board.mode === "play");
    },
    async pasteBroken(pick) {
      await paste(`${puzzle(pick).slice(1)}\n${puzzle(pick)}\n${puzzle(pick + 1)}`, () =>
        root.querySelector("[data-name=nextPuzzle]"),
      );
      await click("[data-name=nextPuzzle]");
      await click("[data-name=collection] [data-name=close]");
    },
    enterAnother: () => board.mode === "play" && choose("Enter another"),
    async resume(pick) {
      if (board.savedBoards.length === 0) return;
      await choose("My boards");
      const rows = root.querySelectorAll("[part=saved-board] > :first-child");
      rows[pick % rows.length].click();
    },
  };
}

const ACTIONS = `write write write write write write write write undo undo redo setState setState
  pasteLink pasteBroken enterAnother resume resume reload reload reopen`.split(/\s+/);
const MOVES = ["write", "undo", "redo"];

function generator(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state >>> 12;
  };
}

for (const seed of SEEDS) {
  test(`no board with entries becomes unreachable, with seed ${seed}`, async ({
    context,
    visit,
  }) => {
    test.slow();
    const random = generator(seed);
    const errors = [];
    const open = async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      await visit("", page);
      await page.evaluate(defineActions);
      return { page };
    };
    const tabs = [await open(), await open()];
    const owed = new Set();
    const done = [];
    let most = 0;

    for (let step = 0; step < STEPS; step++) {
      const at = random() % 2;
      const action = ACTIONS[random() % ACTIONS.length];
      const { page, wrote } = tabs[at];
      done.push(`${at}:${action}`);
      const before = (await page.evaluate("look()")).shown;
      if (action === "reopen") {
        await page.close();
        tabs[at] = await open();
      } else if (action === "reload") {
        await page.reload();
        await ready(page);
        await page.evaluate(defineActions);
      } else {
        await page.evaluate(
          ([name, pick]) => Promise.resolve(actions[name](pick)).then(() => {}),
          [action, random()],
        );
      }
      const { shown } = await tabs[at].page.evaluate("look()");

      if (action === "reload" && wrote) expect(shown, done.join(" ")).toBe(before);
      else if (MOVES.includes(action) && shown !== before) {
        // Undo may also go back to another board, and then this one stays.
        const staysOnIt = action === "write" || isOneMoveApart(before, shown);
        const other = tabs[1 - at];
        if (staysOnIt && other.wrote !== before) owed.delete(before);
        if (shown) owed.add(shown);
        tabs[at].wrote = shown;
      } else if (!MOVES.includes(action) && !action.startsWith("re")) {
        if (before) owed.add(before);
        tabs[at].wrote = undefined;
      } else if (action === "resume" && shown !== before) {
        if (before) owed.add(before);
        tabs[at].wrote = shown;
      }

      const lost = async ({ page }) => {
        const { saved } = await page.evaluate("look()");
        return [...owed].filter((board) => !saved.includes(board));
      };
      for (const tab of tabs) await expect.poll(() => lost(tab), done.join(" ")).toEqual([]);
      most = Math.max(most, owed.size);
    }
    expect(errors).toEqual([]);
    expect(most).toBeGreaterThan(2);
  });
}

/** A board with no entries is `undefined`, so it is one move from any with a single entry. */
function isOneMoveApart(a, b) {
  if (!a || !b) return (a ?? b).slice(82).replaceAll(".", "").length === 1;
  return [...a].filter((character, at) => character !== b[at]).length === 1;
}
