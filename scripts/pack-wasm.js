// Writes the engine, gzipped and in base64, as a module that bundles and unit tests can both import.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const packed = gzipSync(readFileSync("build/engine.wasm"), { level: 9 }).toString("base64");
writeFileSync("build/packed.d.ts", "export const packed: string;\n");
writeFileSync("build/packed.js", `export const packed = "${packed}";\n`);
