// Takes the README's pictures from the built page.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);
for (const [name, link] of [
  ["play", "moves=519328"],
  ["explore", "view=explore&step=15"],
]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 680 }, locale: "en" });
  await page.goto(`${pathToFileURL(resolve("dist/index.html"))}#${link}`);
  await page.waitForTimeout(1500); // for the times to be measured
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
