// Cuts the compiled engine down to what one bundle uses.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import binaryen from "binaryen";

/** js-sys keeps its closures and futures in the function table, and the engine never makes one. */
const NEVER_CALLED = [/convert::closures::|jspi::(task_waker|SpawnedTask)/];

/**
 * What only other programs need. The page passes text, and options that it has checked; and in the
 * page a panic, which is a bug, stops the call without a message.
 */
const NOT_FOR_THE_PAGE = [
  /input::\w+_from_array|args::Arg::refuse/,
  /panicking::|panic_hook|_fail(ed)?\b|capacity_overflow|handle_(alloc_)?error/,
  /fmt::(Display|Debug|Write)/,
];

const WASM_OPT = [
  ["--zero-filled-memory", "--low-memory-unused"],
  // These three would remove repeats that gzip stores in fewer bytes.
  [
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
  ],
  ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ["--strip-target-features", "--minify-imports-and-exports-and-modules"],
];

/** A function's Rust path, without binaryen's escapes and rustc's crate hashes. */
const pathOf = (each) => binaryen.Function.getName(each).replace(/\\5b\w+\\5d|\[\w+\]/g, "");

const functionsOf = (engine) =>
  Array.from({ length: engine.getNumFunctions() }, (_, index) => engine.getFunctionByIndex(index));

/** Zeroes the file names, lines and columns that panics would have printed. */
function blankPanicPlaces(wasm, { offset, data }) {
  const bytes = Buffer.from(data);
  const start = wasm.indexOf(bytes);
  for (const file of bytes.toString("latin1").matchAll(/(\/rustc\/|src\/)[\w/]+\.rs\0/g)) {
    wasm.fill(0, start + file.index, start + file.index + file[0].length);
    // A place is four words: the name's address and length, the line and the column.
    const name = Buffer.from(Uint32Array.of(offset + file.index, file[0].length - 1).buffer);
    for (let at = bytes.indexOf(name); at >= 0; at = bytes.indexOf(name, at + 1)) {
      wasm.fill(0, start + at, start + at + 16);
    }
  }
}

/**
 * The engine with only the exports that `code` mentions, optimised, gzipped and in base64; and the
 * short names that its imports and exports now have.
 */
export async function shrinkWasm(code, forPage) {
  const compiled = readFileSync("build/engine_bg.wasm");
  const engine = binaryen.readBinary(compiled);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(compiled))) {
    if (!new RegExp(`wasm\\.${name}\\b`).test(code)) engine.removeExport(name);
  }
  const unused = [...NEVER_CALLED, ...(forPage ? NOT_FOR_THE_PAGE : [])];
  for (const each of functionsOf(engine)) {
    if (!unused.some((pattern) => pattern.test(pathOf(each)))) continue;
    binaryen.Function.setBody(each, engine.unreachable());
  }
  engine.runPasses(["remove-unused-module-elements"]);
  if (forPage && functionsOf(engine).some((each) => /^core::fmt::write\b/.test(pathOf(each)))) {
    throw new Error("Code that the page calls uses core::fmt, which is left out. Use print.rs.");
  }

  const path = `build/${forPage ? "page" : "api"}.wasm`;
  const wasm = Buffer.from(engine.emitBinary());
  if (forPage) blankPanicPlaces(wasm, engine.getDataSegmentInfo(engine.getDataSegmentByIndex(0)));
  writeFileSync(path, wasm);
  const wasmOpt = ["node_modules/binaryen/bin/wasm-opt", path, ...WASM_OPT.flat(), "-o", path];
  const { imports, exports } = JSON.parse(execFileSync(process.execPath, wasmOpt));
  const names = Object.fromEntries([...imports, ...exports].map((entry) => entry.slice(-2)));

  // Zopfli writes ordinary gzip, about 5% smaller than zlib does.
  const packed = await gzipAsync(readFileSync(path), { numiterations: 15 });
  return { base64: Buffer.from(packed).toString("base64"), names };
}
