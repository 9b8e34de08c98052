// Takes the README's pictures from the built page.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);
for (const [name, link] of [
  ["play", "moves=51"],
  ["explore", "view=explore&step=15"],
  ["compare", "view=compare&size=4&depth=8&heuristic=lines"],
  ["program", "view=program"],
]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 680 }, locale: "en" });
  await page.goto(`${pathToFileURL(resolve("dist/index.html"))}#${link}`);
  if (name === "program") await page.getByText("Try an example").click();
  await page.waitForTimeout(15_000); // for every search and check to finish
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
