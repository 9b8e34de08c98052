// Links, attributes, seeds and step numbers of format 1 mean the same in every release.
//
// format1.txt holds what release 0.1.0 showed, a case to a line: `settings => reading`. It pins
// meaning and not wording, so when the markup changes, `readLab` follows it and the file stays.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** Runs in the page. What the element shows of `view`, in one line. */
function readLab(view) {
  const element = document.querySelector("minimax-lab");
  const all = (selector, within = element.shadowRoot) => [...within.querySelectorAll(selector)];
  const text = (node) => node?.textContent.trim() ?? "";
  const number = (node) =>
    text(node)
      .replace("−", "-")
      .replace(/[^\d.∞-]/g, "") || "none";
  const figure = (name) => number(all("dt").find((dt) => text(dt) === name)?.nextElementSibling);
  const rows = (table, ...names) => {
    const heads = all("thead th", table).map(text);
    const cells = (row) => names.map((name) => number(row.children[heads.indexOf(name)]));
    return all("tbody tr", table).map((row) => cells(row).join(" "));
  };
  const board = () =>
    all("[part~=cell]")
      .map((cell) => /, ([XO])\b/.exec(cell.ariaLabel)?.[1] ?? ".")
      .join("");

  const readers = {
    play: () => [board(), ...rows(all("[part~=moves]")[0], "Move", "Score", "Nodes", "Pruned")],
    compare: () => rows(all("table")[0], "Best move", "Nodes", "Leaves", "Pruned").slice(0, 2),
    explore() {
      const [slider] = all("input[type=range]");
      const lit = text(all(".code [aria-current=true]")[0]);
      const kinds = { cut: /break/, return: /^return/, update: /= (max|min)\(/, enter: /./ };
      return [
        `${slider.value}/${slider.max}`,
        Object.keys(kinds).find((kind) => kinds[kind].test(lit)),
        ["α", "β", "Best so far"].map(figure).join(" "),
        ["Nodes", "Leaves", "Pruned"].map(figure).join(" "),
      ];
    },
    leaves: () => [all("textarea")[0].value.match(/\d+/g).join(" ")],
    practice() {
      let result;
      element.addEventListener("minimax-lab-result", ({ detail }) => (result = detail));
      all("button")
        .find((button) => text(button) === "Check")
        .click();
      return [result.tree.replaceAll(" ", ""), result.cutoff, `${result.level}-${result.seed}`];
    },
  };
  return [...readers[view](), ...all("[part~=error]").map(text).filter(Boolean)].join(" | ");
}

/** Runs in the page. Opens `settings` as a link, or as the attributes of a new element. */
async function open([how, settings]) {
  if (how === "links") {
    const opened = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = settings;
    return opened;
  }
  const element = document.createElement("minimax-lab");
  for (const [name, value] of new URLSearchParams(settings)) element.setAttribute(name, value);
  document.body.replaceChildren(element);
}

const sections = readFileSync("tests/page/format1.txt", "utf8").split(/^# /m).slice(1);

for (const section of sections) {
  const [title, ...cases] = section.trim().split("\n");
  const [view, how] = title.split(/\W+/);

  test(`format 1: ${title}`, async ({ page, lab, serve }) => {
    const host = '<!doctype html><html lang="en"><script src="minimax-lab.js"></script><body>';
    if (how === "links") await lab.open();
    else await page.goto(`${await serve({ "/host.html": host })}/host.html`);

    for (const line of cases) {
      const [settings, reading] = line.split(" => ");
      await page.evaluate(open, [how, settings]);
      await expect(async () => {
        expect(await page.evaluate(readLab, view), settings).toBe(reading);
      }).toPass({ intervals: [20], timeout: 15_000 });
    }
  });
}
