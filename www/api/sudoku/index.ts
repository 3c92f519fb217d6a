export * from "./collection.js";
export * from "./diagnose.js";
export * from "./link.js";
export * from "./logic.js";
export * from "./setting.js";
export * from "./solve.js";
export * from "./text.js";
export { trace } from "./textbook.js";
