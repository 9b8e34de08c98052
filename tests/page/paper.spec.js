// What leaves the screen: worksheets on paper, and exported figures.

import { readFileSync } from "node:fs";
import { expect, hostPage, PHONE, test } from "./fixtures.js";

/** Presses a button that prints, and leaves the page as the printer would see it. */
async function print(page, button) {
  await page.evaluate(() => {
    window.printed = new Promise((done) => Object.assign(window, { print: done }));
  });
  await button.click();
  await page.evaluate(() => window.printed);
  await page.emulateMedia({ media: "print" });
  return page.locator("minimax-lab-paper section");
}

const smallestPoints = (sheets) =>
  sheets
    .locator("text")
    .evaluateAll((all) =>
      Math.min(...all.map((each) => each.getAttribute("font-size") * each.getScreenCTM().a * 0.75)),
    );
const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

for (const exercise of ["alpha-beta&windows=on", "chance"]) {
  test(`each level of ${exercise} prints on one page in 10 pt, from a narrow window`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize(PHONE);
    for (const level of [1, 2, 3]) {
      await page.emulateMedia({ media: null });
      await lab.open(`level=${level}&exercise=${exercise}&theme=dark`);
      const sheet = await print(page, lab.button("Print"));
      await expect(sheet).toContainText("Student ID");
      await expect(sheet.locator("svg")).toHaveCount(1);
      expect(await smallestPoints(sheet)).toBeGreaterThanOrEqual(10);
      expect(pagesIn(await page.pdf({ format: "Letter" }))).toBe(1);
    }
  });
}

test("a tree too wide for a page is printed in parts", async ({ lab, page }) => {
  await lab.open(`view=practice&branching=4&tree=${"1,20,3,4,".repeat(16)}`);
  const sheet = await print(page, lab.button("Print"));
  await expect(sheet.locator(".leaf")).toHaveCount(64);
  expect(await smallestPoints(sheet)).toBeGreaterThanOrEqual(10);
});

test("from an element only the class set prints: its variants, then their keys", async ({
  lab,
  page,
  serve,
}) => {
  const body = hostPage('<p>Course notes</p><minimax-lab level="1" seed="1"></minimax-lab>');
  const headers = {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.goto(await serve({ "/": { body, headers } }));
  await lab.button("Class set").click();
  await page.getByLabel("Variants").fill("101");
  await expect(page.getByText("Type a number from 1 to 100")).toBeVisible();
  await page.getByLabel("Variants").fill("2");
  const sheets = await print(page, lab.button("Print the set"));
  await expect(sheets.locator("h1")).toHaveText([
    /^Alpha.*1$/,
    /^Alpha.*2$/,
    /^Answer key.*1$/,
    /^Answer key.*2$/,
  ]);
  await expect(sheets.nth(0).locator(".value")).toHaveText(["", "", "", ""]);
  await expect(sheets.nth(2).locator(".value")).toHaveText(["9", "1", "9", "≤ 6"]);
  await expect(page.getByText("Course notes")).toBeHidden();
  expect(pagesIn(await page.pdf())).toBe(4);
  await expect(page.getByText("Course notes")).toBeVisible();
});

async function save(page, lab, format) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.button(`Save ${format}`).click(),
  ]);
  return readFileSync(await download.path());
}

test("each figure stands alone, and names stay text", async ({ lab, page }) => {
  const tree = String.raw`"<b>50%_x\\"[[3,12],[2,4]]`;
  await lab.open(`view=explore&theme=dark&step=14&tree=${encodeURIComponent(tree)}`);
  await lab.button("Export").click();
  const step = `${await save(page, lab, "SVG")}`;
  expect(step).toContain("Cut-off: MIN B2");
  expect(step).not.toMatch(/var\(|color\(|<b>|<!--/);
  expect(`${await save(page, lab, "TikZ")}`).toContain(
    String.raw`\textless{}b\textgreater{}50\%\_x\textbackslash{}`,
  );
  expect(`${(await save(page, lab, "PNG")).subarray(1, 4)}`).toBe("PNG");

  await lab.choose("Figure", "Question");
  expect(`${await save(page, lab, "SVG")}`).not.toMatch(/#2456c4|#b3261e|≤|∞/);
  await lab.choose("Figure", "Solution");
  await lab.select("Part", "From MIN B2 down");
  await page.goto(`data:image/svg+xml,${encodeURIComponent(await save(page, lab, "SVG"))}`);
  await expect(page.locator(".leaf")).toHaveText(["2", "4"]);
  await expect(page.locator(".value")).toHaveText("≤ 2");
});

test("the growth plot exports too", async ({ lab, page }) => {
  await lab.open("view=compare");
  await page.getByText("Growth with depth").click();
  await expect(page.getByRole("cell", { name: "531,441" }).first()).toBeVisible();
  expect(`${await save(page, lab, "SVG")}`).toContain("Random order");
});
