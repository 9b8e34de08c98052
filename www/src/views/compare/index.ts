/** Compare: both algorithms, and every move order, on one board or tree. */

import { html, type TemplateResult } from "lit-html";
import { offers } from "../../model/shell";
import { visit } from "../../model/study";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { bar, button, type Content, table } from "../../ui/controls";
import { ALGORITHMS, optionsInForce } from "../../ui/options";
import { glossary } from "../../ui/panels";
import type { CompareResults, Comparison, Row } from "../../work/compare";
import type { Accepted, Reading } from "../../work/subject";
import { sourceEditor } from "../source";
import type { View } from "../view";
import { countPanel } from "./count";
import { growthPanel } from "./growth";

/** Times closer than this share of each other differ only by noise. */
const NOISE = 0.15;

/** A row of either table. A bar of `longest` nodes fills its column. */
function cells(context: Context, { asked }: Reading, name: string, row: Row, longest: number) {
  const { t, state, navigate } = context;
  const { algorithm, order, found, time } = row;
  if (!found) return [name, "…", "…", "…", "…", "…"];
  const { nodes, leaves, pruned } = found.stats;
  const explore = () => navigate(visit({ subject: { ...asked, order }, algorithm, step: "end" }));
  return [
    offers(state, "explore") ? button(html`${name}&nbsp;›`, explore, { kind: "link" }) : name,
    found.move,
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
  const agreement = full.move === pruning.move ? t.movesAgree(full.move, score) : t.movesDiffer;
  return html`${agreement}<br>${ties.length > 1 ? t.ties(t.allOf(ties)) : ""}`;
}

function tables(context: Context, { reading, comparison, countReport }: CompareResults): Content {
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
      <h2>${t.byOrder}</h2>
      ${table(t.byOrder, [t.moveOrder, ...heads], orders)}
      <p class="quiet">${t.sortedNote}</p>
      ${accepted.kind === "board" ? countPanel(context, accepted, countReport) : ""}
    </div>`;
}

function draw(context: Context, results: CompareResults): TemplateResult {
  return html`<div class="columns compare">
    ${sourceEditor(context, results.reading)}
    <div>${tables(context, results)} ${growthPanel(context, results.growth)} ${glossary(context)}</div>
  </div>`;
}

export const compareView: View<CompareResults> = { draw };
