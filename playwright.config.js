import { launchOptions } from "./scripts/chromium.js";

export default {
  testDir: "tests/page",
  outputDir: "build/test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 720 } },
};
