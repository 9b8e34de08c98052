// Times the Program view on Python in the handout's style.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PROGRAMS } from "../tests/page/programs.js";

/** Runs in the page: notes when the status first says each thing, and when each file is done. */
function watch() {
  const { shadowRoot } = document.querySelector("minimax-lab");
  window.times = { done: [] };
  shadowRoot.addEventListener("change", () => (window.times.start = performance.now()), true);
  addEventListener("minimax-lab-check", () => window.times.done.push(performance.now()));
  new MutationObserver(() => {
    const status = shadowRoot.querySelector("[part=status]")?.textContent ?? "";
    if (status.includes("Checking")) window.times.ready ??= performance.now();
    if (status.includes("wrong")) window.times.failed ??= performance.now();
  }).observe(shadowRoot, { subtree: true, childList: true, characterData: true });
}

async function check(browser, name, copies) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(resolve("dist/index.html"))}#view=program`);
  await page.getByLabel("Open files…").waitFor();
  await page.evaluate(watch);
  const buffer = Buffer.from(PROGRAMS[name][0]);
  const files = Array.from({ length: copies }, (_, at) => ({
    name: at + name,
    mimeType: "",
    buffer,
  }));
  await page.getByLabel("Open files…").setInputFiles(files);
  await page.waitForFunction((copies) => window.times.done.length === copies, copies, {
    timeout: 0,
    polling: 500,
  });
  const times = await page.evaluate(() => window.times);
  await page.close();
  return times;
}

export async function programs(browser) {
  const one = await check(browser, "handout.py", 1);
  const wrong = await check(browser, "diagonal.py", 1);
  const many = await check(browser, "handout.py", 30);
  return [
    ["Program, in Python", "Seconds"],
    ["Starting Python", (one.ready - one.start) / 1e3],
    ["A right program, from the click to the end", (one.done[0] - one.start) / 1e3],
    [
      "A missed diagonal, from Python's start to the first failure",
      (wrong.failed - wrong.ready) / 1e3,
    ],
    ["30 right programs", (many.done.at(-1) - many.start) / 1e3],
  ];
}
