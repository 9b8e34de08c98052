import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "./fixtures.js";
import { PROGRAMS } from "./programs.js";

const SLOW = { timeout: 300_000 };
test.describe.configure({ timeout: 350_000 });

const source = (page) => page.getByRole("textbox", { name: "Source code" });

/** Chooses `files`, and gives the event that each one fires. */
async function choose(page, files, count = Object.keys(files).length) {
  await page.evaluate(() => {
    const checks = [];
    window.checks = checks;
    addEventListener("minimax-lab-check", ({ detail }) => checks.push(detail));
  });
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(content),
  }));
  await page.getByLabel("Open files…").setInputFiles(chosen);
  await expect.poll(() => page.evaluate(() => window.checks.length), SLOW).toBe(count);
  return page.evaluate(() => window.checks);
}

for (const [title, ending, isRight] of [
  ["right Python programs pass", ".py", true],
  ["right JavaScript programs pass", ".js", true],
  ["each mistake in Python is named", ".py", false],
  ["each mistake in JavaScript is named", ".js", false],
]) {
  test(title, async ({ lab, page }) => {
    await lab.open("view=program");
    const programs = Object.entries(PROGRAMS).filter(
      ([name, [, causes]]) => name.endsWith(ending) && isRight === !causes,
    );
    const checks = await choose(
      page,
      Object.fromEntries(programs.map(([name, [text]]) => [name, text])),
    );
    expect(
      Object.fromEntries(checks.map(({ file, passed, causes }) => [file, passed ? null : causes])),
    ).toEqual(Object.fromEntries(programs.map(([name, [, causes]]) => [name, causes])));
    expect(checks.filter(({ wrong, causes }) => wrong && !causes.length)).toEqual([]);
    expect(page.url()).toMatch(/#view=program$/);
  });
}

test("the example's bug is found, followed into Explore, and mended in place", async ({
  lab,
  page,
}) => {
  await lab.open("view=program");
  await lab.button("Try an example with a bug").click();
  await expect(lab.row("Win on 3-5-7")).toContainText("✗");
  await expect(page.getByText("Look in checkWinner (line 9)")).toBeVisible();
  await lab.button("See the search ›").first().click();
  await expect(lab.part("caption")).toContainText("The root");
  await page.goBack();
  await expect(lab.part("status")).toContainText("wrong answers");
  await source(page).fill(
    (await source(page).inputValue()).replace("[0, 4, 8],", "[0, 4, 8], [2, 4, 6],"),
  );
  await expect(lab.part("status")).toContainText("has changed");
  await page.reload();
  await expect(lab.part("status")).toHaveCount(0);
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Right on every position", SLOW);
  await expect(page.getByText("prunes nothing")).toBeVisible();
});

test("an exception shows its line, and an adapter reaches a strange program", async ({
  lab,
  page,
}) => {
  await lab.open("view=program");
  const [camel] = PROGRAMS["camel.js"];
  await choose(page, {
    "a.js": camel.replace("  return move;", "  if (move === 8) move.oops();\n  return move;"),
  });
  await expect(page.locator(".finding").first()).toContainText("Line 28: TypeError");

  await source(page).fill(
    camel.replace("findBestMove(board) {", "think(key, board) { if (key !== 42) return;"),
  );
  await lab.button("Check").click();
  await expect(lab.part("status")).toHaveText("Not judged");
  await lab.button("Say how to call it, with an adapter").click();
  const adapter = page.getByRole("textbox", { name: "Adapter" });
  const draft = await adapter.inputValue();
  await adapter.fill(draft.replace(/move = .*/, "move = think(42, nothing);"));
  await lab.button("Check").click();
  await expect(page.getByText("nothing is not defined")).toBeVisible(SLOW);
  await expect(lab.part("status")).toHaveText("Not judged");

  await adapter.fill(
    draft
      .replace(/const cells.*/, 'const cells = [...text].map((mark) => mark.replace(".", ""));')
      .replace(
        /const state.*/s,
        '[ai, human] = side === "X" ? "XO" : "OX"; return think(42, cells) + 1; }',
      ),
  );
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Right on every position", SLOW);
});

test("an adapter as it is offered fits a program that plays one side on its own board", async ({
  lab,
  page,
}) => {
  await lab.open("view=program");
  const [right] = PROGRAMS["pause.js"];
  const direct = right
    .replace("setTimeout(() => {", "")
    .replace("let board =", "let freeCells = [0, 1, 2, 3, 4, 5, 6, 7, 8];\nlet board =")
    .replace("[...board.keys()].filter", "freeCells.filter")
    .replace("if (checkWinner(board)) reset(); }, 500);", "");
  await choose(page, { "a.js": direct.replace("[3,4,5],", "") });
  await lab.button("Say how to call it, with an adapter").click();
  await source(page).fill(direct);
  await lab.button("Check").click();
  await expect(lab.part("status")).toContainText("Right on every position", SLOW);
  await expect(lab.row("choose_move_for_lab")).toContainText("4,520");
});

test("a class's zip gets a row each and a safe CSV, whatever is in it", async ({ lab, page }) => {
  const files = {
    "สมชาย/a.js": PROGRAMS["camel.js"][0],
    "=cmd.js": "function (",
    "spin.js": "function f() { f() }\nfor (;;) {}",
    "essay.pdf": "",
    "__MACOSX/._a.js": "",
    "b.ipynb": "{",
  };
  await lab.open("view=program");
  await choose(
    page,
    {
      "class.zip": zipSync(
        Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      ),
    },
    5,
  );
  await expect(page.getByText("1 of 5 passed")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.button("Save CSV").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\uFEFF"file"/);
  expect(csv).toContain(`"'=cmd.js",false`);
  expect(csv).toContain('"สมชาย/a.js",true');
});

test("a program reaches neither the network nor storage, and Stop ends a slow one", async ({
  lab,
  page,
  serve,
  logged,
}) => {
  const requests = [];
  const origin = await serve({ "/secret": "" });
  page.context().on("response", (response) => requests.push(response.url()));
  await page.goto(`${origin}/index.html#view=program`);
  const probe = `for (const open of [() => globalThis.indexedDB.open("a"), () => globalThis.caches.open("a"), () => globalThis.parent.document]) {
    let isOpen = true; try { open(); } catch { isOpen = false; } if (isOpen) lines.length = 0; }
    fetch("${origin}/secret").catch(() => {});`;
  const [check] = await choose(page, {
    "a.js": PROGRAMS["camel.js"][0].replace("let ai, human;", `let ai, human; ${probe}`),
  });
  expect(check.passed).toBe(true);
  expect(requests.filter((url) => url.includes("secret"))).toEqual([]);

  await source(page).fill(
    PROGRAMS["camel.js"][0].replace(
      "  return move;",
      "  while (getAvailableMoves(board).length > 6) {}\n  return move;",
    ),
  );
  await lab.button("Check").click();
  await expect(lab.row("findBestMove")).toContainText("/");
  await lab.button("Stop").click();
  await expect(lab.part("status")).toHaveText("Stopped");
  await expect(page.locator("iframe")).toHaveCount(0);

  await choose(page, { "a.py": "def f(): pass" });
  await expect(page.getByText("Put minimax-lab-python.js beside this page")).toBeVisible();
  logged.splice(0); // the blocked request, and the missing file
});

test("pasted lines get the same report, and a count is matched", async ({ lab, page }) => {
  await lab.open("view=program");
  await page.getByText("Any other language").click();
  await page.getByLabel("What the program printed").fill("XX..O.... 3\nX...O...X 3\n");
  await expect(page.locator(".finding")).toContainText(
    "As O it chose cell 3, which loses against best play. Cell 2, 4, 6 or 8 is right",
  );

  await page.getByText("Match my count").click();
  const [count, answer] = [
    page.getByLabel("The number your program printed"),
    page.locator("details [aria-live]").last(),
  ];
  await count.fill("30,709");
  await expect(answer).toContainText("root not counted; a fresh window for each root move");
  await count.fill("๘๑๘๐");
  await expect(answer).toContainText("Every break");
  await count.fill("12345");
  await expect(answer.locator("tbody tr").first()).toContainText("59,705");
  await page.getByRole("textbox", { name: "Board" }).fill("XX..O....");
  await count.fill("314");
  await expect(answer).toContainText("Python set");
  await expect(answer).not.toContainText("saved");
});
