// How the tests, benchmarks and screenshots start the machine's own Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of `names` that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const executablePath =
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

/** With no program on PATH, Playwright looks for Google Chrome in its usual place. */
export const launchOptions = executablePath ? { executablePath } : { channel: "chrome" };
