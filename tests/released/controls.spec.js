// Each name in `controls` is accepted, shows what it names, and hides it when left out.

import { expect, testOn } from "./board.js";
import { PUZZLE, TYPO } from "./samples.js";

const button = (name) => (board) => board.role("button", name);
const item = (name) =>
  Object.assign((board) => board.part("menu").getByText(name), { inMenu: true });
const SHARED = { "share-url": "/" };

/** For each board, some states, and what each control shows in them. */
const CONTROLS = {
  sudoku: [
    [
      { open: { puzzle: PUZZLE, ...SHARED } },
      {
        pad: (board) => board.part("pad"),
        solve: button("[solve]"),
        clear: button("[clear]"),
        undo: button(/\[(undo|redo)\]/),
        reveal: button("[reveal]"),
        hint: button("[hint]"),
        play: button("[playThis]"),
        rating: (board) => board.part("caption").getByText("[rating "),
        menu: button("[more]"),
        examples: item("[examples]"),
        walkthrough: item("[walkthrough]"),
        watch: item("[watch]"),
        new: item("[newPuzzle]"),
        open: item("[openText]"),
        export: item(/\[(exportMenu|saveSvg)\]/),
        share: item("[copyLink]"),
      },
    ],
    [{ open: { puzzle: TYPO } }, { diagnose: button("[applyRepair ") }],
    [
      { open: { puzzle: PUZZLE, mode: "play" } },
      {
        pencil: button(/\[(pencil|fillMarks)\]/),
        check: button("[check]"),
        timer: (board) => board.role("timer"),
      },
    ],
  ],
  queens: [
    [
      { open: SHARED, press: "[next]", status: "[layoutOf 2|92]" },
      {
        size: (board) => board.role("slider", "[size]").or(board.role("spinbutton", "[sizeField]")),
        step: button(/\[(previous|next)\]/),
        random: button("[random]"),
        pins: button(/\[(pin|block)\]/),
        heat: button("[heat]"),
        browse: button("[browse]"),
        menu: button("[more]"),
        watch: item("[watch]"),
        transform: item(/\[(turn|flip)\]/),
        export: item(/\[(copyAs|downloadAs)\]/),
        share: item("[copyLink]"),
        undo: item("[undo]"),
      },
    ],
    [{ open: { n: 20 } }, { count: button("[count]") }],
    [{ open: { n: 40 } }, { zoom: button(/\[zoom(In|Out|Fit)\]/) }],
  ],
};

for (const [kind, states] of Object.entries(CONTROLS)) {
  const names = states.flatMap(([, controls]) => Object.keys(controls));

  testOn(kind, "each control", async (board) => {
    /** How many of a control's elements show, once the board has taken in this list. */
    const expectShown = async (find, list, shown) => {
      await board.attributes({ controls: list.join(" ") });
      if (find.inMenu) await board.run({ choose: [], menu: "[" });
      const visible = find(board).filter({ visible: true });
      await (shown ? expect(visible).not : expect(visible)).toHaveCount(0);
      if (find.inMenu) await board.keys("Escape");
      await expect(board.part("alert")).toBeHidden();
    };
    for (const [step, controls] of states) {
      await board.run(step);
      for (const [name, find] of Object.entries(controls)) {
        const others = names.filter((each) => each !== name);
        await expectShown(find, find.inMenu ? [name, "menu"] : [name], true);
        await expectShown(find, others, false);
      }
    }
  });

  testOn(
    kind,
    "all controls show by default, none with none, and a slip is told",
    async (board) => {
      const [step, controls] = states[0];
      await board.run(step);
      for (const find of Object.values(controls).filter(({ inMenu }) => !inMenu)) {
        await expect(find(board).first()).toBeVisible();
      }
      await board.attributes({ controls: "none" });
      await expect(board.role("button").or(board.role("slider"))).toHaveCount(0);
      await expect(board.part("alert")).toBeHidden();
      await board.run({ attributes: { controls: "undo,menu" }, button: "[more]" });
      await board.run({ attributes: { controls: "nothing" }, alert: "[badAttribute controls|*]" });
    },
  );
}
