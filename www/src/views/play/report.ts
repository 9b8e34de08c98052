/** The table of the computer's moves, and the summary at the end of a game. */

import { html, type TemplateResult } from "lit-html";
import { opponentOf, restart } from "../../model/play";
import { offers } from "../../model/shell";
import { visit } from "../../model/study";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { bar, button, type Content, figures, table } from "../../ui/controls";
import { ALGORITHMS, optionsInForce } from "../../ui/options";
import type { ComputerMove, PlayResults } from "../../work/play";

const MOST_HELD = 8;

function summary(context: Context, { round, computerMoves, lost }: PlayResults): TemplateResult {
  const { t, state, dispatch, find } = context;
  const { algorithm } = state.play.game;
  const total = (of: (move: ComputerMove) => number) =>
    computerMoves.reduce((sum, move) => sum + of(move), 0);
  const meanTime = computerMoves.some(({ time }) => time === undefined)
    ? undefined
    : total(({ time }) => time ?? 0) / computerMoves.length || null;
  const totalOf = (count: "nodes" | "pruned") =>
    computerMoves.every(({ answer }) => answer)
      ? t.count(total(({ answer }) => answer?.search.stats[count] ?? 0))
      : "…";
  const playAgain = () => {
    dispatch(restart());
    find("[part=cell]")?.focus();
  };
  return html`<div class="card">
    ${figures([
      [t.totalMoves, round.history.length],
      [t.algorithm, ALGORITHMS[algorithm]],
      [t.totalNodes, totalOf("nodes")],
      [t.totalPruned, totalOf("pruned")],
      [t.meanTime, t.duration(meanTime)],
    ])}
    ${lost ? html`<p>${(lost.is_exact ? t.losingMove : t.likelyLosingMove)(lost.number, lost.cell, t.anyOf(lost.held.slice(0, MOST_HELD)))}</p>` : ""}
    ${button(t.playAgain, playAgain, { kind: "primary" })}</div>`;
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
  const hint = offers(state, "explore") ? t.exploreHint : "";
  return html`${round.turn ? "" : summary(context, results)}
    <h2>${t.computerMoves}</h2>
    ${optionsInForce(t, opponentOf(state.play.game, round.size))}
    ${table(t.computerMoves, heads, rows, "moves")}
    ${computerMoves.map((move) => note(t, move))}
    <p class="quiet">${rows.length ? hint : t.noMovesYet}</p>`;
}
