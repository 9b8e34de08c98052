/** The table of the computer's moves, and the summary at the end of a game. */

import { html, type TemplateResult } from "lit-html";
import { OPPONENTS, opponentOf } from "../../model/play.ts";
import { offers } from "../../model/shell.ts";
import { visit } from "../../model/study.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { bar, button, type Content, figures, table } from "../../ui/controls.ts";
import { ALGORITHMS, optionsInForce } from "../../ui/options.ts";
import type { ComputerMove, PlayResults } from "../../work/play.ts";

export function summary(
  { t, state }: Context,
  { round, computerMoves, lost }: PlayResults,
): Content {
  if (round.turn) return "";
  const total = (of: (move: ComputerMove) => number) =>
    computerMoves.reduce((sum, move) => sum + of(move), 0);
  const meanTime = computerMoves.some(({ time }) => time === undefined)
    ? undefined
    : total(({ time }) => time ?? 0) / computerMoves.length || null;
  const totalOf = (count: "nodes" | "pruned") =>
    computerMoves.every(({ answer }) => answer)
      ? t.count(total(({ answer }) => answer?.search.stats[count] ?? 0))
      : "…";
  const blame = lost?.is_exact ? t.losingMove : t.likelyLosingMove;
  return html`<div class="card summary">
    ${lost ? html`<p>${blame(lost.number, lost.cell, t.anyOf(lost.held))}</p>` : ""}
    ${figures([
      [t.totalMoves, round.history.length],
      [t.algorithm, ALGORITHMS[state.play.game.algorithm]],
      [t.totalNodes, totalOf("nodes")],
      [t.totalPruned, totalOf("pruned")],
      [t.meanTime, t.duration(meanTime)],
    ])}</div>`;
}

/** The figures of the latest move, for a screen on which the table is out of sight. */
export function latestFigures(t: Text, { round, computerMoves }: PlayResults): TemplateResult {
  const { answer, time } = computerMoves.at(-1) ?? {};
  const { nodes = 0, pruned = 0 } = answer?.search.stats ?? {};
  const depth: [string, Content][] = round.size > 3 ? [[t.depth, answer?.depth]] : [];
  const pairs: [string, Content][] = [
    [t.nodes, t.count(nodes)],
    [t.pruned, t.count(pruned)],
    [t.time, t.duration(time)],
  ];
  return html`<div class="latest-figures">${answer && figures([...pairs, ...depth])}</div>`;
}

function row({ t, state, navigate }: Context, move: ComputerMove): Content[] {
  const { played, answer, search, minimaxNodes, time } = move;
  if (!answer || !search) return [played, "…", "…", "…", "…", "…"];
  const { score, stats } = answer.search;
  const avoided = minimaxNodes && 1 - stats.nodes / minimaxNodes;
  const explore = () => navigate(visit(search));
  return [
    offers(state, "explore")
      ? button(`${played} ›`, explore, { kind: "link", name: t.exploreMove(played) })
      : played,
    html`<span class=${answer.fate ? "" : "estimate"}>${t.signed(score)}</span>`,
    t.count(stats.nodes),
    t.count(stats.pruned),
    t.duration(time),
    avoided === undefined ? answer.depth : bar(avoided, t.percent(avoided)),
  ];
}

/** Says why, if the move played is not the one that the search returned. */
function note(t: Text, { played, answer }: ComputerMove): Content {
  if (!answer) return "";
  const { cell, search, fate } = answer;
  if (played !== cell) return html`<p>${t.givenMove(played, cell)}</p>`;
  return cell === search.move ? "" : html`<p>${t.brokeTie(search.move, cell, fate === "win")}</p>`;
}

export function gameReport(context: Context, results: PlayResults): TemplateResult {
  const { t, state } = context;
  const { round, computerMoves } = results;
  const heads = [t.move, t.score, t.nodes, t.pruned, t.time, round.size > 3 ? t.depth : t.avoided];
  const rows = computerMoves.map((move) => row(context, move));
  const opponent = opponentOf(state.play.game, round.size);
  // A named opponent's depth is in view already.
  const isNamed = Object.values(OPPONENTS).includes(opponent.depth);
  return html`<div ?hidden=${!rows.length}>${table(t.computerMoves, heads, rows, "moves")}</div>
    ${optionsInForce(t, { ...opponent, depth: isNamed ? undefined : opponent.depth })}
    ${computerMoves.map((move) => note(t, move))}`;
}
