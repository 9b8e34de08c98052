// Runs the JavaScript in the README and the docs. A line ending in `// => value` is an assertion.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function run(code) {
  const checked = code.replace(/^(.+);\s+\/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  const input = `import assert from "node:assert/strict";\n${checked}`;
  return execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
}

for (const page of pages) {
  const text = readFileSync(page, "utf8");

  for (const [index, [, code]] of [...text.matchAll(/```js\n([\s\S]*?)```/g)].entries()) {
    test(`${page}, example ${index + 1}`, () => {
      const output = run(code);
      if (page !== "docs/counting.md") return assert.match(code, /\/\/ => /);
      const key = output.trim().split("\n");
      assert.equal(key.length, 1 + 4520);
      assert.ok(key.includes("XX..O....,O,3,0,935,75,50"));
    });
  }

  test(`${page} links only to files that exist`, () => {
    for (const [, path] of text.matchAll(/\]\((?!http|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(page), path)), path);
    }
  });
}
