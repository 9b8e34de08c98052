import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

// The two end their blocks in different places, and can differ by a kilobyte either way.
test("the whole page is under 80 kB, by zlib and by gzip", () => {
  const page = readFileSync("dist/index.html");
  for (const packed of [gzipSync(page), execFileSync("gzip", { input: page })]) {
    assert.ok(packed.length < 80_000, `the page is ${packed.length} bytes`);
  }
});
