/** Compare: both algorithms, and every move order, on one board or tree. */

import { html, type TemplateResult } from "lit-html";
import { offers } from "../../model/shell";
import type { Search } from "../../model/state";
import { visit } from "../../model/study";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { bar, button, type Content, table } from "../../ui/controls";
import { ALGORITHMS, optionsInForce } from "../../ui/options";
import { glossary } from "../../ui/panels";
import type { AtDepth, CompareResults, Comparison, Row } from "../../work/compare";
import type { Accepted, Reading } from "../../work/subject";
import { editor } from "../editor";
import { remedies, sourceFields } from "../source";
import type { View } from "../view";
import { growthPanel } from "./growth";

/** Times closer than this share of each other differ only by noise. */
const NOISE = 0.15;

/** `name`, as a link to `search` if Explore is offered. */
function searchLink({ state, navigate }: Context, name: string, search: Search): Content {
  const explore = () => navigate(visit(search));
  return offers(state, "explore") ? button(html`${name}&nbsp;›`, explore, { kind: "link" }) : name;
}

/** A row of either table. A bar of `longest` nodes fills its column. */
function cells(context: Context, { asked }: Reading, name: string, row: Row, longest: number) {
  const { t } = context;
  const { algorithm, order, found, time } = row;
  if (!found) return [name, "…", "…", "…", "…", "…"];
  const { nodes, leaves, pruned } = found.stats;
  return [
    searchLink(context, name, { subject: { ...asked, order }, algorithm, step: "end" }),
    found.move ?? "–",
    bar(nodes / longest, t.count(nodes)),
    t.count(leaves),
    t.count(pruned),
    t.duration(time),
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

function verdict(t: Text, { kind }: Accepted, { minimax, alphaBeta, ties }: Comparison): Content {
  const [full, pruning] = [minimax.found, alphaBeta.found];
  if (!full || !pruning) return html`<br>`;
  const score = kind === "board" ? t.signed(full.score) : t.value(full.score);
  if (!full.move) return t.noMoveAtChance(score);
  const agreement = full.move === pruning.move ? t.movesAgree(full.move, score) : t.movesDiffer;
  return html`${agreement}<br>${ties.length > 1 ? t.ties(t.allOf(ties)) : ""}`;
}

function depthTable(context: Context, { asked }: Reading, byDepth: AtDepth[]): Content {
  const { t } = context;
  const rows = byDepth.map(({ depth, minimax, alphaBeta }) => [
    searchLink(context, `${depth}`, {
      subject: { ...asked, depth },
      algorithm: "alpha-beta",
      step: "end",
    }),
    t.value(alphaBeta.score),
    alphaBeta.move ?? "–",
    t.count(minimax.stats.leaves),
    t.count(alphaBeta.stats.leaves),
  ]);
  const heads = [t.depth, t.valueField, t.bestMove, ...["Minimax", "Alpha-Beta"].map(t.leavesBy)];
  return rows.length ? html`<h2>${t.byDepth}</h2>${table(t.byDepth, heads, rows)}` : "";
}

function tables(context: Context, { reading, comparison }: CompareResults): Content {
  const { t } = context;
  const { accepted, refusal } = reading;
  if (!accepted || !comparison) return "";
  const { minimax, alphaBeta, byOrder } = comparison;
  const nodes = (row: Row) => row.found?.stats.nodes ?? 1;
  const most = Math.max(...byOrder.map(nodes));
  const heads = [t.bestMove, t.nodes, t.leaves, t.pruned, t.time];
  const algorithms = [minimax, alphaBeta].map((row) =>
    cells(context, reading, ALGORITHMS[row.algorithm], row, nodes(minimax)),
  );
  const orders = byOrder.map((row) => cells(context, reading, t.orders[row.order], row, most));
  const isOutdated = refusal !== undefined;
  return html`${isOutdated ? html`<p role="status">${t.outdated}</p>` : ""}
    <div ?inert=${isOutdated}>
      ${optionsInForce(t, accepted)}
      ${table(t.views.compare, [t.algorithm, ...heads], [...algorithms, ...reduction(t, comparison)])}
      ${isOutdated ? "" : html`<p role="status">${verdict(t, accepted, comparison)}</p>`}
      ${depthTable(context, reading, comparison.byDepth)}
      <h2>${t.byOrder}</h2>
      ${table(t.byOrder, [t.moveOrder, ...heads], orders)}
      <p class="quiet">${t.sortedNote}</p>
    </div>`;
}

function draw(context: Context, results: CompareResults): TemplateResult {
  return html`${results.draft ? editor(context, results.draft) : ""}<div class="columns compare">
    ${sourceFields(context, results.reading)}
    <div>${remedies(context, results.reading)} ${tables(context, results)} ${growthPanel(context, results.growth)} ${glossary(context)}</div>
  </div>`;
}

export const compareView: View<CompareResults> = { draw };
