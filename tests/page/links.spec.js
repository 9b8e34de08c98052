import { expect, labIn, test } from "./fixtures.js";

// People keep these links. Add to the list, and never change or remove an entry.
const STORED = [
  ["view=play&human=O&first=X&algorithm=minimax&depth=4&moves=152", "moves", /1 ›\s*0\s*3,610/],
  [
    "view=compare&board=X...O....&player=O&cutoff=equal&order=natural&scoring=flat",
    null,
    /Alpha-Beta\s›\s*2\s*703/,
  ],
  [
    "view=explore&tree=%5B13,+8,+24,+-5,+23,+15,+-14,+-20%5D&step=15",
    "caption",
    /^Cut-off: MAX C2 is worth at least 24/,
  ],
  ["view=explore&board=.........&step=9000", "caption", /^Leaf H7 returns 10\.$/],
  [
    "view=explore&seed=1&branching=2&height=3&root=min&order=reverse&step=end",
    "caption",
    /MIN A, returns 47, and its best move is child 1/,
  ],
  [
    "view=practice&level=1&seed=1&windows=on&lang=th&theme=dark&views=practice",
    "tree",
    /14\D+1\s*1\D+2\s*13\D+3/,
  ],
];

for (const [link, part, expected] of STORED) {
  test(`stored link ${link}`, async ({ lab, page }) => {
    await lab.open(link);
    const shown = part ? lab.part(part) : page.locator(".lab");
    await expect(shown).toHaveText(expected);
    await expect(lab.part("error")).toBeEmpty();
    // The address that the page writes must open the same thing.
    await lab.open(new URL(page.url()).hash.slice(1));
    await expect(shown).toHaveText(expected);
  });
}

test("reloading loses nothing, in any view", async ({ lab, page }) => {
  await lab.open();
  await lab.cell(5).click();
  await expect(page).toHaveURL(/moves=51$/);
  await lab.tab("Explore").click();
  await lab.choose("Search", "Tree");
  await lab.text().fill("[[1, 2], [0, 5]]");
  await lab.button("Back").click();
  await page.reload();
  await expect(page.getByText("Step 16 of 17")).toBeVisible();
  await lab.tab("Play").click();
  expect(await lab.board()).toBe("O...X....");
});

test("Back changes the view and undoes no move, until it leaves the link", async ({
  lab,
  page,
}) => {
  await lab.open("moves=19");
  await page.evaluate(() => {
    location.hash = "moves=51";
  });
  await expect(lab.cell(5)).toHaveAccessibleName("Cell 5, X");
  await lab.tab("Compare").click();
  await lab.tab("Play").click();
  await lab.cell(2).click();
  await expect(page).toHaveURL(/moves=5128$/);
  await page.goBack();
  await expect(lab.text()).toHaveValue("OX..X..O.");
  await page.goBack();
  await expect(page).toHaveURL(/view=play&moves=5128$/);
  await page.goBack();
  await expect.poll(lab.board).toBe("X.......O");
});

test("settings are read as people type them", async ({ lab }) => {
  await lab.open(
    "View=Play&human=o&algorithm=AlphaBeta&order=center&moves=5, 1, 9&lang=en-US&views=play compare",
  );
  await expect(lab.part("error")).toBeEmpty();
  expect(await lab.board()).toBe("O...X...X");
});

for (const [link, message, part, rest] of [
  [
    "algorithm=<img src=x>&moves=51",
    "algorithm: “<img src=x>” was ignored. Use alpha-beta, minimax.",
    "moves",
    "2,316",
  ],
  ["dept=2&moves=51", "“dept” is not a setting", "moves", "2,316"],
  ["moves=55&first=O&human=O", "moves: Cell 5 is already taken.", "status", "Your turn (O)"],
  ["board=XX&lang=th", "board: พบ 2 ช่อง", "status", "ตาคุณ"],
  ["tree=1,2,3,4&step=-1", "step: “-1” was ignored", "caption", "Enter MAX A"],
  [
    "tree=1,2,3,4&depth=1&step=end",
    "depth: Depth 1 stops above the deepest leaves",
    "caption",
    "returns 3",
  ],
  ["tree=1,2,3,4&order=centre&step=end", "order: The order “centre”", "caption", "returns 3"],
  [
    "seed=1&branching=1000&height=1000",
    "branching, height: The tree is over the limit",
    "error",
    "leaves",
  ],
]) {
  test(`a bad parameter is named and the rest applies: ${link}`, async ({ lab }) => {
    await lab.open(link);
    await expect(lab.part("error")).toContainText(message);
    await expect(lab.part(part)).toContainText(rest);
  });
}

test("each shared form brings back what is on screen, and markup stays text", async ({
  lab,
  page,
  serve,
}) => {
  const tree = 'leaves "></minimax-lab><img src> &amp; =\n[[1, 2], [0, 5]]';
  await page.goto(`${await serve()}/index.html#view=explore`);
  await lab.text().fill(tree);
  await lab.button("Share").click();
  const [link, ...snippets] = await page
    .locator(".share textarea")
    .evaluateAll((all) => all.map((each) => each.value));
  const host = await serve({ "/iframe": snippets[0], "/element": snippets[1] });
  for (const [url, scope] of [
    [`${host}/iframe`, page.frameLocator("iframe")],
    [`${host}/element`, page],
    [link, page],
  ]) {
    await page.goto(url);
    await expect(labIn(scope).text()).toHaveValue(tree);
    await expect(labIn(scope).part("caption")).toContainText("returns 1");
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a tree too long for a link gets the element only, and survives a reload", async ({
  lab,
  page,
}) => {
  await lab.open("view=explore");
  await lab.text().fill("10 ".repeat(4096));
  await lab.button("Share").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(page.locator(".share textarea")).toHaveValue(/^<script/);
  expect(page.url().length).toBeLessThan(8000);
  await page.reload();
  await expect(lab.part("caption")).toContainText("returns 10");
});
