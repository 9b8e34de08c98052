// Drives the built page in Chromium. Each export makes one table.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { SHAPES } from "./inputs.js";

const PAGE = pathToFileURL(resolve("dist/index.html")).href;
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
const fastestAndMedian = (times) =>
  [Math.min(...times), median(times)].map((ms) => Math.round(ms) || "under 50").join(" / ");

/** Runs in the page before it loads. */
function instrument() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    window.memory = Object.values(made.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    window.root = attachShadow.call(this, options);
    new MutationObserver(() => {
      window.ready ??= new Promise((painted) =>
        requestAnimationFrame(() => setTimeout(() => painted(performance.now()))),
      );
    }).observe(window.root, { childList: true });
    return window.root;
  };
  window.tasks = [];
  new PerformanceObserver((list) =>
    window.tasks.push(...list.getEntries().map((each) => each.duration)),
  ).observe({ type: "longtask" });
}

async function open(browser, link, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(instrument);
  await page.waitForTimeout(800); // for the new browser context to start
  await page.goto(`${PAGE}#${link}`);
  // Playwright's waiting runs a large script of its own in the page, which would delay the painting.
  await page.waitForTimeout(250 * slowdown);
  await page.waitForFunction(() => window.ready);
  return page;
}

export async function load(browser) {
  const rows = [["Page", "Figure"]];
  for (const file of ["index.html", "minimax-lab.js", "engine.js"]) {
    rows.push([
      `\`dist/${file}\`, gzip`,
      `${(gzipSync(readFileSync(`dist/${file}`)).length / 1000).toFixed(1)} kB`,
    ]);
  }
  for (const slowdown of [1, 4]) {
    const times = [];
    for (let run = 0; run < 11; run++) {
      const page = await open(browser, "", slowdown);
      times.push(await page.evaluate(() => window.ready));
      await page.close();
    }
    rows.push([`Opening to a painted board, CPU slowed ${slowdown}×, ms`, fastestAndMedian(times)]);
  }
  return rows;
}

/** Runs in the page: opens Explore on `attributes`, then steps and jumps. Times include layout. */
async function stepThrough(attributes) {
  const { root } = window;
  const timed = async (act) => {
    await new Promise((next) => setTimeout(next, 30));
    const start = performance.now();
    await act();
    root.host.getBoundingClientRect();
    return performance.now() - start;
  };
  const opening = await timed(async () => {
    for (const [name, value] of Object.entries({
      view: "explore",
      algorithm: "minimax",
      ...attributes,
    }))
      root.host.setAttribute(name, value);
    await Promise.resolve();
    while (!root.querySelector("[type=range]")) await new Promise((next) => setTimeout(next));
  });
  const slider = root.querySelector("[type=range]");
  let [slowest, elements] = [0, 0];
  for (let jump = 1; jump <= 20; jump++) {
    slider.value = Math.floor(((jump * 0.618) % 1) * slider.max);
    const jumping = await timed(() => slider.dispatchEvent(new Event("input")));
    const stepping = await timed(() => root.querySelector("[aria-label=Forward]").click());
    slowest = Math.max(slowest, jumping, stepping);
    elements = Math.max(elements, root.querySelectorAll("*").length);
  }
  return [opening, slowest, elements, window.memory.buffer.byteLength / 1e6];
}

export async function explore(browser) {
  const subjects = {
    "Handout's tree": { tree: "13 8 24 -5 23 15 -14 -20" },
    "Empty board": { board: "........." },
    "4×4 to depth 4": { size: 4, depth: 4 },
  };
  for (const [shape, make] of Object.entries(SHAPES)) {
    const [tree, options] = make(100_000);
    subjects[`${shape}, 100,000 leaves`] = { tree, ...options };
  }
  const rows = [
    ["Explore, minimax", "Opening, ms", "Slowest step or jump, ms", "Elements", "wasm memory, MB"],
  ];
  for (const [name, attributes] of Object.entries(subjects)) {
    const runs = [];
    for (let run = 0; run < 3; run++) {
      const page = await open(browser, "");
      await page.waitForTimeout(500); // a new tab is still starting up
      runs.push(await page.evaluate(stepThrough, attributes));
      await page.close();
    }
    rows.push([name, ...runs[0].map((_, column) => median(runs.map((run) => run[column])))]);
  }
  return rows;
}

