// `ninequeens/photo`: an add-on, which also gives boards their Scan button.

import { photoScanner } from "../scanner/scanner.js";
import { scanner } from "../sudoku/scan/scanner.js";

export { init } from "../api/add-ons.js";
export type { CodedError } from "../api/errors.js";
export * as photo from "../api/photo/index.js";
export type * from "../api/photo/types.js";
export type { WorkOptions } from "../api/workers/options.js";

scanner.add(photoScanner);
