export { generate } from "./generate.js";
export { count, diagnose, solve, trueCandidates } from "./questions.js";
export { format, parse } from "./text.js";
