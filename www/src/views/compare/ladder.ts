/** The ladder of techniques, and the result at each depth. */

import { html, type TemplateResult } from "lit-html";
import { setCompare } from "../../model/compare.ts";
import type { Subject } from "../../model/subject.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content, table } from "../../ui/controls.ts";
import { type Ladder, RUNGS } from "../../work/ladder.ts";
import type { Row } from "../../work/rows.ts";
import { nodesCell, searchLink, timeCell } from "./cells.ts";

/** Offered while any of `rows` has a long search to finish. */
export function stopButton({ t, state, dispatch }: Context, rows: Row[]): Content {
  const { isStopped } = state.compare;
  const isOpen = rows.some(
    ({ unfinished }) => unfinished && (isStopped || unfinished.state !== "stopped"),
  );
  const toggle = () => dispatch(setCompare({ isStopped: !isStopped }));
  return isOpen ? button(isStopped ? t.runAgain : t.stop, toggle) : "";
}

export function ladderTable(context: Context, subject: Subject, { rungs }: Ladder): TemplateResult {
  const { t } = context;
  const rows = rungs.map((rung) => {
    const [name = "", adds] = t.rungs[rung.name];
    return [
      html`${searchLink(context, name, subject, rung)} <span class="quiet">${adds}</span>`,
      nodesCell(t, rung, rungs),
      timeCell(t, rung),
      rung.branching?.toFixed(2) ?? "",
    ];
  });
  const heads = [t.technique, t.nodes, t.time, t.effectiveBranching];
  return html`<div class="ladder">${table(t.ladder, heads, rows)}</div>`;
}

export function deepeningTable(context: Context, subject: Subject, { depths }: Ladder): Content {
  const { t } = context;
  const [algorithm, top] = RUNGS.symmetry;
  const rows = depths.map(({ depth, move, score, stats }) => [
    searchLink(context, `${depth}`, subject, { algorithm, options: { ...top, depth } }),
    move,
    t.signed(score),
    t.count(stats.nodes),
  ]);
  if (!rows.length) return "";
  return html`<h2>${t.byDepth}</h2>
    ${table(t.byDepth, [t.depth, t.bestMove, t.score, t.nodes], rows)}
    <p class="quiet">${t.deepeningNote}</p>`;
}
