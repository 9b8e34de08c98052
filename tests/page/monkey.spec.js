import { expect, test } from "./fixtures.js";

/** Runs in the page: `count` seeded random actions, checking the board after each. */
async function monkey([seed, count]) {
  const element = document.querySelector("minimax-lab");
  const root = element.shadowRoot;
  let state = seed;
  const random = (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const any = (list) => list[random(list.length)];
  const one = (selector) => any(root.querySelectorAll(selector));
  const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));
  const TEXTS = [
    "",
    "5",
    "1,1",
    "abc",
    "XX..O....",
    "XXX......",
    "[[1,2],[3]]",
    "1 2 3",
    "≥ 3",
    "<b>",
    "18297",
    "1e300 -0.5",
  ];
  const KEYS = [
    "Digit1",
    "Digit3",
    "Digit5",
    "Digit8",
    "Numpad9",
    "ArrowRight",
    "ArrowLeft",
    "End",
    "Home",
    "KeyP",
    "KeyO",
    "Space",
  ];

  // The computer's pause is cut to nothing, so that it ends at random moments between actions.
  const { setTimeout: wait } = window;
  window.setTimeout = (then) => wait(then);
  window.print = HTMLAnchorElement.prototype.click = () => {};
  navigator.clipboard.writeText = element.requestFullscreen = async () => {};

  const actions = [
    () => one("[part=cell]")?.click(),
    () => one("[part=cell]")?.click(),
    () => one(".panel button")?.click(),
    () =>
      one(random(3) ? ".panel button, .node" : "button, summary")?.dispatchEvent(
        new MouseEvent("click", { bubbles: true }),
      ),
    () => one("[type=radio]")?.click(),
    () =>
      one(".lab").dispatchEvent(new KeyboardEvent("keydown", { code: any(KEYS), bubbles: true })),
    () =>
      random(4) ? undefined : one(random(2) ? "[role=tab]" : "[role=tab]:first-child").click(),
    () => {
      const select = one("select");
      if (!select) return;
      select.selectedIndex = random(Math.min(select.length, 7));
      // Most games stay on 3×3, where the computer answers at once.
      if (/×/.test(select.value) && random(8)) select.selectedIndex = 0;
      fire(select, "change");
    },
    () => {
      const field = one("input:not([type]), textarea:not([readonly])");
      if (!field) return;
      field.value = any(TEXTS);
      fire(field, "input");
      field.dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", code: "Enter", bubbles: true }),
      );
    },
  ];

  const seen = { checks: 0, duringPause: 0, longest: 0, views: new Set() };
  for (let done = 0; done < count; done++) {
    any(actions)();
    if (!random(2)) await new Promise((next) => wait(next));
    const { view, size = 3, moves = "", first = "X", human = "X" } = element.lab.link();
    seen.views.add(view);
    if (view !== "play") continue;
    const expected = Array(size ** 2).fill("");
    const sides = first === "X" ? "XO" : "OX";
    for (const [index, cell] of [...moves].entries()) expected[cell - 1] += sides[index % 2];
    const shown = [...root.querySelectorAll("[part=cell]")].map(
      (cell) => /, ([XO])$/.exec(cell.ariaLabel)?.[1] ?? "",
    );
    const rows = root.querySelectorAll("[part=moves] tbody tr").length;
    if (
      `${shown}` !== `${expected}` ||
      rows !== shown.filter((mark) => mark && mark !== human).length
    ) {
      throw new Error(
        `after action ${done} the board is ${shown}, with ${rows} rows, but the moves are ${moves}`,
      );
    }
    seen.checks++;
    seen.duringPause += sides[moves.length % 2] !== human;
    seen.longest = Math.max(seen.longest, moves.length);
  }
  return { ...seen, views: seen.views.size };
}

for (const [seed, width] of [
  [1, 1280],
  [2, 390],
]) {
  test(`2,000 random actions at ${width} px keep the board equal to its moves`, async ({
    lab,
    page,
  }) => {
    test.setTimeout(300_000);
    await page.setViewportSize({ width, height: 800 });
    await lab.open();
    const { checks, duringPause, longest, views } = await page.evaluate(monkey, [seed, 2000]);
    expect(views).toBe(5);
    expect(checks).toBeGreaterThan(300);
    expect(duringPause).toBeGreaterThan(30);
    expect(longest).toBeGreaterThan(4);
  });
}
