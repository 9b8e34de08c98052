/** What the computer weighed for its latest move, as small boards that lead into Explore. */

import { html, type TemplateResult } from "lit-html";
import type { Weighed } from "../../engine/index.ts";
import { boardScene } from "../../figure/board.ts";
import { drawing } from "../../figure/drawing.ts";
import { SIGNS } from "../../figure/labels.ts";
import { offers } from "../../model/shell.ts";
import type { Search } from "../../model/state.ts";
import { visit } from "../../model/study.ts";
import { sizeOf } from "../../model/subject.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content } from "../../ui/controls.ts";
import type { PlayResults } from "../../work/play.ts";
import { mostNodesFor } from "../../work/record.ts";

const MOST_SHOWN = 9;

/** The move played and those that took the most work, in the order searched. */
function shortlist(all: Weighed[], played: number): Weighed[] {
  const weight = ({ cell, nodes }: Weighed) => (cell === played ? Number.MAX_VALUE : nodes);
  const kept = all.toSorted((one, other) => weight(other) - weight(one)).slice(0, MOST_SHOWN);
  return all.filter((each) => kept.includes(each));
}

function card(
  { t, state, navigate }: Context,
  move: Weighed,
  search: Search,
  played: number,
  most: number,
) {
  const { cell, board, bound, nodes, step } = move;
  const score = SIGNS[bound] + t.signed(move.score);
  const name = t.weighedMove(cell, score, t.count(nodes), cell === played);
  const face = html`<span class="unseen">${name}</span>${drawing(boardScene(board, cell), "mini")}
    <b aria-hidden="true" class=${score.length > 7 ? "long" : ""}>${score}</b>
    <i><i .style=${`width:${(100 * nodes) / most}%`}></i></i><small aria-hidden="true">${t.count(nodes)}</small>`;
  const content = offers(state, "explore")
    ? button(face, () => navigate(visit({ ...search, step })))
    : html`<span>${face}</span>`;
  return html`<li class=${cell === played ? "chosen" : ""} title=${name}>${content}</li>`;
}

export function weighedMoves(
  context: Context,
  { computerMoves, weighed = [] }: PlayResults,
): TemplateResult {
  const { t, state } = context;
  const { played = 0, search, answer } = computerMoves.at(-1) ?? {};
  if (!played) return html`<div class="weighed"><p class="invitation">${t.noMovesYet}</p></div>`;
  const shown = shortlist(weighed, played);
  const most = Math.max(...shown.map(({ nodes }) => nodes));
  const isTooLarge =
    search?.subject.kind === "board" &&
    sizeOf(weighed[0]?.board ?? "") > 3 &&
    (answer?.search.stats.nodes ?? 0) > mostNodesFor(search.subject);
  const notes: Content[] = [
    shown.length < weighed.length && t.weighedSome(shown.length, weighed.length),
    answer && !answer.fate ? t.weighedEstimates(answer.depth) : t.weighedNote,
    shown.some(({ bound }) => bound !== "exact") && t.weighedBounds,
    offers(state, "explore") && (isTooLarge ? t.exploreShallower : t.exploreHint),
  ];
  return html`<div class="weighed"><h2>${t.weighedFor(played)}</h2>
    <ul>${search && shown.map((move) => card(context, move, search, played, most))}</ul>
    <p class="quiet">${notes.filter(Boolean).join(" ")}</p></div>`;
}
