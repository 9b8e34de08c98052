import { expect, test } from "./fixtures.js";

async function play(lab, cells) {
  for (const cell of cells) {
    await expect(lab.part("status")).toContainText("Your turn");
    await lab.cell(cell).click();
  }
}

test("a whole game to a draw, with its figures", async ({ lab, page }) => {
  await lab.open();
  await expect(lab.cell(5)).toHaveAccessibleName("Cell 5, empty");
  await play(lab, [5, 9, 2, 4, 7]);
  await expect(lab.part("status")).toHaveText("It's a draw.");
  await expect(lab.cell(5)).toHaveAccessibleName("Cell 5, X");
  const rows = lab.part("moves").locator("tbody tr");
  await expect(rows.first().locator("th, td")).toHaveText([
    /1/,
    "0",
    "2,316",
    "961",
    /^[\d.]+ [mµ]s$/,
    "95.83%",
  ]);

  const column = async (n) =>
    (await rows.locator(`:nth-child(${n}):is(td)`).allTextContents()).reduce(
      (sum, text) => sum + +text.replace(",", ""),
      0,
    );
  const totals = [await column(3), await column(4)].map((total) => total.toLocaleString("en"));
  await expect(page.locator(".card dd")).toHaveText([
    "9",
    "Alpha-Beta",
    ...totals,
    /^[\d.]+ [mµn]s$/,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);

  await lab.button("Play again").click();
  expect(await lab.board()).toBe(".........");
});

test("a loss names the move that lost it, and nothing moves after the end", async ({
  lab,
  page,
}) => {
  await lab.open();
  await play(lab, [1, 2, 4]);
  await expect(lab.part("status")).toContainText("Computer wins");
  await expect(
    page.getByText("Playing cell 4 as move 5 lost the game. Cell 7 would have held."),
  ).toBeVisible();
  await expect(page.locator(".board > svg path")).toHaveAttribute("d", "M20,0L0,20");
  await expect(lab.cell(4)).toHaveAccessibleDescription("loses");
  await expect(lab.cell(7)).toHaveAccessibleDescription("saves");
  await lab.cell(9).click();
  await page.keyboard.press("8");
  expect(await lab.board()).toBe("XXOXO.O..");
});

test("a short look-ahead can be beaten", async ({ lab }) => {
  await lab.open();
  await lab.select("Opponent", "Easy");
  await play(lab, [7, 8, 9]);
  await expect(lab.part("status")).toHaveText("You win!");
});

test("a win on the ninth move is a win", async ({ lab }) => {
  await lab.open("moves=12345687");
  await play(lab, [9]);
  await expect(lab.part("status")).toHaveText("You win!");
});

test("symbol, first move and algorithm", async ({ lab }) => {
  await lab.open();
  await lab.choose("Algorithm", "Minimax");
  await lab.choose("You play", "O");
  await expect(lab.part("moves")).toContainText("549,946");
  expect(await lab.board()).toBe("X........");
  await lab.choose("First move", "You");
  await play(lab, [5]);
  await expect(lab.part("moves")).toContainText("55,505");
  expect(await lab.board()).toBe("X...O....");
  await lab.choose("You play", "X");
  await expect(lab.part("status")).toHaveText("Your turn (X).");
  expect(await lab.board()).toBe(".........");
});

test("the opponent takes a win that the search passes over, and says so in both views", async ({
  lab,
  page,
}) => {
  await lab.open("board=OXX.O.X..");
  await expect(lab.part("status")).toHaveText("Computer played 9. Computer wins.");
  const note = page.getByText("The search returns cell 4, but cell 9 ties");
  await expect(note).toBeVisible();
  await lab.button("9: explore this search").click();
  await expect(lab.part("caption")).toContainText("best move is cell 4");
  await expect(note).toBeVisible();
});

test("typed positions, and a message for each mistake", async ({ lab, page }) => {
  await lab.open("moves=15");
  const input = page.getByLabel("Type a position");
  for (const [typed, message] of [
    ["5", "already taken"],
    ["10", "off the board"],
    ["abc", "not a position"],
  ]) {
    await input.fill(typed);
    await input.press("Enter");
    await expect(lab.part("error")).toContainText(message);
    await expect(input).toHaveValue(typed);
    expect(await lab.board()).toBe("X...O....");
  }
  await input.fill("2,1");
  await input.press("Enter");
  await expect(lab.cell(8)).toHaveAccessibleName("Cell 8, X");
  await expect(lab.part("error")).toBeEmpty();
});

test("arrow keys, and number keys on a Thai layout", async ({ lab, page }) => {
  await lab.open();
  for (const key of ["ArrowRight", "ArrowDown", "End", "ArrowRight", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(lab.part("status")).toContainText("Computer played 1");
  await expect(lab.cell(5)).toBeFocused();
  await expect(page.locator("[part=cell][tabindex='0']")).toHaveCount(1);
  await lab.cell(5).dispatchEvent("keydown", { key: "ต", code: "Digit9" });
  await expect(lab.cell(9)).toHaveAccessibleName("Cell 9, X");
});

test("a double click places one mark; undo and new game cancel the computer's move", async ({
  lab,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await lab.open();
  await page.clock.pauseAt(60_000);
  await lab.cell(5).dblclick();
  await expect(lab.part("error")).toBeEmpty();
  await lab.cell(9).click();
  expect(await lab.board()).toBe("....X....");
  await expect(lab.part("error")).toHaveText("Wait for the computer's move.");
  for (const name of ["Undo", "New game"]) {
    await lab.button(name).click();
    await page.clock.runFor(2000);
    expect(await lab.board()).toBe(".........");
    await lab.cell(5).click();
  }
  await page.clock.runFor(2000);
  expect(await lab.board()).toBe("O...X....");
  await lab.button("Undo").click();
  expect(await lab.board()).toBe(".........");
});

test("scores are exact, whatever the look-ahead", async ({ lab }) => {
  await lab.open("board=..O.X..X.&human=O&depth=1");
  await lab.button("Show scores").click();
  await expect(lab.cell(2)).toHaveAccessibleName("Cell 2, empty, 0 draw");
  await expect(lab.part("cell").filter({ hasText: "loss" })).toHaveCount(5);
});

test("a key pressed during the pause is played after it", async ({ lab, page }) => {
  await lab.open();
  await page.keyboard.type("59");
  await expect.poll(lab.board).toBe("O.O.X...X");
});

test("what the computer weighed adds up to its search, and leads into it", async ({
  lab,
  page,
}) => {
  await lab.open("moves=51");
  await expect(page.locator(".weighed b")).toHaveText(["0", ...Array(7).fill("≤ 0")]);
  const nodes = await page.locator(".weighed small").allTextContents();
  expect(nodes.reduce((sum, each) => sum + Number(each), 1)).toBe(2316);
  await page.getByRole("button", { name: /^Move 3:/ }).click();
  await expect(lab.part("caption")).toContainText("MIN B3 returns 0, only a bound");
});

test("a lost opponent still blocks, and a given board can be emptied", async ({ lab, page }) => {
  await lab.open("board=OX..O....&human=O&first=X");
  await expect(page.getByText("cell 9 ties with it and loses later")).toBeVisible();
  await lab.choose("First move", "You");
  await lab.button("Empty board").click();
  expect(await lab.board()).toBe(".........");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the figures, the result and Play again are in view with the board", async ({
    lab,
    page,
  }) => {
    await lab.open("moves=1523");
    await lab.cell(4).tap();
    await expect(lab.part("status")).toContainText("Computer wins");
    const again = lab.button("Play again");
    for (const each of [
      lab.part("status"),
      lab.cell(1),
      page.locator(".latest-figures dl"),
      again,
    ]) {
      await expect(each).toBeInViewport({ ratio: 1 });
    }
    const shade = (cell) =>
      lab.cell(cell).evaluate((each) => getComputedStyle(each).backgroundColor);
    expect(await shade(4)).toBe(await shade(1));
    const { x, y } = await again.boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 10);
    expect(await lab.board()).toBe(".........");
  });
});
