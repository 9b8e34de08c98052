// Nothing that is shown is stale, and no option acts unseen.

import { expect, hostPage, PAGE, test } from "./fixtures.js";

const inForce = (page) => page.locator(".in-force");

test("following a link into Explore changes nothing behind it", async ({ lab, page }) => {
  await lab.open("view=compare");
  await lab.select("Example", "Handout's comparison");
  await lab.button("Reverse ›").click();
  await expect(inForce(page)).toContainText("Reverse");
  await page.goBack();
  await expect(lab.row("Alpha-Beta").first()).toHaveText(/^\s*Alpha-Beta\s›\s*2\s*703/);
  await expect(inForce(page)).toHaveCount(0);
});

test("Play's look-ahead stays in Play", async ({ lab, page }) => {
  await lab.open();
  await lab.select("Opponent", "Medium");
  await lab.cell(5).click();
  await lab.button("1: explore this search").click();
  await expect(inForce(page)).toContainText("2 moves");
  await lab.tab("Compare").click();
  await lab.select("Example", "Test 3: empty");
  await expect(lab.row("Minimax").first()).toContainText("549,946");
});

test("an example takes no root or branching from the tree before it", async ({ lab, page }) => {
  await lab.open("view=compare&tree=1,2,3,4&root=min");
  await expect(inForce(page)).toContainText("MIN");
  await lab.select("Example", "Random");
  await lab.select("Example", "Handout's tree");
  await expect(page.getByRole("status")).toContainText("scores 13");
  await lab.select("Example", "Random");
  await lab.text().fill("3 5 2 9");
  await expect(page.getByRole("status")).toContainText("scores 3");
});

test("after refused input the old answer goes, and so does an old message", async ({ lab }) => {
  await lab.open("view=explore&step=end&dept=2");
  await expect(lab.part("error")).toContainText("“dept”");
  await lab.text().fill("3 12 8 2 4 6 14 5");
  await expect(lab.part("caption")).toContainText("returns 8");
  await expect(lab.part("error")).toBeEmpty();
  await lab.text().fill("3 12 8 2 4 6 14 5 2");
  await expect(lab.part("error")).toContainText("9 leaves");
  await expect(lab.part("caption")).not.toContainText("returns");
  await expect(lab.part("tree")).toHaveAttribute("inert");
  await lab.select("Branching", "3");
  await expect(lab.part("error")).toBeEmpty();
  await expect(lab.part("caption")).toContainText("returns 3");
});

test("an element shows the tree that was set last", async ({ lab, page, serve }) => {
  await page.goto(await serve({ "/": hostPage("<minimax-lab></minimax-lab>") }));
  await lab.cell(1).waitFor();
  for (const pair of [
    ["tree", "1 2"],
    ["view", "practice"],
    ["tree", "3 4"],
    ["view", "explore"],
  ]) {
    await page.locator("minimax-lab").evaluate((lab, pair) => lab.setAttribute(...pair), pair);
  }
  await expect(lab.text()).toHaveValue("3 4");
});

test("a board's order is no error for the tree that Explore opens on", async ({ lab }) => {
  await lab.open("view=play&order=centre");
  await lab.tab("Explore").click();
  await expect(lab.part("caption")).toContainText("Enter MAX A");
  await expect(lab.part("error")).toBeEmpty();
});

test("parameters after ? apply, and other names there are left alone", async ({ lab, page }) => {
  await page.goto(`${PAGE}?course=7&tree=1,2,3,4&step=end`);
  await expect(lab.part("caption")).toContainText("returns 3");
  await expect(lab.part("error")).toBeEmpty();
  await expect(page).toHaveURL(/\?course=7#view=explore&tree=/);
});
