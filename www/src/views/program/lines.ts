/** Any other language: the boards to try, a loop that prints the answers, and their verdict. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { allCases } from "../../check/session.ts";
import { setProgram } from "../../model/program.ts";
import type { Program } from "../../model/state.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content, choices, valueIn } from "../../ui/controls.ts";
import { copyButton } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { disclosure } from "../../ui/panels.ts";
import type { ProgramResults } from "../../work/program.ts";
import { causeList, findingCard } from "./finding.ts";

const LOOPS: Record<Program["loop"], string> = {
  "C++": `// #include <fstream>, <iostream> and <string>
std::ifstream in("boards.txt");
for (std::string text; in >> text;) {
  char board[3][3];
  for (int i = 0; i < 9; i++) board[i / 3][i % 3] = text[i] == '.' ? ' ' : text[i];
  auto [row, col] = findBestMove(board);
  std::cout << text << ' ' << 3 * row + col + 1 << '\\n';
}`,
  Java: `for (String text : java.nio.file.Files.readAllLines(java.nio.file.Path.of("boards.txt"))) {
  char[][] board = new char[3][3];
  for (int i = 0; i < 9; i++) board[i / 3][i % 3] = text.replace('.', ' ').charAt(i);
  int[] move = findBestMove(board);
  System.out.println(text + " " + (3 * move[0] + move[1] + 1));
}`,
  Python: `for text in open("boards.txt").read().split():
    cells = list(text.replace(".", " "))
    row, col = find_best_move([cells[0:3], cells[3:6], cells[6:9]])
    print(text, 3 * row + col + 1)`,
};

/** The boards of games that X starts, where it is one of `sides` to move. */
async function saveBoards(sides: string): Promise<void> {
  const boards = (await allCases()).filter(
    ({ starter, player, is_over }) => starter === "X" && !is_over && sides.includes(player),
  );
  download("boards.txt", boards.map(({ board }) => `${board}\n`).join(""), "text/plain");
}

function judgement(
  context: Context,
  { verdict, first, refusal }: ProgramResults["lines"],
): Content {
  const { t } = context;
  if (refusal) return html`<p class="alarm">${t.refusal(refusal)}</p>`;
  if (!verdict) return "";
  const { tried, wrong, causes, slow_wins } = verdict;
  return html`<p><b>${wrong ? "✗" : "✓"} ${t.linesVerdict(t.count(tried - wrong), t.count(tried))}</b></p>
    ${causeList(t, causes)} ${first ? findingCard(context, t.smallestBoard, "move", first) : ""}
    ${slow_wins ? html`<p>${t.slowWins(t.count(slow_wins))}</p>` : ""}`;
}

export function linesPanel(context: Context, results: ProgramResults["lines"]): TemplateResult {
  const { t, state, dispatch } = context;
  const { lines, loop } = state.program;
  const languages = (Object.keys(LOOPS) as Program["loop"][]).map((each) => [each, each] as const);
  const content = () => html`<div class="halves"><div>
      <p>${t.linesSteps[0]}</p>
      <div class="row">${["O", "X", "XO"].map((sides) => button(t.boardsFor(sides === "XO" ? t.bothSides : sides), () => saveBoards(sides)))}</div>
      <p>${t.linesSteps[1]}</p>
      <div class="row">${choices(t.language, languages, loop, (loop) => dispatch(setProgram({ loop })))} ${copyButton(context, LOOPS[loop], "pre.code")}</div>
      <pre class="code scrolls" tabindex="0">${LOOPS[loop]}</pre>
    </div><div>
      <p>${t.linesSteps[2]}</p>
      <textarea rows="4" aria-label=${t.printedLines} placeholder="XX..O.... 3" spellcheck="false" .value=${live(lines)}
        @input=${(event: Event) => dispatch(setProgram({ lines: valueIn(event) }))}></textarea>
      <div aria-live="polite">${judgement(context, results)}</div>
    </div></div>`;
  return disclosure(context, "lines", t.otherLanguage, content);
}
