import { commonLabels } from "../element/labels.js";
import { playerLabels } from "../element/player.js";
import { autosaveLabels } from "../element/saved-boards/autosave.js";
import type { Shell } from "../element/shell.js";

/** Every word that the board shows. Rows, columns and layouts are numbered from 1 here. */
export const labels = {
  ...commonLabels,
  ...autosaveLabels,
  ...playerLabels,

  // The board
  board: "Chessboard, {n} by {n}",
  square: "Row {row}, column {column}",
  queen: "queen",
  pinned: "pinned queen",
  blocked: "blocked",
  attacked: "attacked",
  conflict: "in conflict",
  squareHeat: "in {count} of {total} layouts",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show the whole board",

  // Controls
  size: "Number of queens",
  sizeField: "Any size, up to a million",
  sizeTitle: "Queens",
  previous: "Previous layout",
  next: "Next layout",
  random: "Random layout",
  another: "Another layout",
  count: "Count",
  keepLooking: "Keep looking",
  pin: "Pin",
  block: "Block",
  heat: "Heat map",
  clear: "Clear",
  browse: "Gallery",
  byHand: "Place the queens yourself",
  completeIt: "Complete it for me",
  startAgain: "Start again",
  first: "First layout",
  last: "Last layout",
  number: "Layout number",
  scrubber: "Scrub through the layouts",
  thumbnails: "All layouts",
  thumbnail: "{number}",
  distinct: "Distinct layouts only",
  turn: "Turn clockwise",
  flip: "Flip left to right",
  copyAs: "Copy as",
  downloadAs: "Download as",
  asRows: "Rows of Q and .",
  asColumns: "Column list",
  asSvg: "SVG picture",
  asPng: "PNG picture",
  asJson: "All layouts, as LeetCode JSON",
  onlyColumns: "Above 1,000 queens, rows, pictures and links would be too large to use.",

  // The status line
  layoutOf: "Layout {number} of {total}",
  distinctOf: "Distinct layout {number} of {total}",
  layout: "Layout {number}",
  distinctLayout: "Distinct layout {number}",
  oneOfTotal: "One of {total} layouts",
  someLayout: "A layout of {n} queens",
  unlisted: "A turn or flip of a distinct layout",
  looking: "Looking for a layout…",
  notFoundYet: "No layout found yet",
  mayTakeLong: "The search may take a long time.",
  none: "No layout exists",
  noneOfSize: "{n} queens can't share this board without an attack.",
  noneWithMarks: "These pins and blocks leave no way to place all {n} queens.",
  pinsAttack:
    "The queens at row {row}, column {column} and row {otherRow}, column {otherColumn} attack each other.",
  pinOnBlock: "The queen at row {row}, column {column} is pinned on a blocked square.",
  withMarks: "Among those that fit the marked squares.",
  marksCleared: "The marked squares were cleared. Undo brings them back.",
  halfTurn: "Symmetric under a half turn.",
  quarterTurn: "Symmetric under a quarter turn.",
  published: "Published total: {total}.",
  placed: "{count} of {n} queens placed",
  remaining: "Layouts still possible: {total}.",
  deadEnd: "No layout is left from here. Take a queen back.",
  finished: "Solved!",
  finishedDetail: "Every row has its queen, and none attacks another.",
  atFirst: "This is the first layout.",
  atLast: "This is the last layout.",
  distinctWithMarks:
    "Distinct layouts don't go with pins or blocks: a turn would move the marked squares.",
  tooLargeToMark: "Pins and blocks work up to 1,000 queens.",
  badSize: "The size must be a whole number from 1 to 1,000,000.",
  badNumber: "No layout has that number.",

  // Hints and progress
  pinHint: "Pick a square to pin a queen there.",
  blockHint: "Pick a square to keep queens off it.",
  byHandHint: "Place queens so that none attacks another. The heat map gives hints.",
  zoomHint: "Zoom in to see the squares, and drag to move.",
  heatHint: "Each square shows how many layouts use it.",
  heatTooSlow: "The heat map appears once at most 15 queens are left to pin.",
  numberedUpTo: "Layouts are numbered up to 18 queens.",
  countFirst: "The gallery opens once the layouts are counted.",
  progress: "Progress",
  counting: "Counting: {percent}%.",
  searching: "Searching…",
  secondsLeft: "About {count} s left.",
  minutesLeft: "About {count} min left.",
  hoursLeft: "About {count} hours left.",
  daysLeft: "About {count} days left.",

  // Watching the search
  watchCode: `search(row):
  if row = n: a layout
  for each column:
    skip if in columns
    skip if in falling
    skip if in rising
    place; search(row+1)
    lift the queen`,
  watchStart: "The search places one queen a row, trying the columns from the left.",
  watchPlace: "Row {row}, column {column} is safe. Place a queen, and go on to the next row.",
  watchColumn: "Row {row}, column {column} is refused: a queen has that column.",
  watchFalling: "Row {row}, column {column} is refused: a queen has its falling diagonal.",
  watchRising: "Row {row}, column {column} is refused: a queen has its rising diagonal.",
  watchRetreat: "Nothing is left to try below. Lift the queen from row {row}, column {column}.",
  watchFound: "Row {row}, column {column} is safe, and that makes layout {count}.",
  watchDone: "Every way has been tried. Layouts in all: {count}.",
  watchLayouts: "Layouts found {count}",
  columnsArray: "columns",
  fallingArray: "falling",
  risingArray: "rising",
  arrayTaken: "Taken in {array}: {entries}",
  nothingTaken: "none",
  trial: "under trial",
};

export type Label = keyof typeof labels;
export type BoardShell = Shell<Label>;
