// Each label of <queens-board> rewords the same text as at the release, with the same values.

import { expect, testOn } from "./board.js";
import { words } from "./samples.js";

const keys = (list) => words(list).map((key) => `[${key}]`);
const forward = (steps) => Array(steps).fill("[stepForward]");

/** A layout of an even n that is no multiple of 6 plus 2: the odd columns, then the even ones. */
const staircase = (n) =>
  Array.from({ length: n }, (_, row) => (row < n / 2 ? 2 * row + 1 : 2 * row - n)).join(" ");

const SCENES = {
  exploring: [
    { open: {}, grid: "[board 8]", status: "[layoutOf 1|92]", hint: "[pinHint]" },
    { gridcell: ["[square 2|5], [queen]", /^\[square 8\|7\]$/] },
    { slider: "[size]", spinbutton: "[sizeField]" },
    { call: (board) => expect(board.element.getByText("[sizeTitle]")).toBeVisible() },
    { button: keys("previous next random pin heat browse more") },
    { press: "[block]", hint: "[blockHint]" },
    { press: "[heat]", hint: "[heatHint]", gridcell: "[square 1|3], [squareHeat 16|92]" },
    { enter: ["[sizeField]", 0], status: "[badSize]" },
    { open: { n: 6 }, status: "[halfTurn]", set: { n: 4 } },
    { status: "[quarterTurn]", set: { n: 3 } },
    { status: ["[none]", "[noneOfSize 3]"] },
  ],
  "pins and blocks": [
    { open: { pinned: "0,0", blocked: "1,2" }, status: ["[layoutOf 1|4]", "[withMarks]"] },
    { gridcell: ["[square 1|1], [pinned]", "[square 2|3], [blocked]", "[square 1|2], [attacked]"] },
    { button: "[clear]", choose: "[distinct]", status: "[distinctWithMarks]" },
    { enter: ["[sizeField]", 5], status: "[marksCleared]" },
    { open: { pinned: "0,1 2,3" }, status: "[pinsAttack 1|2|3|4]" },
    { gridcell: "[square 3|4], [pinned], [conflict]" },
    { open: { pinned: "0,1", blocked: "0,1" }, status: "[pinOnBlock 1|2]" },
    { open: { n: 4, pinned: "0,0" }, status: "[noneWithMarks 4]" },
  ],
  "placing by hand": [
    { open: { n: 4 }, choose: "[byHand]", status: "[placed 0|4]", hint: "[byHandHint]" },
    {
      button: "[completeIt]",
      press: "[heat]",
      click: 1,
      status: ["[placed 1|4]", "[remaining 1]"],
    },
    { click: 1 },
    { click: 0, status: "[deadEnd]" },
    { set: { pinned: [1, 3, 0, 2].map((column, row) => [row, column]) } },
    { status: keys("finished finishedDetail"), button: "[startAgain]" },
  ],
  "the menu and the gallery": [
    { open: { "share-url": "/" }, press: "[next]", status: "[layoutOf 2|92]" },
    { choose: [], menu: keys("watch byHand distinct turn flip copyLink") },
    { pick: "[downloadAs]", menu: keys("asRows asColumns asSvg asPng asJson") },
    { pick: ["[back]", "[copyAs]", "[asColumns]"], status: "[copied]" },
    { choose: "[undo]", status: "[layoutOf 1|92]" },
    { choose: "[redo]", status: "[layoutOf 2|92]" },
    { choose: "[distinct]", status: "[distinctOf 1|12]" },
    { choose: "[flip]", status: "[unlisted]" },
    { open: {}, press: "[browse]", group: "[browse]", button: keys("first last close") },
    { slider: "[scrubber]", listbox: "[thumbnails]", option: "[thumbnail 2]" },
    { enter: ["[number]", 93], status: "[badNumber]" },
  ],
  "larger boards": [
    { open: { n: 20 }, status: "[layout 1]", button: "[count]" },
    { press: "[heat]", hint: "[heatTooSlow]" },
    { choose: "[distinct]", status: "[distinctLayout 1]" },
    { press: "[browse]", panel: "[numberedUpTo]" },
    {
      open: { value: staircase(22) },
      status: ["[someLayout 22]", "[published 2,691,008,701,644]"],
    },
    { open: { value: staircase(22), pinned: pinsOf(22, 21) }, status: "[oneOfTotal 1]" },
    { press: "[next]", status: "[atLast]" },
    { press: "[previous]", status: "[atFirst]" },
    { open: { n: 1001 }, hint: "[zoomHint]", button: keys("another zoomIn zoomOut zoomFit") },
    { grid: "[board 1,001]", focus: 0, keys: "p", status: "[tooLargeToMark]" },
    { choose: "[copyAs]", menu: "[onlyColumns]" },
  ],
  "watching the search": [
    { open: { n: 4 }, choose: "[watch]", panel: ["[watchCode]", "[watchStart]"] },
    { panel: ["[watchLayouts 0]", ...keys("columnsArray fallingArray risingArray")] },
    { img: "[arrayTaken [risingArray]|[nothingTaken]]" },
    { press: forward(2), panel: "[watchColumn 2|1]", gridcell: "[square 2|1], *[trial]" },
    { press: forward(2), panel: "[watchPlace 2|3]", img: "[arrayTaken [columnsArray]|1, 3]" },
    { press: forward(2), panel: "[watchRising 3|2]" },
    { press: forward(2), panel: "[watchFalling 3|4]" },
    { press: forward(1), panel: ["[watchRetreat 2|3]", "[searchCounters 2|1]"] },
    { call: (board) => stepOn(board, 21), panel: "[watchFound 4|3|1]" },
    { call: (board) => stepOn(board, 46), panel: ["[watchDone 2]", "[comparison #*|#*]"] },
  ],
  waiting: [
    { stall: true, open: { n: 30, layout: 2 }, status: "[looking]", progressbar: "[progress]" },
    { press: "[stop]", status: keys("notFoundYet mayTakeLong"), button: "[keepLooking]" },
    { open: { value: staircase(22) }, press: "[next]", hint: "[searching]" },
    { open: { value: staircase(18) }, press: "[browse]", panel: "[countFirst]" },
    { hint: "[counting 0]" },
  ],
};

