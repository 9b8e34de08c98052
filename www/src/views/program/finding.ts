/** One wrong answer: the board, what the program said, what is right and why. */

import { html, type TemplateResult } from "lit-html";
import type { Finding, Row } from "../../check/report.ts";
import type { Cause } from "../../engine/index.ts";
import { boardScene } from "../../figure/board.ts";
import { drawing } from "../../figure/drawing.ts";
import { playFrom } from "../../model/play.ts";
import { offers } from "../../model/shell.ts";
import { visit } from "../../model/study.ts";
import { GAME_BOARD } from "../../model/subject.ts";
import type { Failure } from "../../sandbox/protocol.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content } from "../../ui/controls.ts";

export function failureText(t: Text, { kind, message, line }: Failure): string {
  const where = line ? `${t.atLine(line)} ` : "";
  return where + { error: message, endless: t.neverReturns, missing: t.needsModule(message) }[kind];
}

function explanation(t: Text, rule: Row["rule"], finding: Finding): string {
  const { player, move, best = [], outcomes, said, left, failure, truth = "" } = finding;
  if (failure) return failureText(t, failure);
  if (left) return t.leftBoard(left);
  if (rule !== "move" && rule && rule !== "print")
    return t.saidButTruth(said ?? "", t.truths[rule](truth));
  const right = t.rightMoves(t.anyOf(best), t.results[outcomes?.best ?? "draw"]);
  if (!move) return `${t.gaveNoMove(player)} ${right}`;
  return `${outcomes?.chosen ? t.choseMove(player, move, t.results[outcomes.chosen]) : t.choseTaken(player, move)} ${right}`;
}

export function findingCard(
  { t, state, navigate }: Context,
  title: string,
  rule: Row["rule"],
  finding: Finding,
): TemplateResult {
  const { board, player, move } = finding;
  const search = {
    subject: { ...GAME_BOARD, text: board, player },
    algorithm: "minimax",
    step: "end",
  } as const;
  const isOpen = !finding.is_over;
  return html`<div class="card finding">
    ${drawing(boardScene(board, move ?? 0), "mini")}
    <div><b>${title}</b> <code>${board}</code>
      <p>${explanation(t, rule, finding)}</p>
      ${isOpen && offers(state, "play") ? button(`${t.playOn} ›`, () => navigate(playFrom(board, player)), { kind: "link" }) : ""}
      ${isOpen && offers(state, "explore") ? button(`${t.seeSearch} ›`, () => navigate(visit(search)), { kind: "link" }) : ""}
    </div></div>`;
}

/** `where` names the function to look in, if the program has it. */
export function causeList(
  t: Text,
  causes: Cause[],
  where?: (cause: Cause) => string | undefined,
): Content {
  return causes.map((cause, index) => {
    const [name, advice] = t.causes[cause];
    const place = where?.(cause);
    return html`<p><b>${index ? t.alsoFits : t.likelyCause}: ${name}.</b> ${advice} ${place && t.lookIn(place)}</p>`;
  });
}
