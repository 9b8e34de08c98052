import { expect, PHONE, test } from "./fixtures.js";

const elements = (page) =>
  page.locator("minimax-lab").evaluate((lab) => lab.shadowRoot.querySelectorAll("*").length);

test("the handout's tree, step by step", async ({ lab, page }) => {
  await lab.open("view=explore");
  await expect(lab.part("caption")).toContainText("Enter MAX A with α = −∞, β = +∞");
  const places = () =>
    page
      .locator(".drawing .shape")
      .evaluateAll((all) => all.map((each) => each.getScreenCTM().e + each.getScreenCTM().f));
  const before = await places();

  await lab.button("Forward").click();
  await lab.button("Step over").click();
  await expect(lab.part("caption")).toHaveText("MIN B1 returns 13, its exact value.");
  await page.keyboard.press("Home");
  await page.keyboard.press("p");
  await expect(lab.part("caption")).toContainText(
    "MAX C2 is worth at least 24, but MIN B1 is already sure of β = 13",
  );
  await expect(page.locator(".drawing .setter")).toContainText("(−∞, 13)B1");
  await expect(page.locator(".code [aria-current=true]")).toHaveText("if β ≤ α: break");
  await page.keyboard.press("ArrowRight");
  await expect(lab.part("caption")).toContainText("its true value is ≥ 24");

  await lab.button("End").click();
  await expect(page.locator(".drawing .node.pruned .leaf")).toHaveText(["−5"]);
  await expect(page.locator(".drawing .value", { hasText: /[≥≤]/ })).toHaveText(["≥ 24"]);
  await expect(page.locator(".aside .figures dd")).toHaveText(["13", "+∞", "13", "14", "7", "1"]);
  expect(await places()).toEqual(before);

  await page.locator(".drawing .node", { hasText: "C3" }).locator(".shape").click();
  await expect(lab.part("caption")).toContainText("Enter MAX C3 with α = 13");
  await page.getByRole("slider").fill("3");
  await expect(lab.part("caption")).toContainText("Enter D1");
});

test("a deep cut-off names the ancestor, not the parent", async ({ lab }) => {
  await lab.open("view=explore");
  await lab.select("Example", "Deep cut-off");
  await lab.part("tree").waitFor();
  for (let cuts = 0; cuts < 9 && !/D5/.test(await lab.part("caption").textContent()); cuts++)
    await lab.button("Next prune").click();
  await expect(lab.part("caption")).toContainText(
    "MIN D5 is worth at most 2, but MAX A is already sure of α = 6",
  );
});

test("nothing plays by itself; play and pause do", async ({ lab, page }) => {
  await page.clock.install({ time: 0 });
  await lab.open("view=explore");
  await page.clock.pauseAt(60_000);
  await expect(page.getByRole("slider")).toHaveValue("0");
  await lab.button("Play steps").click();
  await page.clock.runFor(2000);
  await lab.button("Pause").click();
  await page.clock.runFor(5000);
  await expect(page.getByRole("slider")).toHaveValue("2");
});

test("editing a pruned leaf leaves the root alone, and bad text keeps the picture", async ({
  lab,
}) => {
  await lab.open("view=explore");
  await lab.text().fill("[13, 8, 24, 99, 23, 15, -14, -20]");
  await expect(lab.part("caption")).toContainText("returns 13, and its best move is child 1");
  await lab.text().fill("[[1, 2], [3, <b>four</b>]]");
  await expect(lab.part("error")).toHaveText(/^tree: Line 1, column 14: “<” cannot be read/);
  await expect(lab.part("tree")).toContainText("99");
  await lab.choose("Search", "Board");
  await lab.choose("Search", "Tree");
  await expect(lab.text()).toHaveValue("[[1, 2], [3, <b>four</b>]]");
});

test("the computer's first move opens, all 549,946 nodes of it", async ({ lab, page }) => {
  await lab.open("human=O&algorithm=minimax");
  await lab.button("1: explore this search").click();
  await expect(page.getByText("Step 1,649,836 of 1,649,836")).toBeVisible();
  await expect(page.locator(".aside .figures dd").nth(1)).toHaveText("549,946");
  await page.locator(".drawing").getByText("55,504 below").click();
  await expect(page.locator(".drawing .node", { hasText: "C1" })).toBeInViewport();
  await expect(page.getByRole("slider")).toHaveValue("1649836");
  await page.getByRole("slider").fill("800000");
  await expect(page.locator(".drawing .current")).toBeInViewport();
  expect(await elements(page)).toBeLessThan(2000);
  await page.goBack();
  await expect(lab.part("moves")).toContainText("549,946");
});

test("huge trees stay small on the page", async ({ lab, page }) => {
  const comb = `${"[1,2,3,4,5,6,7,8,9,".repeat(99)}0${"]".repeat(99)}`;
  for (const link of [
    "seed=1&branching=10&height=5",
    "seed=1&branching=100000&height=1",
    `tree=${comb}`,
  ]) {
    await lab.open(`view=explore&algorithm=minimax&step=2000&${link}`);
    await expect(page.locator(".drawing .current")).toBeInViewport();
    expect(await elements(page)).toBeLessThan(2000);
  }
});

test("on a phone it is an outline, with the caption and buttons in view", async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await lab.open("view=explore&board=.........&step=9000");
  await expect(page.locator(".drawing")).toHaveCount(0);
  await lab.button("Next prune").click();
  for (const each of [
    page.locator(".outline .current"),
    lab.part("caption"),
    lab.button("Forward"),
  ]) {
    await expect(each).toBeInViewport();
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

/** Whether all of `selector` lies inside the tree's pane. */
const isInPane = (lab, selector) =>
  lab.part("tree").evaluate((pane, selector) => {
    const [frame, box] = [pane, pane.querySelector(selector)].map((each) =>
      each.getBoundingClientRect(),
    );
    return (
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom
    );
  }, selector);

test("a tree fills its pane and folds late, and Show all unfolds a larger one", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const [link, nodes] of [
    ["board=XOXXO....&algorithm=minimax", 38],
    ["seed=1&height=5", 63],
  ]) {
    await lab.open(`view=explore&step=end&${link}`);
    await expect(page.locator(".drawing .node")).toHaveCount(nodes);
  }
  expect(await isInPane(lab, ".drawing")).toBe(true);
  await lab.select("Depth", "7");
  await lab.button("Show all").click();
  await expect(page.locator(".drawing .node")).toHaveCount(255);
});

test("Next prune works from the last step, and keeps the pruned move in view", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await lab.open("view=explore&board=.........&step=end");
  for (let prunes = 0; prunes < 20; prunes++) {
    await lab.button("Next prune").click();
    await expect(lab.part("caption")).toContainText(/Cut-off.*pruned/);
    const id = await page.locator(".drawing .current").getAttribute("data-id");
    expect(await isInPane(lab, `.pruned[data-id^="${id}"]`)).toBe(true);
  }
});

test("presenting leaves only the search, in larger type", async ({ lab, page }) => {
  await lab.open("view=explore");
  await lab.button("Present").click();
  await expect(page.locator("minimax-lab:fullscreen")).toBeVisible();
  await expect(lab.tab("Play")).toBeHidden();
  await lab.button("Pseudocode").click();
  await expect(page.locator(".code")).toHaveCount(0);
  await page.keyboard.press("p");
  await expect(lab.part("caption")).toContainText("Cut-off");
  await page.keyboard.press("Escape");
  await expect(lab.tab("Play")).toBeVisible();
});
