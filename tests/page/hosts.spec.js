import { readFileSync } from "node:fs";
import { expect, hostPage, labIn, PAGE, SCRIPT, test } from "./fixtures.js";

async function playsAMove(lab) {
  await lab.cell(5).click();
  await expect(lab.part("moves")).toContainText("2,316");
}

test("from a file, it asks for nothing else, and nothing outlasts the tab", async ({
  lab,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(PAGE);
  await playsAMove(lab);
  expect(requests).toEqual([PAGE]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("with the wrong MIME type, in a page that is not UTF-8", async ({ lab, page, serve }) => {
  const host = await serve({
    "/": {
      body: hostPage('<minimax-lab lang="th"></minimax-lab>'),
      headers: { "content-type": "text/html; charset=windows-874" },
    },
    "/minimax-lab.js": {
      body: readFileSync("dist/minimax-lab.js"),
      headers: { "content-type": "application/octet-stream" },
    },
  });
  await page.goto(host);
  await expect(lab.part("status")).toHaveText("ตาคุณ (X)");
  await playsAMove(lab);
});

test("in a sandboxed cross-origin frame", async ({ page, serve, logged }) => {
  const frame = `<iframe sandbox="allow-scripts" width="1000" height="700" src="${await serve()}/index.html"></iframe>`;
  await page.goto(
    await serve({
      "/": `<script>got = []; onmessage = (event) => got.push(event.data)</script>${frame}`,
    }),
  );
  const inside = page.frameLocator("iframe");
  const lab = labIn(inside);
  await inside.getByLabel("Type a position").fill("5");
  await inside.getByLabel("Type a position").press("Enter");
  await expect(lab.part("moves")).toContainText("2,316");

  await lab.button("Share").click();
  await lab.button("Copy").first().click();
  await expect(inside.getByText("press Ctrl+C")).toBeVisible();
  expect(logged.splice(0).filter((line) => !/clipboard/i.test(line))).toEqual([]);

  await lab.tab("Practice").click();
  await lab.button("Check").click();
  const height = async () => Math.ceil((await inside.locator("minimax-lab").boundingBox()).height);
  await expect
    .poll(
      async () =>
        (await page.evaluate("got")).findLast((m) => m.subject)?.height - (await height()),
    )
    .toBe(0);
  expect(await page.evaluate("got")).toEqual(
    expect.arrayContaining([
      { subject: "lti.frameResize", height: await height() },
      { type: "minimax-lab-height", height: await height() },
      expect.objectContaining({ type: "minimax-lab-result", correct: false, level: 1, seed: 1 }),
    ]),
  );
  expect(await page.evaluate(() => history.length)).toBe(2);
});

const underPolicy = (policy) => ({
  "/": {
    body: hostPage("<minimax-lab></minimax-lab>"),
    headers: { "content-security-policy": policy },
  },
});

test("under a strict content security policy, in every view", async ({ lab, page, serve }) => {
  await page.goto(
    await serve(underPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")),
  );
  await playsAMove(lab);
  expect((await page.locator(".bar b").boundingBox()).width).toBeGreaterThan(50);
  for (const view of ["Compare", "Explore", "Practice"]) await lab.tab(view).click();
  await expect(lab.part("tree")).toHaveCSS("border-top-width", "1px");
});

test("where workers are forbidden, the page makes short calls itself", async ({
  lab,
  page,
  serve,
  logged,
}) => {
  await page.goto(
    await serve(underPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")),
  );
  await lab.tab("Compare").click();
  await page.getByText("Growth with depth").click();
  await expect(page.getByRole("cell", { name: "531,441" }).first()).toBeVisible();
  await lab.tab("Program").click();
  await page.getByText("Match my count").click();
  await page.getByLabel("The number your program printed").fill("18296");
  await expect(page.locator("details ol")).toContainText("root");
  expect(logged.splice(0)).toEqual([expect.stringContaining("worker")]);
});

test("when wasm is blocked, it says what to allow", async ({ lab, page, serve }) => {
  await page.goto(await serve(underPolicy("default-src 'self'")));
  await expect(lab.part("error")).toContainText("Add 'wasm-unsafe-eval' to script-src");
});

test.describe("when scripts are blocked", () => {
  test.use({ javaScriptEnabled: false });

  test("static text says so", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });
});

test("hostile CSS does not get in, ours does not get out, and variables and parts restyle it", async ({
  lab,
  page,
  serve,
}) => {
  const hostile = `<style>
    html { font-size: 4px; direction: rtl }
    * { color: red !important; font: italic 40px/3 cursive !important; letter-spacing: 9px; text-transform: uppercase; box-sizing: content-box }
    button, table, svg, p, .lab { display: none !important }
  </style>`;
  const styled =
    "<style>minimax-lab { --minimax-lab-background: rgb(1, 2, 3) } ::part(status) { color: rgb(4, 5, 6) }</style>";
  const body = '<minimax-lab moves="51"></minimax-lab><h2 class="quiet">Host</h2>';
  const host = await serve({
    "/plain": hostPage(body),
    "/hostile": hostPage(body, hostile),
    "/styled": hostPage(body, styled),
  });
  const looks = async (path) => {
    await page.goto(host + path);
    const { color, font, letterSpacing } = await lab
      .part("status")
      .evaluate((status) => ({ ...getComputedStyle(status) }));
    return [
      color,
      font,
      letterSpacing,
      await lab.cell(1).boundingBox(),
      await lab.button("Undo").boundingBox(),
    ];
  };
  expect(await looks("/hostile")).toEqual(await looks("/plain"));
  await expect(page.getByText("Host")).toHaveCSS("font-size", "24px");
  expect((await looks("/styled"))[0]).toBe("rgb(4, 5, 6)");
  await expect(page.locator(".lab")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("it has a usable width in a parent that shrinks to fit", async ({ lab, page, serve }) => {
  const body = "<table><tr><td><minimax-lab></minimax-lab></table>";
  await page.goto(`${await serve({ "/": hostPage(body) })}/`);
  expect((await lab.cell(1).boundingBox()).width).toBeGreaterThan(80);
});

test("several elements are independent, and leave the host's address, focus and scroll alone", async ({
  page,
  serve,
}) => {
  const body = `${SCRIPT}<input id="mine" autofocus><div style="height: 1500px"></div>
    <minimax-lab id="a" human="O"></minimax-lab><minimax-lab id="b"></minimax-lab>
    <div lang="th" style="width: 400px"><minimax-lab id="c" views="explore" board="........." step="9000"></minimax-lab></div>`;
  const url = `${await serve({ "/": hostPage(body) })}/`;
  await page.goto(url);
  const [a, b, c] = ["#a", "#b", "#c"].map((id) => labIn(page.locator(id)));
  await expect(a.part("moves")).toContainText("18,297");
  expect(await b.board()).toBe(".........");
  await expect(c.part("caption")).toHaveText("ใบ H7 คืนค่า 10");
  await expect(page.locator("#c .outline")).toBeVisible();
  await expect(page.locator("#c [role=tab]")).toHaveCount(0);
  await expect(page.locator("#mine")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.keyboard.press("5");
  await playsAMove(b);
  expect([await a.board(), page.url()]).toEqual(["X........", url]);
});

test("attributes take effect when changed, and moving the element is harmless", async ({
  lab,
  page,
  serve,
}) => {
  await page.goto(await serve({ "/": hostPage("<minimax-lab></minimax-lab>") }));
  const element = page.locator("minimax-lab");
  const set = (attributes) =>
    element.evaluate((lab, attributes) => {
      for (const [name, value] of Object.entries(attributes))
        value ? lab.setAttribute(name, value) : lab.removeAttribute(name);
    }, attributes);
  await lab.cell(5).click();
  await element.evaluate((lab) => document.body.append(lab.parentNode.removeChild(lab)));
  await set({ theme: "dark", algorithm: "minimax" });
  await expect(lab.part("moves")).toContainText("55,505");

  await set({ view: "explore", tree: "1 2 3 4", step: "end", root: "sideways" });
  await expect(lab.part("caption")).toContainText("returns 3");
  await expect(lab.part("error")).toContainText("root");
  await set({ root: "min" });
  await expect(lab.part("caption")).toContainText("returns 2");
  await expect(lab.part("error")).toBeEmpty();
  await set({ view: null });
  expect(await lab.board()).toBe("O...X....");
});

test("in a reveal.js deck, it keeps the keys it uses and passes on the rest", async ({
  lab,
  page,
  serve,
}) => {
  const deck = `<link rel="stylesheet" href="/reveal.css"><script src="/reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section><minimax-lab view="explore"></minimax-lab></section><section>Next</section>
    </div></div><script>Reveal.initialize()</script>`;
  const files = { "/": hostPage(deck) };
  for (const name of ["/reveal.js", "/reveal.css"])
    files[name] = readFileSync(`node_modules/reveal.js/dist${name}`);
  await page.goto(await serve(files));
  await lab.button("Forward").click();
  expect(
    await page.locator("minimax-lab").evaluate((each) => each.offsetHeight),
  ).toBeLessThanOrEqual(700);
  for (const key of ["Space", "ArrowRight", "o"]) await page.keyboard.press(key);
  await expect(lab.part("caption")).toHaveText("Leaf D1 returns 13.");
  await lab.text().fill("");
  await lab.text().pressSequentially("n = 1.5 2");
  await expect(lab.part("caption")).toContainText("returns 2");
  expect(
    await page.evaluate("[Reveal.getIndices().h, Reveal.isPaused(), Reveal.isOverview()]"),
  ).toEqual([0, false, false]);
  const slider = await page.getByRole("slider").elementHandle();
  const step = await slider.inputValue();
  await slider.press("PageDown");
  expect(await slider.inputValue()).toBe(step);
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);
});

test.describe("in a Thai browser", () => {
  test.use({ locale: "th-TH" });

  test("the page is Thai, errors included, until the user switches", async ({ lab, page }) => {
    await lab.open("tree=[1,");
    await expect(lab.part("error")).toHaveText("tree: บรรทัด 1 ตำแหน่ง 1: วงเล็บ [ ไม่มีวงเล็บปิด");
    await expect(page.locator("html")).toHaveAttribute("lang", "th");
    await lab.button("English").click();
    await expect(lab.part("error")).toContainText("never closed");
  });
});
