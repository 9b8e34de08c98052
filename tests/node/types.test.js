// Results are written field by field in Rust, and their types are derived. This ties the two.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");

test("every result is written with exactly the fields that its type declares", () => {
  const types = read("build/engine.d.ts").replace(/\/\*[\s\S]*?\*\//g, "");
  const source = ["output", "api", "page"].map((name) => read(`src/wasm/${name}.rs`)).join("");
  const lists = source.match(/^objects! \{[\s\S]*?^\}/gm).join("");
  const written = [...lists.matchAll(/([A-Z]\w+)(?:<\w+>)? \{([^}]*)\}/g)];
  assert.ok(written.length > 20);
  for (const [, name, fields] of written) {
    const declared = new RegExp(`interface ${name}(?:<\\w+>)? \\{([^}]*)\\}`).exec(types)[1];
    assert.deepEqual(fields.match(/\w+(?="?\s*(,|$))/g), declared.match(/\w+(?=:)/g), name);
  }
});
