// Prints the benchmark tables: `make bench`, or some of them with `make bench ONLY="peers load"`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions } from "../scripts/chromium.js";
import * as page from "./page.js";
import { programs } from "./programs.js";

const browser = await chromium.launch(launchOptions);
const bundled = await build({
  entryPoints: ["benches/api.js"],
  bundle: true,
  globalName: "api",
  write: false,
  logLevel: "error",
});

async function inChromium(name) {
  const tab = await browser.newPage();
  await tab.addScriptTag({ content: bundled.outputFiles[0].text });
  await tab.evaluate(
    (wasm) => window.api.start(wasm),
    readFileSync("build/peers/peers_bg.wasm", "base64"),
  );
  const rows = await tab.evaluate((name) => window.api[name](), name);
  await tab.close();
  return rows;
}

const TABLES = {
  peers: () => inChromium("peers"),
  larger: () => inChromium("larger"),
  costs: () => inChromium("largerCosts"),
  opponent: () => inChromium("opponent"),
  match: () => inChromium("match"),
  options: () => inChromium("options"),
  features: () => inChromium("features"),
  scaling: () => inChromium("scaling"),
  crate() {
    const lines = execFileSync("cargo", ["bench", "--quiet", "--bench", "crate"], {
      encoding: "utf8",
    });
    const rows = lines
      .trim()
      .split("\n")
      .map((line) => line.split("\t"));
    return [["Crate, native", "ms"], ...rows.map(([name, ms]) => [name, Number(ms)])];
  },
  load: () => page.load(browser),
  explore: () => page.explore(browser),
  tasks: () => page.tasks(browser),
  programs: () => programs(browser),
};

const figure = (cell) =>
  typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: 3 }) : cell;
const line = (cells) => `| ${cells.map(figure).join(" | ")} |`;

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES)) {
  const [heads, ...rows] = await TABLES[name]();
  console.log(["", line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n"));
}
await browser.close();
