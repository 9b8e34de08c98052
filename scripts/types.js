// Bundles the public declarations, and no others of wasm-bindgen's, into dist/engine.d.ts.

import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const entry = resolve("www/src/engine/public.d.ts");
const config = ExtractorConfig.prepare({
  packageJsonFullPath: resolve("package.json"),
  configObject: {
    projectFolder: resolve("."),
    mainEntryPointFilePath: entry,
    compiler: {
      overrideTsconfig: { files: [entry], compilerOptions: { lib: ["esnext", "dom"], types: [] } },
    },
    dtsRollup: { enabled: true, untrimmedFilePath: resolve("dist/engine.d.ts") },
    newlineKind: "lf",
    messages: {
      compilerMessageReporting: { default: { logLevel: "error" } },
      // A type that a public name leads to must be public too.
      extractorMessageReporting: { "ae-forgotten-export": { logLevel: "error" } },
    },
  },
});

if (!Extractor.invoke(config).succeeded) process.exitCode = 1;
