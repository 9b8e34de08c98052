// Builds dist/ from www/ and the compiled engine in build/.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { shrinkWasm } from "./shrink-wasm.js";

const target = ["chrome123", "firefox120", "safari17.5"];
const BANNER = "/*! Minimax Lab (MIT) with lit-html (c) Google LLC (BSD-3-Clause) */";
const read = (path) => readFile(path, "utf8");

const loaders = {
  name: "loaders",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        target,
      });
      return { contents: css.outputFiles[0].text.trim(), loader: "text" };
    });

    // Once the code is on one line, the only indents left are those inside html`…` templates.
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transform(await read(path), { loader: "ts", minifyWhitespace: true });
      return { contents: code.replace(/\n +/g, " ") };
    });

    // wasm-bindgen's glue can also fetch and stream a module. Ours always comes as bytes.
    bundler.onLoad({ filter: /build.engine\.js$/ }, async ({ path }) => ({
      contents: (await read(path)).replace(
        "export { initSync, __wbg_init as default };",
        `export default async function (bytes) {
          __wbg_finalize_init((await WebAssembly.instantiate(bytes, __wbg_get_imports())).instance);
        }`,
      ),
    }));
  },
};

async function bundle(entry, format) {
  const options = {
    bundle: true,
    write: false,
    format,
    target,
    legalComments: "none",
    plugins: [loaders],
  };
  return (await build({ entryPoints: [`www/src/${entry}.ts`], ...options })).outputFiles[0].text;
}

/** The camelCase keys of the wording tables. No other object has them, so they can be shortened. */
const wordingKeys = (await read("www/src/text/en.ts")).match(/(?<=^ {2})[a-z]+[A-Z]\w*(?=:)/gm);

/** `code` minified, with the engine inside. ASCII works in a host page of any encoding. */
async function finish(code, { base64, names }, { module = false, ascii = true } = {}) {
  // The glue loses the imports that the engine no longer has, and follows its short names.
  const renamed = code
    .replace(/^( +)(__wb\w+): function[\s\S]*?^\1\},?\n/gm, (all, _, name) =>
      names[name] ? all : "",
    )
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => names[name])
    .replace('"./engine_bg.js":', "a:");
  const minified = await minify(renamed, {
    ecma: 2020,
    module,
    compress: { passes: 2 },
    mangle: {
      properties: {
        regex: new RegExp(
          `^(__wbg_ptr|__wrap|__destroy_into_raw|_\\$.*|${wordingKeys.join("|")})$`,
        ),
      },
    },
    format: { ascii_only: ascii },
  });
  // The engine goes last, so that it does not come between code that compresses together.
  const whole = `${minified.code}const PACKED_WASM="${base64}";`;
  // On a server, which has no elements to define, importing the script does nothing.
  return module ? whole : `${BANNER}if(globalThis.customElements){${whole}}`;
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

const [api, element, page] = [
  await bundle("api", "esm"),
  await bundle("element", "iife"),
  await bundle("page", "iife"),
];
const [apiWasm, pageWasm] = [await shrinkWasm(api, false), await shrinkWasm(page, true)];
const script = await finish(page, pageWasm, { ascii: false });
const html = (await read("www/index.html")).replace(/\n\s*/g, "");

await mkdir("dist", { recursive: true });
await writeFile("dist/engine.js", await finish(api, apiWasm, { module: true }));
await writeFile("dist/engine.d.ts", await publicTypes());
await writeFile("dist/minimax-lab.js", await finish(element, pageWasm));
await writeFile(
  "dist/minimax-lab.d.ts",
  "// Importing this module defines <minimax-lab>.\nexport {};\n",
);
await writeFile(
  "dist/index.html",
  html.replace("<script>", () => `<script>${script}`),
);
