import assert from "node:assert/strict";

/** Like `deepEqual`, but an object may have fields beyond those expected: results may gain some. */
export function holds(actual, expected) {
  assert.deepEqual(trimmed(actual, expected), expected);
}

function trimmed(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return actual.map((item, at) => trimmed(item, expected[at]));
  }
  if (expected?.constructor !== Object || typeof actual !== "object" || !actual) return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [key, trimmed(actual[key], value)]),
  );
}

/** For text whose wording is free. */
export function isText(value) {
  assert.equal(typeof value, "string");
  assert.notEqual(value.trim(), "");
}
