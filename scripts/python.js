// Builds dist/minimax-lab-python.js: Pyodide and our harness, as one script that loads from file://.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const fromPyodide = (name) => readFileSync(`node_modules/pyodide/${name}`);
const files = Object.fromEntries(
  FILES.map((name) => [name, gzipSync(fromPyodide(name)).toString("base64")]),
);
const { outputFiles } = await build({
  entryPoints: ["www/src/sandbox/python/worker.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".py": "text" },
  external: ["node:*", "ws"], // what Pyodide would use in Node
  write: false,
});

const { version } = JSON.parse(fromPyodide("package.json"));
const licences = ["pyodide", "python"].map((name) =>
  readFileSync(`www/licenses/${name}.txt`, "utf8"),
);
const notice = `This file holds Pyodide ${version}, unchanged, whose source is at https://github.com/pyodide/pyodide,
and CPython, (c) Python Software Foundation. Their licences follow. The rest is Minimax Lab (MIT).`;
const payload = JSON.stringify({ worker: outputFiles[0].text, files });

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/minimax-lab-python.js",
  `${[notice, ...licences].join("\n\n").replace(/^/gm, "// ")}\nglobalThis.minimaxLabPython = ${payload};\n`,
);
