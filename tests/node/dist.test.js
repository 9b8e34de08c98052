// What the built files promise, whatever is in them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gunzipSync, gzipSync } from "node:zlib";
import * as engine from "../../dist/engine.js";

const read = (name) => readFileSync(`dist/${name}`, "utf8");
const wasm = readFileSync("build/engine.wasm");

test("the whole page is under 320 kB gzip", () => {
  const { length } = gzipSync(read("index.html"));
  assert.ok(length < 320_000, `the page is ${length} bytes`);
});

test("the page, the element and the package hold the same wasm", () => {
  for (const name of ["index.html", "minimax-lab.js", "engine.js"]) {
    const [packed] = /H4sI[\w+/=]{1000,}/.exec(read(name)); // gzip's first bytes, in base64
    assert.ok(gunzipSync(Buffer.from(packed, "base64")).equals(wasm), name);
  }
});

test("the wasm names none of the builder's folders", () => {
  for (const folder of [homedir(), process.cwd()]) assert.ok(!wasm.includes(`${folder}/`), folder);
});

test("the element's script is ASCII", () => {
  assert.deepEqual(read("minimax-lab.js").match(/.{0,20}\P{ASCII}/gu), null);
});

test("the element's script does nothing where there are no elements", () => {
  const globals = {};
  runInNewContext(read("minimax-lab.js"), globals);
  assert.deepEqual(globals, {});
});

test("nothing in the page's script moves the place where HTML ends it", () => {
  const page = read("index.html");
  const script = page.slice(page.indexOf("<script>") + 1, page.lastIndexOf("</script>"));
  assert.equal(script.search(/<\/script/i), -1);
  // After a `<!--` that is still open, `<script` makes the parser skip the next end tag.
  assert.equal(script.search(/<!--(?:(?!-->).)*<script/is), -1);
});

test("the package declares exactly the functions that it exports", () => {
  const declared = read("engine.d.ts").match(/(?<=^export declare function )\w+/gm);
  assert.deepEqual([...declared, "default"].sort(), Object.keys(engine).sort());
});
