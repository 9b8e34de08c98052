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
    await lab.button("Check").click();
    await expect(lab.part("status")).toContainText("Correct: 6 of 6");
    expect(await page.evaluate(() => window.detail)).toMatchObject({
      correct: true,
      score: 6,
      total: 6,
      helped: true, // by the look at a step
      exercise: "alpha-beta",
      windows: false,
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

test("the solution keeps the answers", async ({ lab, page }) => {
  await lab.open(TEXTBOOK);
  await answer(page, { "MAX A": "7" });
  await lab.button("Solution").click();
  await expect(page.locator(".drawing")).toContainText("≤ 2");
  await lab.button("Solution").click();
  await expect(page.getByLabel("Value, MAX A")).toHaveValue("7");
});

const listen = (page) =>
  page.evaluate(() => {
    window.results = [];
    addEventListener("minimax-lab-result", ({ detail }) => window.results.push(detail));
  });

test("Enter runs through the fields in search order, and crossed-out leaves are a prune", async ({
  lab,
  page,
}) => {
  await lab.open("view=practice&tree=[3,5,6,9,1,2,0,-1]");
  await listen(page);
  for (const leaf of ["D4", "D7", "D8"]) {
    await page.locator(".drawing .node", { hasText: leaf }).locator(".leaf").click();
  }
  await page.getByLabel("Value, MAX C1").focus();
  await page.keyboard.type("5\n6\n5\n2\n\n2\n5\n");
  await expect(page.getByLabel("Value, MAX C4")).toBeFocused();
  expect(await page.evaluate(() => window.results)).toEqual([]);
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Correct: 8 of 8");
});

test("an empty field is only called empty, and a wrong value is explained from its children", async ({
  lab,
  page,
}) => {
  await lab.open("exercise=minimax&level=1&seed=1");
  await expect(page.getByLabel(/^Prune/)).toHaveCount(0);
  await answer(page, { "MIN B1": "1" });
  await lab.button("Check").click();
  await expect(lab.part("status")).toHaveText(
    "1 of 4. Not finished: the value at MIN B2 is empty.",
  );
  await answer(page, { "MIN B2": "11" });
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("the smallest of 9, 10 and 11");
});

test("a missed prune gives away no empty field", async ({ lab, page }) => {
  await lab.open(TEXTBOOK);
  await answer(page, { "MIN B1": "3" });
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("the value at MIN B2 is empty");
});

test("expected values on a tree with no chance put chance in the opponent's place", async ({
  lab,
  page,
}) => {
  await lab.open(`${TEXTBOOK}&exercise=chance`);
  await answer(page, { "Chance B1": "23/3", "Chance B2": "4", "Chance B3": "7", "MAX A": "7.67" });
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Correct: 4 of 4");
});

test("a tree goes from Explore to an exercise that can be edited, and shared locked", async ({
  lab,
  page,
}) => {
  await lab.open("view=explore&tree=[[1,9],[0,7]]&step=end");
  await lab.button("Practise this tree").click();
  await answer(page, { "MAX A": "777" });
  await lab.button("Edit picture").click();
  await page.getByLabel("leaf C1").fill("4");
  await lab.button("Done").click();
  await lab.choose("Level", "Hard");
  await lab.choose("Level", "Your tree");
  await expect(lab.text()).toHaveValue("[[4, 9], [0, 7]]");

  await lab.button("Share").click();
  for (const box of await page.getByRole("checkbox").all()) await box.check();
  const link = await page.getByLabel("Link").inputValue();
  expect(link).not.toMatch(/777|step/);
  await lab.open(link.split("#")[1]);
  await answer(page, { "MIN B1": "9" });
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("First mistake");
  await expect(page.getByRole("radio").or(page.getByRole("combobox")).or(lab.text())).toHaveCount(
    0,
  );
  await expect(page.getByRole("button", { name: /Hint|Solution|See this|Class set/ })).toHaveCount(
    0,
  );
});

test("help is remembered across levels and kinds", async ({ lab, page }) => {
  await lab.open("level=1&seed=5");
  await listen(page);
  await lab.button("Solution").click();
  await lab.choose("Level", "Hard");
  await lab.button("Check").click();
  await lab.choose("Level", "Easy");
  await lab.select("Exercise", "Minimax values");
  await lab.button("Check").click();
  expect(await page.evaluate(() => window.results.map(({ helped }) => helped))).toEqual([
    false,
    true,
  ]);
});

test("on a phone the hard tree is drawn, and the verdict and its node come into view", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lab.open("level=3&exercise=minimax");
  await answer(page, {
    "MIN D1": "2",
    "MIN D2": "-7",
    "MAX C1": "2",
    "MIN D3": "-8",
    "MIN D4": "-2",
  });
  await answer(page, {
    "MAX C2": "-2",
    "MIN B1": "-2",
    "MIN D5": "-2",
    "MIN D6": "2",
    "MAX C3": "2",
  });
  await page.getByLabel("Value, MIN D1").scrollIntoViewIfNeeded();
  await lab.button("Check").click();
  await expect(page.locator(".drawing .setter")).toContainText("D7");
  for (const each of [page.locator(".drawing .setter"), lab.part("status")]) {
    await expect(each).toBeInViewport({ ratio: 0.95 });
  }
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
