// Builds dist/ from www/ and the compiled engine in build/.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import { build, transform } from "esbuild";

const TARGET = ["chrome123", "firefox120", "safari17.5"];
const read = (path) => readFile(path, "utf8");

// Zopfli writes ordinary gzip, about 5% smaller than zlib does.
const packedWasm = await gzipAsync(await readFile("build/engine_bg.wasm"), { numiterations: 15 });

const assets = {
  name: "assets",
  setup(bundler) {
    bundler.onResolve({ filter: /\.wasm\.gz$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({
      contents: packedWasm,
      loader: "base64",
    }));

    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        target: TARGET,
        charset: "utf8",
      });
      return { contents: css.outputFiles[0].text.trim(), loader: "text" };
    });

    // Once the code is on one line, the only indents left are those inside html`…` templates.
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transform(await read(path), { loader: "ts", minifyWhitespace: true });
      return { contents: code.replace(/\n +/g, " ") };
    });
  },
};

async function bundle(entry, options) {
  const common = {
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
    legalComments: "none",
  };
  const built = await build({
    entryPoints: [`www/src/${entry}.ts`],
    plugins: [assets],
    ...common,
    ...options,
  });
  return built.outputFiles[0].text;
}

/** wasm-bindgen's declarations of the public functions, and of the types they lead to. */
async function publicTypes() {
  const wanted = new Set((await read("www/src/api.ts")).match(/(?<=export const )\w+/g)).add(
    "EngineError",
  );
  const blocks = (await read("build/engine.d.ts")).split(/\n\n+(?=\/\*\*|export )/);
  const declared = new Map(
    blocks.map((block) => [/^export \w+ (\w+)/m.exec(block)?.[1], block.trim()]),
  );
  for (const name of wanted) {
    const code = declared.get(name).replace(/\/\*[\s\S]*?\*\//g, "");
    for (const [type] of code.matchAll(/\b[A-Z]\w+/g)) if (declared.has(type)) wanted.add(type);
  }
  const init =
    "/** Starts the engine. Await it once before any other call. */\nexport default function init(): Promise<void>;";
  return `${[init, ...[...wanted].map((name) => declared.get(name))].join("\n\n")}\n`;
}

const banner = {
  js: "/*! Minimax Lab, MIT licence. Includes lit-html, © 2017 Google LLC, BSD-3-Clause. */",
};
const page = await bundle("page", { charset: "utf8", banner });
const html = (await read("www/index.html")).replace(/\n\s*/g, "");

await mkdir("dist", { recursive: true });
await writeFile("dist/engine.js", await bundle("api", { format: "esm" }));
await writeFile("dist/engine.d.ts", await publicTypes());
// This one stays ASCII, so that it works in a host page of any encoding.
await writeFile("dist/minimax-lab.js", await bundle("element", { banner }));
await writeFile(
  "dist/minimax-lab.d.ts",
  "// Importing this module defines <minimax-lab>.\nexport {};\n",
);
await writeFile(
  "dist/index.html",
  html.replace("<script>", () => `<script>${page.replaceAll("<!--", "\\x3C!--")}`),
);
