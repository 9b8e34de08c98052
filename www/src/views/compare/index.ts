/** Compare: both algorithms, and every move order, on one board or tree. */

import { html, type TemplateResult } from "lit-html";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { type Content, table } from "../../ui/controls.ts";
import { ALGORITHMS, optionsInForce } from "../../ui/options.ts";
import { glossary } from "../../ui/panels.ts";
import type { AtDepth, CompareResults, Comparison } from "../../work/compare.ts";
import type { Row } from "../../work/rows.ts";
import type { Accepted, Reading } from "../../work/subject.ts";
import { editor } from "../editor/index.ts";
import { practiseButton, remedies, sourceFields } from "../source/index.ts";
import type { View } from "../view.ts";
import { nodesCell, searchLink, timeCell } from "./cells.ts";
import { growthPanel } from "./growth.ts";
import { deepeningTable, ladderTable, stopButton } from "./ladder.ts";

/** Times closer than this share of each other differ only by noise. */
const NOISE = 0.15;

const headsOf = (t: Text) => [t.bestMove, t.nodes, t.leaves, t.pruned, t.time];

/** A row of either table, among its fellow `rows`. */
function cells(context: Context, { asked }: Reading, name: string, row: Row, rows: Row[]) {
  const { t } = context;
  const { found } = row;
  return [
    searchLink(context, name, asked, row),
    found ? (found.move ?? "–") : "",
    nodesCell(t, row, rows),
    found ? t.count(found.stats.leaves) : "",
    found ? t.count(found.stats.pruned) : "",
    timeCell(t, row),
  ];
}

/** One row, or none until both searches have run. */
function reduction(t: Text, { minimax, alphaBeta }: Comparison): Content[][] {
  const [full, pruning] = [minimax.found?.stats, alphaBeta.found?.stats];
  if (!full || !pruning) return [];
  const [nodesSaved, leavesSaved] = [
    1 - pruning.nodes / full.nodes,
    1 - pruning.leaves / full.leaves,
  ];
  let time = t.duration(minimax.time && alphaBeta.time); // still being measured, or never
  if (minimax.time && alphaBeta.time) {
    const timeSaved = 1 - alphaBeta.time / minimax.time;
    time = timeSaved > NOISE && nodesSaved > 0 ? t.percent(timeSaved) : t.noGain;
  }
  return [[t.reduction, "", t.percent(nodesSaved), t.percent(leavesSaved), "", time]];
}

function verdict(
  t: Text,
  { kind, text }: Accepted,
  { minimax, alphaBeta, ties }: Comparison,
): Content {
  const [full, pruning] = [minimax.found, alphaBeta.found];
  if (!full || !pruning) return html`<br>`;
  const score = kind === "board" ? t.signed(full.score) : t.value(full.score);
  if (!full.move) return t.noMoveAtChance(score);
  const agreement = full.move === pruning.move ? t.movesAgree(full.move, score) : t.movesDiffer;
  const tied =
    kind === "board" && ties.length === text.split(".").length - 1
      ? t.allTie
      : t.ties(t.allOf(ties));
  return html`${agreement}<br>${ties.length > 1 ? tied : ""}`;
}

function depthTable(context: Context, { asked }: Reading, byDepth: AtDepth[]): Content {
  const { t } = context;
  const rows = byDepth.map(({ depth, minimax, alphaBeta }) => [
    searchLink(context, `${depth}`, asked, { algorithm: "alpha-beta", options: { depth } }),
    t.value(alphaBeta.score),
    alphaBeta.move ?? "–",
    t.count(minimax.stats.leaves),
    t.count(alphaBeta.stats.leaves),
  ]);
  const heads = [t.depth, t.valueField, t.bestMove, ...["Minimax", "Alpha-Beta"].map(t.leavesBy)];
  return rows.length ? html`<h2>${t.byDepth}</h2>${table(t.byDepth, heads, rows)}` : "";
}

function algorithmTable(context: Context, reading: Reading, comparison: Comparison): Content {
  const { t } = context;
  const { accepted, refusal } = reading;
  const both = [comparison.minimax, comparison.alphaBeta];
  const rows = both.map((row) => cells(context, reading, ALGORITHMS[row.algorithm], row, both));
  return html`${table(t.views.compare, [t.algorithm, ...headsOf(t)], [...rows, ...reduction(t, comparison)])}
    ${refusal || !accepted ? "" : html`<p role="status">${verdict(t, accepted, comparison)}</p>`}`;
}

function orderTable(context: Context, reading: Reading, byOrder: Row[]): Content {
  const { t } = context;
  const rows = byOrder.map((row) =>
    cells(context, reading, t.orders[row.options.order ?? "natural"], row, byOrder),
  );
  if (!rows.length) return "";
  return html`<h2>${t.byOrder}</h2>
    ${table(t.byOrder, [t.moveOrder, ...headsOf(t)], rows)}
    <p class="quiet">${t.sortedNote}</p>`;
}

function tables(context: Context, { reading, comparison, isBlocked }: CompareResults): Content {
  const { t } = context;
  const { asked, accepted, refusal } = reading;
  if (isBlocked || !accepted || !comparison) return "";
  const { minimax, alphaBeta, ladder } = comparison;
  const stop = stopButton(context, [minimax, alphaBeta, ...(ladder?.rungs ?? [])]);
  const isOutdated = refusal !== undefined;
  return html`${isOutdated ? html`<p role="status">${t.outdated}</p>` : ""}
    <div class=${ladder && !comparison.byOrder.length ? "larger" : ""} ?inert=${isOutdated}>
      ${optionsInForce(t, accepted)} ${algorithmTable(context, reading, comparison)}
      ${ladder && html`<div class="heading"><h2>${t.ladder}</h2>${stop}</div>${ladderTable(context, asked, ladder)}`}
      ${depthTable(context, reading, comparison.byDepth)}
      ${orderTable(context, reading, comparison.byOrder)}
      ${ladder && deepeningTable(context, asked, ladder)}
    </div>`;
}

function draw(context: Context, results: CompareResults): TemplateResult {
  const problem = results.isBlocked ? context.t.workerBlocked : undefined;
  return html`${results.draft ? editor(context, results.draft) : ""}<div class="columns compare">
    ${sourceFields(context, results.reading, { problem, extra: practiseButton(context, results.reading) })}
    <div>${remedies(context, results.reading)} ${tables(context, results)} ${growthPanel(context, results.growth)} ${glossary(context)}</div>
  </div>`;
}

export const compareView: View<CompareResults> = { draw };
