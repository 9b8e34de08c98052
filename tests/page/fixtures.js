import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export const PAGE = pathToFileURL(resolve("dist/index.html")).href;
export const PHONE = { width: 390, height: 844 };
export const SCRIPT = '<script src="/minimax-lab.js"></script>';

export const hostPage = (body, head = "") =>
  `<!doctype html><html lang="en"><title>Course</title>${head}${SCRIPT}${body}`;

/** Helpers for the element within `scope`: a page, a frame or a locator. */
export function labIn(scope) {
  const part = (name) => scope.locator(`[part~=${name}]`);
  return {
    part,
    cell: (number) => part("cell").nth(number - 1),
    button: (name) => scope.getByRole("button", { name, exact: true }),
    tab: (name) => scope.getByRole("tab", { name }),
    choose: (group, name) =>
      scope
        .getByRole("radiogroup", { name: group })
        .getByRole("radio", { name, exact: true })
        .check(),
    select: (name, label) => scope.getByRole("combobox", { name }).selectOption({ label }),
    text: () => scope.getByRole("textbox", { name: /paste/ }),
    row: (name) => scope.getByRole("row", { name }),
    board: () =>
      part("cell").evaluateAll((cells) =>
        cells.map((cell) => /, ([XO])$/.exec(cell.ariaLabel)?.[1] ?? ".").join(""),
      ),
  };
}

export const test = base.extend({
  /** Every test fails if anything reaches the console that it has not taken from this list. */
  logged: [
    async ({ page }, use) => {
      const logged = [];
      page.on("console", (message) => logged.push(message.text()));
      page.on("pageerror", (error) => logged.push(error.stack));
      await use(logged);
      expect(logged).toEqual([]);
    },
    { auto: true },
  ],

  lab: async ({ page }, use) => {
    const open = async (link = "") => {
      await page.goto("about:blank");
      await page.goto(`${PAGE}#${link}`);
      await page.locator(".lab").waitFor();
    };
    await use({ ...labIn(page), open });
  },

  /** Starts a server on loopback for dist/ and `files`, each a text or `{ body, headers }`. */
  serve: async ({ page: _ }, use) => {
    const servers = [];
    await use(async (files = {}) => {
      const all = {
        "/favicon.ico": "",
        "/index.html": readFileSync("dist/index.html"),
        "/minimax-lab.js": readFileSync("dist/minimax-lab.js"),
        ...files,
      };
      const server = createServer(({ url }, response) => {
        const file = all[url];
        const type =
          { js: "text/javascript", css: "text/css" }[url.split(".").at(-1)] ??
          "text/html; charset=utf-8";
        response.writeHead(file === undefined ? 404 : 200, {
          "content-type": type,
          ...file?.headers,
        });
        response.end(file?.body ?? file);
      });
      servers.push(server);
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export { expect };
