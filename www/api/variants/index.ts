export { generate } from "./generate.js";
export { explain, hint } from "./logic.js";
export { describe, toSVG } from "./picture.js";
export { count, diagnose, solve, trueCandidates } from "./questions.js";
export { format, parse } from "./text.js";
