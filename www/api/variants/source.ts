// A puzzle as the engine takes it: an object as JSON, and text as bytes.

import { codedError, refuse } from "../errors.js";
import { MOST_TEXT_BYTES } from "../generated/variants/constants.js";
import type { VariantInput } from "./types.js";

/** @internal */
export type Source = string | Uint8Array;

/** Unlike `instanceof`, this knows the objects of another frame. */
const kindOf = (value: unknown) => Object.prototype.toString.call(value);

/** @internal */
export function bytesOf(text: string | Uint8Array): Uint8Array {
  if (typeof text !== "string" && kindOf(text) !== "[object Uint8Array]")
    refuse("variant-not-text");
  withinLimit(text);
  return typeof text === "string" ? new TextEncoder().encode(text) : new Uint8Array(text);
}

/** @internal It is a copy, so the caller may go on changing the puzzle. */
export function sourceOf(puzzle: VariantInput): Source {
  if (typeof puzzle === "string" || ArrayBuffer.isView(puzzle)) return bytesOf(puzzle);
  if (kindOf(puzzle) !== "[object Object]") refuse("variant-not-a-puzzle");
  return withinLimit(toJson(puzzle));
}

function withinLimit<Text extends { length: number }>(text: Text): Text {
  if (text.length > MOST_TEXT_BYTES) throw codedError("limit-exceeded", "variant-text-too-large");
  return text;
}

function toJson(puzzle: object): string {
  // As null, a sum of NaN would read as no sum at all.
  const keepFaults = (_: string, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  try {
    const json = JSON.stringify(puzzle);
    return json.includes("null") ? JSON.stringify(puzzle, keepFaults) : json;
  } catch {
    refuse("variant-not-a-puzzle");
  }
}
