// Each view, once, in the two engines that the Playwright tests do not cover.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROGRAMS } from "../page/programs.js";
import { eventually, startBrowser } from "./webdriver.js";

const PAGE = pathToFileURL(resolve("dist/index.html")).href;
const MEASURED = /^[^…]+$/;
const TIME = /\s(0\.0*)?[1-9][\d.,]* [mµn]s/g;

/** Helpers for the element in the browser's current frame. */
function labIn(browser) {
  const all = (selector) =>
    browser.evaluate((selector) => {
      const { shadowRoot } = document.querySelector("minimax-lab");
      return [...shadowRoot.querySelectorAll(selector)].map((element) => ({
        element,
        // biome-ignore lint/performance/useDomNodeTextContent: only text that is rendered counts
        text: element.innerText,
        name: element.getAttribute("aria-label") ?? element.textContent.trim(),
      }));
    }, selector);
  const find = (selector, name) =>
    eventually(async () => {
      const found = (await all(selector)).find((each) => name.test(each.name));
      assert.ok(found, `no ${selector} is named ${name}`);
      return found.element;
    });
  return {
    open: (link) => browser.open(`${PAGE}#lang=en&${link}`),
    press: async (name) => browser.click(await find("button", name)),
    type: async (name, text) => browser.type(await find("input", name), text),
    /** Waits for the text of `selector` to match every pattern, and returns it. */
    shows: (selector, ...patterns) =>
      eventually(async () => {
        const text = (await all(selector)).map(({ text }) => text).join("\n");
        for (const pattern of patterns) assert.match(text, pattern);
        return text;
      }),
  };
}

const scenarios = {
  async "a whole game, timed by a coarse clock"(browser) {
    const lab = labIn(browser);
    await lab.open("view=play");
    await lab.shows("[part~=status]", /Your turn/);
    for (const [cell, answer] of [
      [5, /played 1/],
      [9, /played 3/],
      [2, /played 8/],
      [4, /played 6/],
      [7, /draw/],
    ]) {
      await lab.press(new RegExp(`^Cell ${cell}`));
      await lab.shows("[part~=status]", answer);
    }
    const moves = await lab.shows("[part~=moves]", MEASURED, /2,316\s+961/);
    assert.equal(moves.match(TIME).length, 4);
  },

  async "Compare counts and times the empty board"(browser) {
    const lab = labIn(browser);
    await lab.open("view=compare&board=.........");
    await lab.shows("table", MEASURED, /549,946/, /18,297/, /7,275/, TIME);
  },

  async "three frames, which share one allowance of history writes, all finish Compare"(
    browser,
    context,
  ) {
    const frame = '<iframe src="/lab#lang=en&view=compare" width="900" height="280"></iframe>';
    const server = createServer(({ url }, response) => {
      response.setHeader("content-type", "text/html");
      response.end(url === "/lab" ? readFileSync("dist/index.html") : frame.repeat(3));
    });
    context.after(() => server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    await browser.open(`http://127.0.0.1:${server.address().port}/`);
    for (const index of [0, 1, 2]) {
      await browser.enterFrame(index);
      await labIn(browser).shows("table", MEASURED, /549,946/, TIME);
    }
  },

  async "Explore steps to a cut-off, and draws the tree"(browser) {
    const lab = labIn(browser);
    await lab.open("view=explore");
    await lab.press(/^Next prune/);
    await lab.shows(".code [aria-current=true]", /break/);
    await lab.shows("[part~=caption]", /24/, /13/);
    const { width, height } = await browser.evaluate(() => {
      const { shadowRoot } = document.querySelector("minimax-lab");
      return shadowRoot.querySelector("[part~=tree] svg").getBoundingClientRect().toJSON();
    });
    assert.ok(width > 300 && height > 150, `the drawing is ${width} by ${height}`);
  },

  async "a larger board is searched in a worker"(browser) {
    const lab = labIn(browser);
    await lab.open("view=compare&size=4&heuristic=lines&depth=4");
    await lab.shows("table", MEASURED, /47,297/, /1,913/, TIME);
  },

  async "Program checks a file of each language"(browser) {
    const lab = labIn(browser);
    for (const name of ["tie.js", "lost.py"]) {
      await lab.open("view=program");
      await lab.shows("h2", /./);
      await browser.evaluate((source) => {
        const field = document.querySelector("minimax-lab").shadowRoot.querySelector("textarea");
        field.value = source;
        field.dispatchEvent(new Event("input"));
      }, PROGRAMS[name][0]);
      await lab.press(/^Check/);
      await lab.shows(".findings", /Likely cause/);
    }
  },

  async "Practice marks a typed answer"(browser) {
    const lab = labIn(browser);
    await lab.open("view=practice&tree=[3,8]");
    await lab.type(/^Value/, "8");
    await lab.press(/^Check/);
    await lab.shows("[part~=status]", /✓/);
  },
};

for (const name of ["Firefox", "WebKit"]) {
  const skip = name === "WebKit" && process.platform !== "linux" && "WebKitGTK runs only on Linux";
  test(name, { skip }, async (context) => {
    const browser = await startBrowser(name, context);
    for (const [title, scenario] of Object.entries(scenarios)) {
      await context.test(title, (inner) => scenario(browser, inner));
    }
  });
}
