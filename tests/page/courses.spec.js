// Trees as courses write them, and the editor.

import { expect, PHONE, test } from "./fixtures.js";

const link = (tree, rest = "") => `tree=${encodeURIComponent(tree)}&${rest}`;

test("a chance step does its sum in the user's fractions", async ({ lab, page }) => {
  await lab.open(link("[1, chance Dice[1/3 -> 5, 2/3 -> -0.5]]", "step=10"));
  await expect(lab.part("caption")).toHaveText(
    "C2 returned −0.5. So far, Chance Dice has 1/3 × 5 + 2/3 × (−0.5) = 4/3 ≈ 1.33.",
  );
  await expect(page.locator(".code [aria-current=true]")).toContainText("P(child)");
  await lab.select("Example", "Handout's tree");
  await expect(page.locator(".code")).not.toContainText("chance");
});

test("the end of a search answers an exam's questions, and a bound is no tie", async ({
  lab,
  page,
}) => {
  await lab.open(link("A[left -> B[3, 5], C[x=3, y=1], D[4, 3]]", "step=end"));
  await expect(page.locator(".answers dd")).toHaveText([
    "3",
    "left (B), D",
    "A → left (B) → C1",
    "A, B, C1, C2, C, x, D, C5, C6",
    "y",
  ]);
});

test("long, Thai and marked-up names are text, and do not overlap", async ({ lab, page }) => {
  const thai = "ผู้เล่นเลือกเดินไปทางซ้ายสุดของกระดาน";
  await lab.open(
    link(
      `["a move with a long label" -> ${thai}[${thai}=1, "<img src=x>"=2], "another long label" -> WWWWWWWW[WWWWWWWW=3, 4]]`,
      "step=end",
    ),
  );
  await expect(page.locator(".drawing")).toContainText("<img src=x>");
  const overlaps = await page.locator(".drawing text").evaluateAll((all) => {
    const boxes = all.map((each) => each.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top + 5 < b.bottom && b.top + 5 < a.bottom;
    return all
      .filter((_, i) => boxes.some((box, j) => j < i && meet(box, boxes[i])))
      .map((each) => each.textContent);
  });
  expect(overlaps).toEqual([]);
});

test("a node has one name at every width, and reverse order keeps the picture", async ({
  lab,
  page,
}) => {
  for (const width of [1280, 1100, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await lab.open("seed=1&branching=3&height=3&step=63");
    await expect(lab.part("caption")).toContainText("C8");
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  await lab.open("view=explore&order=reverse&step=3");
  await expect(page.locator(".drawing .leaf").first()).toHaveText("13");
  await expect(lab.part("caption")).toContainText("Enter D8");
});

test("Compare shows each depth of a tree with estimates", async ({ lab, page }) => {
  await lab.open(link("[6:[2, 9:[7,1]], 4:[3:[5,8], 6]]", "view=compare"));
  const rows = page.getByRole("table", { name: "each depth" }).locator("tbody tr");
  await expect(rows).toHaveText([/^1.›6122$/, /^2.›3244$/, /^3.›6265$/]);
});

test("a refused leaf keeps none of what was typed, and says why", async ({ lab, page }) => {
  await lab.open("view=explore&tree=[[3,12],[2,4]]");
  await lab.button("Edit picture").click();
  await page.getByLabel("leaf C1").focus();
  for (const text of ["1/2", "7,5"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await expect(lab.text()).toHaveValue("[[0.5, 12], [2, 4]]");
  await expect(page.locator(".refusal")).toContainText("7,5");
});

test("levels reach Practice, which takes a fraction or two places", async ({ lab, page }) => {
  await lab.open(link("[[1, 1, 2], [0, 1]]", "view=practice&levels=max,chance"));
  for (const [node, value] of [
    ["MAX A", "1.33"],
    ["Chance B1", "4/3"],
    ["Chance B2", "0.5"],
  ]) {
    await page.getByLabel(`Value, ${node}`).fill(value);
  }
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Correct: 3 of 3");
});

test("a named tree of 13 nodes is built from nothing by keyboard", async ({ lab, page }) => {
  await lab.open("view=explore");
  await lab.button("Edit picture").click();
  await lab.button("New tree").click();
  await page.getByLabel("MAX A").focus();
  const branch = ["Insert", "Insert", "Insert"];
  for (const key of [
    "Insert",
    "ArrowDown",
    ...branch,
    "ArrowRight",
    ...branch,
    "ArrowRight",
    ...branch,
  ]) {
    await page.keyboard.press(key);
  }
  await lab.button("Letter A, B, C…").click();
  await page.getByLabel("leaf E").focus();
  for (const value of [3, 12, 8, 2, -4, 6, 14, 5, 2]) {
    await page.keyboard.type(`${value}`);
    await page.keyboard.press("Tab");
  }
  const text = "A[B[E=3, F=12, G=8], C[H=2, I=-4, J=6], D[K=14, L=5, M=2]]";
  await expect(lab.text()).toHaveValue(text);
  await page.keyboard.press("Control+z");
  await expect(lab.text()).toHaveValue(text.replace("M=2", "M=0"));
  await page.reload();
  await lab.button("Redo").click();
  await lab.button("Done").click();
  await expect(lab.part("caption")).toContainText("returns 3, and its best move is child 1 (B)");
});

test("on a phone, odds that do not add up yet are named and stay editable", async ({
  lab,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await lab.open(link("[1, [2, 8]]", "view=compare"));
  await lab.button("Edit picture").click();
  await page.getByLabel("MIN B2").click();
  await lab.choose("Kind", "Chance");
  for (const [leaf, p] of [
    ["C1", "25%"],
    ["C2", "1/2"],
  ]) {
    await page.getByLabel(`leaf ${leaf}`).click();
    await page.getByLabel("Probability").pressSequentially(p);
  }
  await expect(lab.part("error")).toContainText("below B2 add up to 0.75");
  await page.getByLabel("Probability").fill("3/4");
  await expect(page.getByRole("status")).toContainText("scores 6.5");
  await lab.text().fill("[x=1, y=2]");
  await expect(page.getByLabel("leaf y")).toHaveValue("2");
});

test("ambiguous input is asked about, and the choice goes into the link", async ({ lab, page }) => {
  await lab.open("view=explore");
  await lab.text().fill("3 12 8 2 4 6 14 5 2");
  await page.getByRole("button", { name: "9 leaves, depth 2" }).click();
  await page.reload();
  await expect(lab.part("caption")).toContainText("returns 3");
  expect(new URLSearchParams(page.url().split("#")[1]).get("tree")).toBe(
    "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
  );

  await lab.open("board=1,0,0,0,-1,0,0,0,0");
  await lab.button("O...X....").click();
  await expect(page).toHaveURL(/board=O\.\.\.X/);
});

test("a drawing is not read, and the editor is offered", async ({ lab, page }) => {
  await lab.open(link("  A\n / \\\n3   5"));
  await lab.button("Draw it in the editor").click();
  await expect(page.getByLabel("leaf B2")).toHaveValue("0");
});
