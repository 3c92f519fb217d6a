import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { shape, toMarkup } = await importSource("www/element/shapes.ts");

test("markup nests, names its namespace, and leaves out what is absent", () => {
  const rect = shape("rect", { x: 0, y: undefined, hidden: true, fill: false });
  assert.equal(
    toMarkup(shape("svg", { width: 2 }, false, shape("g", {}, rect), undefined)),
    '<svg xmlns="http://www.w3.org/2000/svg" width="2"><g><rect x="0" hidden=""/></g></svg>',
  );
});

test("text and values are escaped", () => {
  assert.equal(
    toMarkup(shape("text", { id: '"a"\nb' }, "<b> & ]]>")),
    '<text id="&quot;a&quot;&#10;b">&lt;b&gt; &amp; ]]&gt;</text>',
  );
});

test("characters that XML forbids are replaced, and whole surrogate pairs are not", () => {
  assert.equal(
    toMarkup(shape("title", {}, "\0 \x1b \ud800 \uffff \u{1fa00}")),
    "<title>\ufffd \ufffd \ufffd \ufffd \u{1fa00}</title>",
  );
});
