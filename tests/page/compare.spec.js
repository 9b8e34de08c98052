import { expect, test } from "./fixtures.js";

const cells = (lab, name) => lab.row(name).first().locator("td");

test("the handout's comparison", async ({ lab, page }) => {
  await lab.open("view=compare");
  await lab.select("Example", "Handout's comparison");
  await expect(cells(lab, "Minimax")).toHaveText(["2", "6,812", /\d/, "0", /^[\d.]+ [mµ]s$/]);
  await expect(cells(lab, "Alpha-Beta")).toHaveText(["2", "703", /\d/, "399", /^[\d.]+ [mµ]s$/]);
  await expect(cells(lab, "Reduction").nth(1)).toHaveText("89.68%");
  await expect(page.getByRole("status")).toContainText("Both algorithms choose move 2");
  await expect(cells(lab, "Best first").last()).toHaveText("–");
  await lab.choose("To move", "X");
  await expect(cells(lab, "Minimax").nth(1)).toHaveText("7,332");
});

test("it follows the game in progress, and lists the ties", async ({ lab, page }) => {
  await lab.open("moves=51&human=X");
  await lab.tab("Compare").click();
  await expect(lab.text()).toHaveValue("O...X....");
  await lab.select("Example", "Test 2: win");
  await expect(page.getByRole("status")).toContainText("Cells 4, 6 and 9 tie for best");
});

test("a board is set up by clicking or pasting, and bad text loses nothing", async ({ lab }) => {
  await lab.open("view=compare");
  for (const cell of [1, 2]) await lab.cell(cell).click();
  await expect(lab.part("error")).toContainText("unclear who moves");
  for (const cell of [5, 5]) await lab.cell(cell).click();
  await expect(cells(lab, "Minimax").nth(1)).toHaveText("935");

  await lab.text().fill("O | X | X\n_ | O | _\nX | _ | _");
  expect(await lab.board()).toBe("OXX.O.X..");
  await lab.text().fill("OXX.0.X..");
  await expect(lab.part("error")).toContainText("Line 1, column 5");
  await expect(lab.text()).toHaveValue("OXX.0.X..");
  await expect(cells(lab, "Minimax").nth(1)).toHaveText("40");
});

test("a mover that the user chose outlasts a paste, and an example's does not", async ({ lab }) => {
  await lab.open("view=compare");
  await lab.choose("To move", "O");
  await lab.text().fill("X..\n.O.\n...");
  await expect(cells(lab, "Minimax").nth(1)).toHaveText("6,812");
  await lab.select("Example", "Handout's comparison");
  await lab.text().fill("X...O.... ");
  await expect(cells(lab, "Minimax").nth(1)).toHaveText("7,332");
});

test("a typed tree can be brought back after another", async ({ lab }) => {
  await lab.open("view=explore");
  await lab.text().fill("[[1,9],[0,7],[5,6]]");
  await lab.tab("Compare").click();
  await lab.select("Example", "Russell and Norvig");
  await lab.select("Example", "Your own");
  await expect(lab.text()).toHaveValue("[[1,9],[0,7],[5,6]]");
});

test("searches that do the same work show the same time", async ({ lab, page }) => {
  await lab.open("view=compare&board=.........");
  await expect(page.getByRole("cell", { name: "…" })).toHaveCount(0);
  const time = await cells(lab, "Alpha-Beta").last().textContent();
  for (const order of ["Natural", "Reverse"])
    await expect(cells(lab, order).last()).toHaveText(time);
});

test("with nothing to prune, no time is claimed as saved", async ({ lab }) => {
  await lab.open("view=compare&board=XOXXOOOX.");
  await expect(cells(lab, "Reduction").last()).toHaveText("no clear gain");
});

test("the best and worst order examples are what they say", async ({ lab }) => {
  await lab.open("view=compare");
  await lab.choose("Search", "Tree");
  for (const [example, leaves] of [
    ["Handout's tree", "7"],
    ["Best order", "5"],
    ["Worst order", "8"],
  ]) {
    await lab.select("Example", example);
    await expect(cells(lab, "Alpha-Beta").nth(2)).toHaveText(leaves);
  }
});

test("the growth plot reaches a million leaves", async ({ lab, page }) => {
  await lab.open("view=compare");
  await page.getByText("Growth with depth").click();
  await lab.select("Branching", "10");
  const last = page.getByRole("table", { name: "Growth with depth" }).locator("tbody tr").nth(5);
  await expect(last.locator("td")).toHaveText(["1,000,000", /\d/, /\d/, "1,999", "1,999"]);
});
