// Builds the page, the element and the npm package's entry from www/ and the engine in build/.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build } from "esbuild";

const NOTICE =
  "/*! Minimax Lab (MIT) with lit-html (c) Google LLC (BSD-3-Clause) and fflate (c) Arjun Barrett (MIT) */";
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: BROWSERS,
    legalComments: "none",
    write: false,
    loader: { ".py": "text", ".txt": "text" },
    ...options,
  });
  return outputFiles[0].text;
}

/** Importing a style sheet gives its text, with its own imports bundled. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};

/** Importing `worker:./path` gives that module, bundled by itself, as text. */
const workerAsText = {
  name: "worker-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, importer }) => ({
      path,
      namespace: "worker",
      pluginData: importer,
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path, pluginData }) => ({
      contents: await bundle(resolve(dirname(pluginData), path.replace("worker:", "")), {
        format: "esm",
      }),
      loader: "text",
    }));
  },
};

/**
 * ASCII reads the same in a host page of any encoding. esbuild escapes other characters except in
 * tagged templates and regular expressions, so it is given source in which they are escaped already.
 */
const asciiSource = {
  name: "ascii-source",
  setup(bundler) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/[\u0080-\uffff]/g, escaped),
      loader: "ts",
    }));
  },
};

const [engine, element, page, html] = await Promise.all([
  bundle("www/src/api.ts", { format: "esm" }),
  bundle("www/src/element.ts", {
    plugins: [cssAsText, workerAsText, asciiSource],
    // On a server, which has no elements to define, importing the script does nothing.
    banner: { js: `${NOTICE}"use strict";if(globalThis.customElements){` },
    footer: { js: "}" },
  }),
  bundle("www/src/page.ts", {
    plugins: [cssAsText, workerAsText],
    charset: "utf8",
    banner: { js: NOTICE },
  }),
  readFile("www/index.html", "utf8"),
]);

await mkdir("dist", { recursive: true });
await writeFile("dist/engine.js", engine);
await writeFile("dist/minimax-lab.js", element);
await writeFile(
  "dist/minimax-lab.d.ts",
  "// Importing this module defines <minimax-lab>.\nexport {};\n",
);
await writeFile(
  "dist/index.html",
  html.replace("<script></script>", () => `<script>${page}</script>`),
);
