// Nothing that the user made is lost.

import { expect, hostPage, labIn, test } from "./fixtures.js";

const root = (scope) => scope.getByLabel("Value, MAX A");

test("each element keeps its own answers over a reload", async ({ page, serve }) => {
  const exercise = '<div><minimax-lab views="practice" level="1" seed="4"></minimax-lab></div>';
  await page.goto(await serve({ "/": hostPage(exercise.repeat(3)) }));
  await root(page).nth(0).fill("7");
  await root(page).nth(2).fill("9");
  await page.reload();
  for (const [index, value] of ["7", "", "9"].entries()) {
    await expect(root(page).nth(index)).toHaveValue(value);
  }
});

test("an element whose author has changed the exercise starts afresh", async ({ page, serve }) => {
  const exercise = (seed) => hostPage(`<minimax-lab level="1" seed="${seed}"></minimax-lab>`);
  const file = { body: exercise(4) };
  await page.goto(await serve({ "/": file }));
  await root(page).fill("7");
  file.body = exercise(5);
  await page.reload();
  await expect(page.getByText("Exercise 1-5")).toBeVisible();
  await expect(root(page)).toHaveValue("");
});

test("each frame keeps its own answers when the course page reloads", async ({ page, serve }) => {
  const frame = `<iframe width="900" height="600" src="${await serve()}/index.html#level=1&seed=4"></iframe>`;
  await page.goto(await serve({ "/": frame.repeat(2) }));
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await root(second).fill("9");
  await page.reload();
  await expect(root(second)).toHaveValue("9");
  await expect(root(first)).toHaveValue("");
});

test("answers outlast another level and another exercise", async ({ lab, page }) => {
  await lab.open("level=3");
  await root(page).fill("7");
  await lab.choose("Level", "Medium");
  await expect(root(page)).toHaveValue("");
  await lab.choose("Level", "Hard");
  await expect(root(page)).toHaveValue("7");
  await lab.button("Next exercise").click();
  await lab.button("Previous exercise").click();
  await expect(root(page)).toHaveValue("7");
});

test("a reload straight after fast typing loses no key", async ({ lab, page }) => {
  const typed = "1234567890".repeat(15);
  await lab.open("level=1");
  await root(page).pressSequentially(typed);
  await page.reload();
  await expect(root(page)).toHaveValue(typed);
});

test("keys pressed on a menu play the game, and do not change it", async ({ lab, page }) => {
  await lab.open("moves=51");
  const menu = page.getByRole("combobox", { name: "Opponent" });
  await menu.press("2");
  await expect.poll(lab.board).toBe("OX..X..O.");
  await menu.press("ArrowDown");
  await expect(menu).toHaveValue("");
  expect(await lab.board()).toBe("OX..X..O.");
});

test("Undo brings back a game that a setting restarted", async ({ lab, page }) => {
  await lab.open("moves=5193");
  await lab.select("Opponent", "Medium");
  expect(await lab.board()).toBe(".........");
  await page.reload();
  await lab.button("Undo").click();
  expect(await lab.board()).toBe("O.O.X...X");
  await expect(lab.part("moves")).toContainText("2,316");
});

test("Your own brings back a tree with its options, and a clicked board", async ({ lab, page }) => {
  await lab.open("view=explore&branching=3&root=min&tree=1,1,1");
  await lab.text().fill("3 12 8 2 4 6 14 5 2");
  await lab.select("Example", "Handout's tree");
  await lab.choose("Search", "Board");
  await lab.cell(3).click();
  await lab.select("Example", "Test 1: block");
  await page.reload();

  await lab.select("Example", "Your own");
  expect(await lab.board()).toBe("..X......");
  await lab.choose("Search", "Tree");
  await lab.select("Example", "Your own");
  await lab.button("End").click();
  await expect(lab.part("caption")).toContainText("MIN A, returns 6");
});

test("it works on where history and storage refuse every write", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    History.prototype.replaceState = History.prototype.pushState = refuse;
    Storage.prototype.setItem = refuse;
  });
  await lab.open("moves=51");
  await lab.tab("Compare").click();
  await expect(lab.row("Reduction")).toContainText("%");
  await expect(page.locator("td", { hasText: "…" })).toHaveCount(0);
  await lab.tab("Play").click();
  expect(await lab.board()).toBe("O...X....");
});

test("an element moved to another document keeps its styles and game", async ({ page, serve }) => {
  const body = '<minimax-lab moves="51"></minimax-lab><iframe width="900" height="700"></iframe>';
  await page.goto(await serve({ "/": hostPage(body) }));
  await labIn(page).cell(5).waitFor();
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("minimax-lab")));
  const lab = labIn(page.frameLocator("iframe"));
  expect((await lab.cell(1).boundingBox()).width).toBeGreaterThan(80);
  await lab.cell(2).click();
  await expect.poll(lab.board).toBe("OX..X..O.");
});

test("switching tabs leaves no nodes behind", async ({ page, lab }) => {
  await lab.open("moves=51");
  const devtools = await page.context().newCDPSession(page);
  const nodesAfter = async (rounds) => {
    await page.evaluate(async (rounds) => {
      const tabs = document.querySelector("minimax-lab").shadowRoot.querySelectorAll("[role=tab]");
      for (let done = 1; done <= rounds * tabs.length; done++) {
        tabs[done % tabs.length].click();
        await new Promise(requestAnimationFrame);
      }
    }, rounds);
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).nodes;
  };
  const before = await nodesAfter(2);
  expect((await nodesAfter(10)) - before).toBeLessThan(800);
});
