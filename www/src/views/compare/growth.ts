/** Growth: leaves read against depth, on a log scale. */

import { html, svg, type TemplateResult } from "lit-html";
import type { GrowthPoint, Series } from "../../engine";
import { setCompare } from "../../model/compare";
import { type Context, isNarrow } from "../../ui/context";
import { numbers, select, table } from "../../ui/controls";
import { disclosure } from "../../ui/panels";

/** Each series has a shape of its own, around (0, 0). */
const MARKERS: Record<Series, string> = {
  minimax: "m-5-5h10v10h-10z",
  worst: "m-4-4l8 8m0-8l-8 8",
  random: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  best: "m0-5l5 5-5 5-5-5z",
};
const SERIES = Object.keys(MARKERS) as Series[];
const POWERS = [0, 1, 2, 3, 4, 5, 6];
const [LEFT, BOTTOM, DECADE] = [72, 262, 41];

function plot(context: Context, points: GrowthPoint[]): TemplateResult {
  const { t } = context;
  const branching = context.state.compare.growthBranching;
  const width = Math.min(640, isNarrow(context) ? context.width - 32 : context.width - 380);
  const depths = Array.from(
    { length: Math.floor((POWERS.length - 1) / Math.log10(branching)) },
    (_, index) => index + 1,
  );
  const x = (depth: number) => LEFT + ((width - LEFT) * (depth - 0.5)) / depths.length;
  const y = (leaves: number) => BOTTOM - DECADE * Math.log10(leaves);
  const of = (series: Series) => points.filter((point) => point.series === series);
  const curve = (bound: "most" | "fewest") =>
    of("minimax")
      .map((point) => [x(point.depth), y(point[bound])])
      .join(" ");
  const markers = (series: Series) =>
    of(series)
      .map(({ depth, leaves }) => `M${x(depth)} ${y(leaves)}${MARKERS[series]}`)
      .join("");
  const key = (style: string, path: string, name: unknown) =>
    html`<span><svg class="plot" viewBox="-9 -8 18 16" aria-hidden="true"><path class=${style} d=${`M0 0${path}`} /></svg>${name}</span>`;
  const most = html`b<sup>d</sup>`;
  const fewest = html`b<sup>⌈d/2⌉</sup> + b<sup>⌊d/2⌋</sup> − 1`;
  const rows = of("minimax").map((point) => [
    point.depth,
    ...SERIES.map((series) => of(series)[point.depth - 1]).map((found) =>
      found ? t.count(found.leaves) : "…",
    ),
    t.count(point.fewest),
  ]);
  return html`<svg class="plot" width=${width} height="300" role="img" aria-label=${t.growthNote}>
        ${POWERS.map(
          (power) => svg`<path class="rule" d=${`M${LEFT} ${y(10 ** power)}H${width}`} />
          <text x=${LEFT - 6} y=${y(10 ** power) + 4} text-anchor="end">${t.count(10 ** power)}</text>`,
        )}
        ${depths.map((depth) => (width / depths.length > 24 || depth % 2 === 0 ? svg`<text x=${x(depth)} y="279">${depth}</text>` : ""))}
        <text x=${(width + LEFT) / 2} y="296">${t.depth} d</text>
        <polyline class="most" points=${curve("most")} /><polyline class="fewest" points=${curve("fewest")} />
        ${SERIES.map((series) => svg`<path class=${series} d=${markers(series)} />`)}
      </svg>
      <p class="legend">${SERIES.map((series) => key(series, MARKERS[series], t.series[series]))}
        ${key("most", "m-9 0h18", html`<span>${most}</span>`)} ${key("fewest", "m-9 0h18", html`<span>${fewest}</span>`)}</p>
      ${table(t.growth, [t.depth, ...SERIES.map((series) => t.series[series]), fewest], rows)}`;
}

export function growthPanel(context: Context, points: GrowthPoint[]): TemplateResult {
  const { t, state, dispatch } = context;
  const choose = (growthBranching: number) => dispatch(setCompare({ growthBranching }));
  return disclosure(
    context,
    "growth",
    t.growth,
    html`<div class="row">
        ${select(t.branching, numbers(2, 10), state.compare.growthBranching, choose)}
        <span class="quiet grows">${t.growthNote}</span>
      </div>
      ${state.shell.open.growth ? plot(context, points) : ""}`,
  );
}
