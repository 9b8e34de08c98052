import { expect, PHONE, test } from "./fixtures.js";

const TEXTBOOK = "view=practice&tree=[[3,12,8],[2,4,6],[14,5,2]]";

async function answer(page, values, prunes = []) {
  for (const [node, value] of Object.entries(values))
    await page.getByLabel(`Value, ${node}`).fill(value);
  for (const node of prunes) await page.getByLabel(`Prune the edge to ${node}`).press("Space");
}

for (const [screen, viewport] of [
  ["a projector", { width: 1280, height: 720 }],
  ["a phone", PHONE],
]) {
  test(`from first mistake to full marks on ${screen}`, async ({ lab, page }) => {
    await page.setViewportSize(viewport);
    await lab.open(TEXTBOOK);
    await page.evaluate(() =>
      addEventListener("minimax-lab-result", ({ detail }) => Object.assign(window, { detail })),
    );
    await answer(page, { "MAX A": "3", "MIN B1": "3", "MIN B2": "3", "MIN B3": "2" }, ["C5"]);
    await lab.button("Check").click();
    await expect(lab.part("status")).toContainText(
      "4 of 6. First mistake: the edge to C6 should be pruned",
    );

    await lab.button("See this step ›").click();
    await expect(lab.part("caption")).toContainText("MIN B2 is worth at most 2");
    await lab.tab("Practice").click();
    await expect(page.getByLabel("Value, MIN B2")).toHaveValue("3");

    await answer(page, {}, ["C6"]);
    await lab.button("Check").click();
    await expect(lab.part("status")).toContainText("fail-hard");

    await answer(page, { "MIN B2": "<= 2" });
    await page.reload();
    await page.evaluate(() =>
      addEventListener("minimax-lab-result", ({ detail }) => Object.assign(window, { detail })),
    );
    await page.getByLabel("Value, MIN B2").press("Enter");
    await expect(lab.part("status")).toContainText("Correct: 6 of 6");
    expect(await page.evaluate(() => window.detail)).toMatchObject({
      correct: true,
      score: 6,
      total: 6,
      helped: false,
      seed: null,
    });
  });
}

test("pruning everything is not correct, and a hint gives no answer away", async ({
  lab,
  page,
}) => {
  await lab.open(TEXTBOOK);
  await answer(page, {}, ["MIN B1", "MIN B2", "MIN B3"]);
  await lab.button("Hint").click();
  await expect(lab.part("status")).toHaveText(
    "Hint: work out α and β at MAX A just before MIN B1. Does β ≤ α hold?",
  );
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText(
    /^0 of \d+\. First mistake: MIN B1 should not be pruned/,
  );
});

test("α and β on entry, under the rule in force", async ({ lab, page }) => {
  await lab.open("view=practice&tree=[[3],[3,4]]&windows=on&cutoff=strict");
  await expect(page.getByText("cutting off when β < α")).toBeVisible();
  await answer(page, { "MAX A": "3", "MIN B1": "3", "MIN B2": "3" });
  for (const node of ["MAX A", "MIN B1", "MIN B2"]) {
    await page.getByLabel(`α, ${node}`).fill("-inf");
    await page.getByLabel(`β, ${node}`).fill("+∞");
  }
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText(
    "α at MIN B2 is not “-inf”. Enter MIN B2 with α = 3",
  );
  await page.getByLabel("α, MIN B2").fill("3");
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Correct: 9 of 9");
});

test("each level fits the screen, and the next exercise starts blank", async ({ lab, page }) => {
  await lab.open("view=practice&windows=on");
  for (const level of ["Easy", "Medium", "Hard"]) {
    await lab.choose("Level", level);
    await expect(page.locator(".drawing")).toBeInViewport({ ratio: 1 });
    await expect(lab.button("Check")).toBeInViewport();
  }
  await answer(page, { "MAX A": "1" });
  await lab.button("Next exercise").click();
  await expect(page).toHaveURL(/level=3.*seed=2/);
  await expect(page.getByLabel("Value, MAX A")).toHaveValue("");
});

test("the solution keeps the answers, and prints dark on white with no controls", async ({
  lab,
  page,
}) => {
  await lab.open(`${TEXTBOOK}&theme=dark`);
  await answer(page, { "MAX A": "7" });
  await lab.button("Solution").click();
  await expect(page.locator(".drawing")).toContainText("≤ 2");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".drawing .value").first()).toHaveCSS("fill", "rgb(32, 36, 44)");
  await page.emulateMedia({ media: "screen" });
  await lab.button("Solution").click();
  await expect(page.getByLabel("Value, MAX A")).toHaveValue("7");
});

test("a generated exercise keeps the order in which it prunes", async ({ lab }) => {
  await lab.open("level=1&seed=3&order=worst");
  await lab.button("Solution").click();
  await expect(lab.part("tree").locator(".cut").first()).toBeAttached();
});

test("a tree too large to work by hand is refused", async ({ lab }) => {
  await lab.open(`view=practice&tree=${"1,".repeat(128)}`);
  await expect(lab.part("error")).toHaveText("tree: The tree is over the limit of 130 nodes.");
});
