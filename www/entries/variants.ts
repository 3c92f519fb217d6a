// `ninequeens/variants`: an add-on for Sudoku of other sizes and rules.

export { init } from "../api/add-ons.js";
export type { CodedError } from "../api/errors.js";
export * as variants from "../api/variants/index.js";
export type * from "../api/variants/types.js";
export type { WorkOptions } from "../api/workers/options.js";