function pinsOf(n, count) {
  const columns = staircase(n).split(" ").slice(0, count);
  return columns.map((column, row) => `${row},${column}`).join(" ");
}

/** Quicker than as many real clicks. */
function stepOn(board, steps) {
  return board.role("button", "[stepForward]").evaluate((button, count) => {
    for (let step = 0; step < count; step++) button.click();
  }, steps);
}

for (const [title, steps] of Object.entries(SCENES)) testOn("queens", `labels of ${title}`, steps);

testOn("queens", "labels of the time that is left", async (board) => {
  // The clock stands still and the workers fall silent, so that the test alone sets the estimate.
  await board.inPage(() => {
    Object.assign(globalThis, { now: 0, silent: false });
    performance.now = Date.now = () => now;
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", (event) => silent && event.stopImmediatePropagation());
      }
    };
  });
  await board.run({ open: { value: staircase(18) }, press: "[count]" });
  const units = await board.part("hint").evaluate(async (hint) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!/\[counting ([5-9]|\d\d)\]/.test(hint.textContent)) await frame();
    silent = true;
    const element = document.querySelector("queens-board");
    const seen = [];
    for (now = 1600; now < 1e10; now *= 3) {
      // New labels bring a redraw.
      element.labels = { ...element.labels };
      await frame();
      await frame();
      seen.push(...(/(?<=\[)\w+(?=Left \d[\d,]*\])/.exec(hint.textContent) ?? []));
    }
    return [...new Set(seen)];
  });
  expect(units).toEqual(["seconds", "minutes", "hours", "days"]);
});