/** The longest task that `act` causes, or 0 if none reaches 50 ms. */
async function longestTask(browser, link, act) {
  const page = await open(browser, link, 4);
  const settle = async () => {
    await page.waitForTimeout(900);
    await page.waitForFunction(
      () => ![...window.root.querySelectorAll("td")].some((cell) => cell.textContent === "…"),
      null,
      { polling: 300 },
    );
  };
  await page.getByRole("tab").first().waitFor(); // so that Playwright's own scripts are not counted
  await settle();
  await page.evaluate(() => window.tasks.splice(0));
  await act(page);
  await settle();
  const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
  await page.close();
  return longest;
}

export async function tasks(browser) {
  const press = (name) => (page) => page.getByRole("button", { name, exact: true }).click();
  const tab = (name) => (page) => page.getByRole("tab", { name }).click();
  const growth = (branching) => async (page) => {
    await page.getByText("Growth with depth").click();
    await page.getByRole("combobox", { name: "Branching" }).selectOption(branching);
    await page.locator("details td:nth-child(2)", { hasText: /^(524,288|1,000,000)$/ }).waitFor();
  };
  const count = async (page) => {
    await page.getByText("Match my count").click();
    await page.getByLabel("The number your program printed").fill("16167");
  };
  const big = "seed=1&branching=10&height=5";
  const rows = [["Longest task, CPU slowed 4×", "Fastest / median, ms"]];
  for (const [name, link, act] of [
    ["Play: a move and its answer", "", (page) => page.keyboard.press("5")],
    [
      "Play: minimax moves first",
      "algorithm=minimax",
      (page) => page.getByRole("radio", { name: "Computer" }).check(),
    ],
    ["Play: a move on 7×7", "size=7&line=5", (page) => page.keyboard.type("25\n")],
    ["Play: show scores", "", press("Show scores")],
    ["Compare: open on the empty board", "", tab("Compare")],
    ["Compare: open on 100,000 leaves", `view=explore&${big}`, tab("Compare")],
    ["Compare: the ladder on 7×7", "size=7&line=5&depth=4&heuristic=lines", tab("Compare")],
    ["Program: match a count", "view=program", count],
    ["Program: check the example", "view=program", press("Try an example with a bug")],
    ["Compare: growth, branching 2", "view=compare", growth("2")],
    ["Compare: growth, branching 10", "view=compare", growth("10")],
    [
      "Explore: open the empty board's minimax",
      "human=O&algorithm=minimax&moves=1",
      press("1: explore this search"),
    ],
    [
      "Explore: step in it",
      "view=explore&board=.........&algorithm=minimax&step=800000",
      press("Forward"),
    ],
    ["Explore: another tree of 100,000 leaves", `view=explore&${big}`, press("Another")],
    [
      "Explore: open a 7×7 search that is too large",
      "size=7&line=5&moves=25,17",
      press("17: explore this search"),
    ],
    [
      "Explore: record 318,026 nodes of 5×5",
      "view=explore&size=5&line=4&heuristic=lines&algorithm=minimax",
      press("Explore depth 4"),
    ],
    ["Explore: show all of 256 leaves", "seed=1&height=8", press("Show all")],
    ["Explore: step in them", "seed=1&height=8&picture=all", press("Forward")],
    ["Explore: open Export", "seed=1&height=5", press("Export")],
    ["Practice: open it", "", tab("Practice")],
    ["Practice: next hard exercise", "level=3&windows=on", press("Next exercise")],
    ["Practice: check it", "level=3&windows=on", press("Check")],
  ]) {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await longestTask(browser, link, act));
    rows.push([name, fastestAndMedian(runs)]);
  }
  return rows;
}
