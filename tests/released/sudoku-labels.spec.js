// Each label of <sudoku-board> rewords the same text as at the release, with the same values.

import { expect, testOn } from "./board.js";
import {
  CHAINED,
  CLASH,
  CONFLICT,
  changed,
  EMPTY,
  EXTRA,
  HARDEST,
  MOVED,
  marksOf,
  PUZZLE,
  SOLUTION,
  SWAPPED,
  TWOFOLD,
  TYPO,
  words,
} from "./samples.js";

const keys = (list) => words(list).map((key) => `[${key}]`);
const puzzle = (clues) => ({ puzzle: clues });
const entries = (digits) => changed(EMPTY, digits);
const FORMATS = keys("asLine asRows asGrid asCsv asLeetCode asSdk asMarks");
const NEARLY = changed(SOLUTION, { 2: ".", 3: "." });
const hasTitle = (text) => (board) => expect(board.element.getByTitle(text)).toBeVisible();

const SCENES = {
  "entering and solving": [
    { open: {}, grid: "[grid]", group: "[pad]", status: "[invitation]" },
    { button: keys("erase solve clear undo redo more example newPuzzle") },
    { gridcell: ["[cell 1|2], [empty]", "[cell 9|8], [empty]"] },
    { click: 0, keys: "7", status: "[severalSoFar]", button: "[diagnose]", caption: "[oneClue]" },
    { set: puzzle(PUZZLE), status: "[unique]", gridcell: "[cell 1|2], [clue 3]" },
    { caption: ["[clueCount 30]", "[rating [easy]|1.2]"], button: keys("hint playThis") },
    { call: hasTitle("[hardestStep Hidden single]") },
    { click: 2, press: "[reveal]", status: "[revealed [cell 1|3]|[aDigit 4]]" },
    { press: "[solve]", status: "[solved]", gridcell: "[cell 1|4], [answer 6]" },
    { button: keys("copySolution hideSolution walkthrough") },
    { set: puzzle(SOLUTION), status: "[complete]" },
    { set: puzzle(HARDEST), caption: "[ratingAtLeast [diabolical]|#]" },
  ],
  "no solution": [
    { open: puzzle(TYPO), status: ["[none]", "[repair [cell 1|3]|[aDigit 4]]"] },
    { button: "[applyRepair [aDigit 4]]", gridcell: "[cell 1|3], [clue 1], [suspect]" },
    { press: "[solve]", status: "[mendFirst]" },
    { set: puzzle(CLASH), status: "[duplicateInTwo [row 1]|[box 1]|5]" },
    { gridcell: "[cell 1|1], [clue 5], [clash]" },
    { set: puzzle(changed(PUZZLE, { 80: 1 })), status: "[duplicate [column 9]|1]" },
    { set: puzzle(changed(CLASH, { 78: 9 })), status: "[moreDuplicates]" },
    { set: puzzle(changed(PUZZLE, { 0: 3, 1: 5 })) },
    { status: "[repairAmongOthers [cell #|#]|[aDigit #]]", press: "[allMends 6]" },
    { button: "[applyRepairAt [cell 7|2]|[aDigit 1]]" },
    { set: puzzle(MOVED), status: "[moved 8|[cell 3|4]|[cell 3|3]]" },
    { button: "[applyMoved 8|[cell 3|4]|[cell 3|3]]" },
    { set: puzzle(SWAPPED), status: "[swapped [cell 2|4]|[cell 2|5]]" },
    { button: "[applySwapped [cell 2|4]|[cell 2|5]]" },
    { set: puzzle(EXTRA), status: "[extra 1|[cell 1|3]]", button: "[applyExtra 1|[cell 1|3]]" },
    { set: puzzle(CONFLICT), status: "[conflict 5]" },
  ],
  "several solutions": [
    { open: puzzle(TWOFOLD), status: ["[solutionCount 2]", "[settleOne [cell #|#]]"] },
    { gridcell: "[cell 2|7], [empty], [open]", button: "[applySettle]" },
    { press: "[stepThrough]", status: "[solutionNumber 1|2]", button: "[previousSolution]" },
    { press: "[nextSolution]", status: "[solutionNumber 2|2]" },
    { set: puzzle(entries({ 0: 1 })), press: "[diagnose]" },
    { status: ["[manySolutions 1,000]", "[settle #]"] },
    { press: "[stepThrough]", status: "[solutionNumberOfMany 1|1,000]" },
  ],
  "hints and the walkthrough": [
    { open: puzzle(changed(SOLUTION, { 2: "." })), press: "[hint]", button: "[close]" },
    { gridcell: "[cell 1|3], [empty], [area]" },
    { press: "[hintTechnique]", status: "[hintTechniqueIs *|Last value]" },
    { press: "[hintStep]", status: "[step Last value|*]", button: "[apply]" },
    { gridcell: ["[cell 1|3], *[key]", "[cell 1|3], *[target]"] },
    { set: puzzle(NEARLY), choose: "[walkthrough]", group: "[walkthrough]", list: "[steps]" },
    { panel: "[stepNumber 1|2]", button: keys("firstStep previousStep lastStep") },
    { press: "[nextStep]", panel: "[stepNumber 2|2]" },
    { set: puzzle(CHAINED), choose: "[walkthrough]" },
    { call: (board) => board.part("steps").getByText("XY-chain").first().click() },
    { caption: "[notation #|#]" },
  ],
  "watching the search": [
    { open: puzzle(PUZZLE), choose: "[watch]", panel: ["[searchCode]", "[searchStart]"] },
    { panel: "[searchAllows [cell 1|3]|1, 2, 4]", gridcell: "[cell 1|3], *[current]" },
    { press: "[stepForward]", panel: "[searchPlace [aDigit 1]|[cell 1|3]]" },
    { press: Array(4).fill("[stepForward]"), panel: "[searchDeadEnd [cell 1|9]]" },
    { gridcell: "[cell 1|9], *[stuck]" },
    { press: "[stepForward]", panel: ["[searchRetreat [cell 1|8]|9]", "[searchSpent]"] },
    { press: "[stepForward]", panel: ["[searchUntried 9]", "[searchCounters 5|2]"] },
    { set: puzzle(CLASH), choose: "[watch]", panel: "[searchFailed]" },
    { set: puzzle(changed(SOLUTION, { 2: "." })), choose: "[watch]" },
    { press: "[stepForward]", panel: ["[searchSolved]", "[comparison #*|#*]"] },
  ],
  "menus and new puzzles": [
    { open: { puzzle: PUZZLE, "share-url": "/" }, choose: [] },
    { menu: keys("newPuzzle walkthrough watch openText copyLink saveSvg") },
    { pick: "[examples]", menu: keys("exampleEasy exampleHard exampleDiabolical") },
    { menu: keys("exampleTypo exampleSeveral"), pick: ["[back]", "[exportMenu]"] },
    { menu: keys("savePuzzleAs copySolutionAs saveSolutionAs") },
    { pick: "[copyPuzzleAs]", menu: FORMATS },
    { pick: "[asLine]", status: "[copied]" },
    { choose: "[newPuzzle]", group: "[newPuzzle]", combobox: "[symmetry]" },
    { button: keys("easy medium hard expert diabolical") },
    { option: keys("halfTurn quarterTurn mirror diagonal noSymmetry") },
  ],
  "a game": [
    { open: { "share-url": "/" }, game: { clues: EMPTY }, status: "[noPuzzle]" },
    { game: { clues: TYPO }, status: "[unplayable]" },
    { game: { clues: TWOFOLD }, status: ["[ambiguous]", "[cellsLeft 52]"] },
    { game: { clues: PUZZLE, marks: marksOf({ 3: [2, 6] }) }, timer: "[timer]" },
    { gridcell: "[cell 1|4], [marks 2 6]", button: keys("hint fillMarks") },
    { press: "[check]", status: "[noMistakes]" },
    { press: "[pencil]", status: "[pencilOn]" },
    { choose: [], menu: keys("checkAsYouGo eraseMarks restart editClues enterAnother") },
    { pick: "[stuckMenu]", menu: keys("reveal walkthrough showSolution") },
    { pick: ["[back]", "[copyLink]"], menu: keys("linkToPuzzle linkWithProgress"), keys: "Escape" },
    { game: { clues: PUZZLE, marks: marksOf({ 3: [2] }) } },
    { press: "[hint]", status: "[hintMissingMark]" },
    { game: { clues: PUZZLE, entries: entries({ 2: 1 }) } },
    { press: "[hint]", status: "[hintWrongEntry]", keys: "Escape" },
    { press: "[check]", status: "[oneMistake [cell 1|3]]" },
    { gridcell: "[cell 1|3], [entry 1], [wrong]" },
    { game: { clues: NEARLY, entries: entries({ 2: 4 }) }, status: "[oneCellLeft]" },
    { game: { clues: NEARLY, entries: entries({ 2: 6, 3: 4 }) }, status: "[fullButWrong]" },
    { press: "[check]", status: "[mistakes 2]" },
    { game: { clues: NEARLY, entries: SOLUTION, seconds: 245 }, status: "[finished 4:05]" },
    { attributes: { controls: "none" }, status: "[finishedUntimed]" },
  ],
  "files and collections": [
    { open: {}, choose: "[openText]", status: "[openHelp]", group: "[openText]" },
    { button: "[chooseFile]", press: "[load]", status: "[unread *]" },
    { press: "[close]", load: [PUZZLE, "", PUZZLE.slice(1), TYPO, TWOFOLD, CLASH].join("\n") },
    { group: "[collection]", spinbutton: "[puzzleNumber]", combobox: "[filter]" },
    { panel: "[ofCount 5]", list: "[puzzles]", steps: "[lineNumber 3]", checkbox: "[rateAll]" },
    { button: keys("previousPuzzle nextPuzzle") },
    { option: ["[filterCount [allPuzzles]|5]", "[filterCount [unsolved]|4]"] },
    { press: "[solveAll]", status: "[allDone]", panel: "[solveProgress 5|#]" },
    { option: ["[filterCount [withOne]|1]", "[filterCount [withSeveral]|1]"] },
    { option: ["[filterCount [withNone]|2]", "[filterCount [unreadable]|1]"] },
    { steps: keys("withOne withSeveral withNone unreadable"), button: "[saveResults]" },
  ],
  // Which work waits for a worker is free, so what follows the wait will do as well.
  waiting: [
    { stall: true, open: puzzle(TWOFOLD), status: /\[several\]|\[solutionCount 2\]/ },
    { set: puzzle(PUZZLE), press: "[hint]", button: /\[stop\]|\[hintTechnique\]/ },
    { call: either("[thinking]", "[hintTechnique]") },
    { choose: "[walkthrough]", call: either("[explaining]", "[stepNumber 1|") },
    { open: puzzle(PUZZLE), choose: "[newPuzzle]", press: "[easy]" },
    { call: either("[generating]", "[cellsLeft ") },
    { open: {}, load: `${PUZZLE}${" ".repeat(70_000)}\n${TYPO}` },
    { call: either("[reading]", "[ofCount 2]") },
  ],
};

function either(waiting, done) {
  return async (board) => {
    const shown = board.part("status").getByText(waiting).or(board.element.getByText(done));
    await expect(shown.first()).toBeVisible();
  };
}

for (const [title, steps] of Object.entries(SCENES)) testOn("sudoku", `labels of ${title}`, steps);
