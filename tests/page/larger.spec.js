// Boards beyond 3×3, whose searches run in a worker.

import { expect, hostPage, labIn, PHONE, test } from "./fixtures.js";

const marks = async (lab) => (await lab.board()).replaceAll(".", "").length;

test("every way of moving works on 5×5, and the link brings the game back", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.select("Size", "5×5, 4 in a row");
  await expect(lab.part("cell")).toHaveCount(25);
  const moves = [
    () => page.keyboard.type("25\n"),
    () => lab.cell(1).click(),
    () => page.keyboard.press("End").then(() => page.keyboard.press("Enter")),
  ];
  for (const [index, move] of moves.entries()) {
    await move();
    await expect.poll(() => marks(lab)).toBe(2 * index + 2);
  }
  const board = await lab.board();
  expect([board[24], board[0], board[4]]).toEqual(["X", "X", "X"]);
  await expect(lab.part("moves").locator("tr").last().locator("td").last()).toHaveText(/^\d+$/);
  await expect(page).toHaveURL(/size=5&line=4&moves=25,\d+,1,\d+,5,\d+$/);
  await lab.open(new URL(page.url()).hash.slice(1));
  expect(await lab.board()).toBe(board);
});

test("on 4×4 the scores are proved, and on 7×7 they are called estimates", async ({
  lab,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await lab.open("size=4&moves=1,6");
  await expect(lab.part("moves").locator("td").last()).toHaveText("15");
  await lab.button("Show scores").click();
  await expect(lab.part("cell").filter({ hasText: "draw" })).toHaveCount(14);
  await lab.select("Size", "7×7, 5 in a row");
  await expect(lab.cell(25)).toHaveAccessibleName(/^Cell 25, empty, estimated at/);
  await expect(page.getByText("Numbers are estimates")).toBeVisible();
});

test("a loss is traced to its move", async ({ lab, page }) => {
  await lab.open("size=4&moves=1,5,2,6,3,4,13,7,16");
  await expect(lab.part("status")).toContainText("Computer wins");
  await expect(
    page.getByText("Playing cell 16 as move 9 lost the game. Cell 8 would have held"),
  ).toBeVisible();
});

test("the ladder, and the result at each depth", async ({ lab, page }) => {
  await lab.open("view=compare&size=5&line=4&heuristic=lines&depth=4");
  const ladder = page.getByRole("table", { name: "One technique at a time" });
  await expect(ladder).not.toContainText("…");
  const nodes = await ladder.locator("td:nth-child(2)").allTextContents();
  expect(nodes.slice(0, 2)).toEqual(["318,026", "29,164"]);
  const counts = nodes.map((text) => Number(text.replace(",", "")));
  expect(counts).toEqual(counts.toSorted((one, other) => other - one));
  const depths = page.getByRole("table", { name: "The result at each depth" });
  await expect(depths.locator("tr").last().locator("td")).toHaveText(["13", "0", /\d/]);
});

test("Compare follows a larger game to a depth that suits it, and 3×3 to the end again", async ({
  lab,
}) => {
  await lab.open("size=5&line=4");
  await lab.tab("Compare").click();
  await expect(lab.row("Visits every position")).toContainText("6,693,626");
  await lab.tab("Play").click();
  await lab.select("Size", "3×3");
  await lab.tab("Compare").click();
  await expect(lab.row("Visits every position")).toContainText("549,946");
});

test("a rung that would take too long shows its progress, and can be stopped", async ({ lab }) => {
  await lab.open("view=compare&size=4&depth=11&heuristic=lines");
  const minimax = lab.row("Visits every position");
  await expect(minimax).toContainText(/> [\d,]+/, { timeout: 30_000 });
  await lab.button("Stop").click();
  await expect(minimax).toContainText(/> [\d,]+stopped at/);
  await lab.select("Look-ahead", "4 moves");
  await expect(minimax).toContainText("47,297");
});

test("Explore explains a heuristic's score, and marks what memory answers", async ({
  lab,
  page,
}) => {
  await lab.open("view=explore&size=4&heuristic=lines&memory=symmetry&depth=2&step=3");
  await expect(lab.part("caption")).toContainText("X has 2 × 1 = 2 and O has 1 × 1 = 1");
  await page.locator(".drawing .node", { hasText: "B4" }).locator(".name").click();
  await expect(lab.part("caption")).toContainText("was searched before");
  await expect(page.locator(".drawing .current")).toContainText("memory");
});

test("a search too large to record says which depth would fit", async ({ lab, page }) => {
  await lab.open("view=explore&size=5&line=4&algorithm=minimax&step=end");
  await lab.button("Explore depth 4").click();
  await expect(page.locator(".aside")).toContainText("318,026");
});

test("an impossible line, and a size that is not the board's, are named", async ({ lab }) => {
  await lab.open("size=4&line=5");
  await expect(lab.part("error")).toHaveText(
    "line: A line of 5 does not suit this board. It must be at least 3, and at most the side, 4.",
  );
  await lab.open("size=4&board=X........");
  await expect(lab.part("error")).toContainText("size: “4” was ignored");
  await lab.open("view=compare&board=X.........");
  await expect(lab.part("error")).toContainText("10 cells");
});

test("the worker runs in a sandboxed frame", async ({ page, serve }) => {
  const link = `${await serve()}/index.html#size=4&moves=6`;
  await page.goto(await serve({ "/": `<iframe sandbox="allow-scripts" src="${link}"></iframe>` }));
  await expect(labIn(page.frameLocator("iframe")).part("status")).toContainText("Computer played");
});

test("a host that forbids workers is told what to allow", async ({ lab, page, serve, logged }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const under = (policy) => ({
    body: hostPage('<minimax-lab size="4" moves="6"></minimax-lab>'),
    headers: { "content-security-policy": policy },
  });
  const host = await serve({ "/": under(policy), "/kind": under(`${policy}; worker-src blob:`) });
  await page.goto(host);
  await expect(lab.part("error")).toContainText("Add worker-src blob:");
  await lab.select("Size", "3×3");
  await lab.cell(5).click();
  await expect(lab.part("moves")).toContainText("2,316");
  expect(logged.splice(0).join()).toContain("Content Security Policy");
  await page.goto(`${host}/kind`);
  await expect(lab.part("status")).toContainText("Computer played");
});
