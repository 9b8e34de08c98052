/** Growth: leaves read against depth, on a log scale. */

import { html, type TemplateResult } from "lit-html";
import type { GrowthPoint, Series } from "../../engine/index.ts";
import { drawing } from "../../figure/drawing.ts";
import { growthScene, SERIES } from "../../figure/growth.ts";
import { setCompare } from "../../model/compare.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import { numbers, select, table } from "../../ui/controls.ts";
import { disclosure } from "../../ui/panels.ts";
import { saveControls } from "../../ui/saving.ts";

const WIDEST = 640;

function plot(context: Context, points: GrowthPoint[]): TemplateResult {
  const { t, state } = context;
  const scene = (width: number) => growthScene(t, points, state.compare.growthBranching, width);
  const width = Math.min(WIDEST, context.width - (isNarrow(context) ? 32 : 380));
  const of = (series: Series) => points.filter((point) => point.series === series);
  const fewest = html`b<sup>⌈d/2⌉</sup> + b<sup>⌊d/2⌋</sup> − 1`;
  const rows = of("minimax").map((point) => [
    point.depth,
    ...SERIES.map((series) => t.count(of(series)[point.depth - 1]?.leaves ?? 0)),
    t.count(point.fewest),
  ]);
  const drawn = drawing(scene(width), "drawing plot");
  if (!points.length) return html`${drawn}<p>…</p>`;
  return html`${drawn}
      <div class="row">${saveControls(context, "minimax-growth", scene(WIDEST))}</div>
      ${table(t.growth, [t.depth, ...SERIES.map((series) => t.series[series]), fewest], rows)}`;
}

export function growthPanel(context: Context, points: GrowthPoint[]): TemplateResult {
  const { t, state, dispatch } = context;
  const choose = (growthBranching: number) => dispatch(setCompare({ growthBranching }));
  return disclosure(
    context,
    "growth",
    t.growth,
    () => html`<div class="row">
        ${select(t.branching, numbers(2, 10), state.compare.growthBranching, choose)}
        <span class="quiet grows">${t.growthNote}</span>
      </div>
      ${plot(context, points)}`,
  );
}
