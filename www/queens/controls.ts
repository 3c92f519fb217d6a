/** The names that the `controls` attribute of `<queens-board>` may list. */
export const CONTROLS = [
  "size",
  "step",
  "random",
  "count",
  "pins",
  "heat",
  "browse",
  "zoom",
  "watch",
  "transform",
  "export",
  "share",
  "boards",
  "undo",
  "menu",
] as const;
