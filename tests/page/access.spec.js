import axe from "axe-core";
import { expect, test } from "./fixtures.js";

const SCREENS = [
  "moves=152347",
  "moves=51&dept=1",
  "view=compare&board=XX..O....",
  "view=explore&step=15",
  "view=explore&board=....X....&step=700",
  "view=explore&step=end&tree=A[go->chance[1/4->x=1,3/4->2],5:[3,4]]",
  "size=7&line=5&moves=25,17&depth=2",
  "view=compare&size=4&depth=3&heuristic=lines",
  "view=program",
  "view=practice&level=3&windows=on",
];

/** Opens every disclosure and panel, so that all of the view is checked. */
async function openEverything(page) {
  await page.locator("details").evaluateAll((all) => {
    for (const each of all) each.open = true;
  });
  for (const name of [/^(Export|ส่งออก)$/, /^(Class set|ชุดสำหรับทั้งชั้น)$/]) {
    for (const panel of await page.getByRole("button", { name }).all()) await panel.click();
  }
  for (const toggle of await page
    .locator(
      ".tools button:last-child, .source button[aria-pressed], .spread [aria-pressed], .actions .primary:not([aria-disabled])",
    )
    .all()) {
    await toggle.click();
  }
  const count = page.locator("[inputmode=numeric]");
  if (await count.count()) await count.fill("75");
  await expect(page.locator("td", { hasText: "…" })).toHaveCount(0);
}

for (const link of SCREENS) {
  for (const lang of ["en", "th"]) {
    test(`axe finds nothing, and nothing scrolls sideways: ${link} in ${lang}`, async ({
      lab,
      page,
    }) => {
      await lab.open(`${link}&lang=${lang}`);
      await openEverything(page);
      await page.evaluate(axe.source);
      for (const width of [1280, 320]) {
        await page.setViewportSize({ width, height: 720 });
        await page.evaluate(
          () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
        );
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
          const { violations } = await page.evaluate(() =>
            window.axe.run({ rules: { "target-size": { enabled: true } } }),
          );
          expect(
            violations.map(({ id, nodes }) => `${width} ${colorScheme} ${id}: ${nodes[0].html}`),
          ).toEqual([]);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }
}

test("reduced motion is honoured", async ({ lab, page }) => {
  await lab.open("moves=51");
  await expect(page.locator(".latest svg")).toHaveCSS("animation-name", "appear");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".latest svg")).toHaveCSS("animation-name", "none");
});

test("tabs, and a tree's nodes and folds, work by keyboard with focus in sight", async ({
  lab,
  page,
}) => {
  await lab.open("view=compare&board=.........");
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(lab.tab("Explore")).toBeFocused();
  await expect(lab.tab("Explore")).toHaveCSS("outline-style", "solid");
  await lab.button("Outline").press("Enter");
  await lab.button("55,504 below").press("Enter");
  await page.getByRole("button", { name: /^C1 / }).press("Enter");
  await expect(lab.part("caption")).toContainText("O plays 1. Enter MAX C1");
  await expect(lab.part("caption")).toHaveAttribute("aria-live", "polite");
});
