/** A scene as SVG. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Content } from "../ui/controls.ts";
import type { Handlers } from "./labels.ts";
import {
  type Group,
  type Ink,
  isLabel,
  type Mark,
  type Point,
  type Scene,
  type Shape,
} from "./scene.ts";

export type Palette = (ink: Ink) => string;

/** The colours of the theme in force. */
const THEME: Palette = (ink) => `var(--${ink})`;

export const rounded = (number: number) => Math.round(number * 100) / 100;

export function pathOf({ lines = [], polygons = [], circles = [] }: Shape): string {
  const through = (points: Point[]) => `M${points.map((point) => point.map(rounded)).join("L")}`;
  const round = circles.map(([x, y, radius]) => {
    const half = (way: number) =>
      `A${rounded(radius)} ${rounded(radius)} 0 0 0 ${rounded(x + way * radius)} ${rounded(y)}`;
    return `${through([[x - radius, y]])}${half(1)}${half(-1)}Z`;
  });
  return [...lines.map(through), ...polygons.map((points) => `${through(points)}Z`), ...round].join(
    "",
  );
}

function draw(mark: Mark, palette: Palette): SVGTemplateResult {
  if (isLabel(mark)) {
    const { role, text, at, size, ink, anchor = "middle", bold, italic } = mark;
    return svg`<text class=${role} x=${rounded(at[0])} y=${rounded(at[1])} font-size=${rounded(size)} fill=${palette(ink)} stroke="none"
      text-anchor=${anchor} font-weight=${bold ? "bold" : nothing} font-style=${italic ? "italic" : nothing}>${text}</text>`;
  }
  const { role, fill, stroke, width = nothing, dash } = mark;
  return svg`<path class=${role} d=${pathOf(mark)} fill=${fill ? palette(fill) : "none"}
    stroke=${stroke ? palette(stroke) : "none"} stroke-width=${width} stroke-dasharray=${dash?.join(" ") ?? nothing} />`;
}

export function groups({ groups }: Scene, on: Handlers = {}, palette = THEME): SVGTemplateResult[] {
  const click = ({ node, edge, fold }: Group) => {
    if (node) on.visit?.(node);
    if (edge) on.cut?.(edge);
    if (fold) on.unfold?.(fold);
  };
  return groups.map(
    (
      group,
    ) => svg`<g class=${group.role} data-id=${group.node ?? nothing} transform=${`translate(${group.at.map(rounded)})`}
      @click=${() => click(group)}>${group.marks.map((mark) => draw(mark, palette))}</g>`,
  );
}

/** Screen readers are given the same in words. The style sheet may scale it, by `--width`. */
export function drawing(scene: Scene, role: string, on?: Handlers): TemplateResult {
  const { width, height } = scene;
  return html`<svg class=${role} viewBox=${`0 0 ${width} ${height}`} aria-hidden="true"
    .style=${`--width:${width}px;--height:${height}px;--aspect:${width / height}`}>${groups(scene, on)}</svg>`;
}

/** A drawing at its own size, with controls laid over it, each centred on its point. */
export function withControls(
  scene: Scene,
  controls: [Point, Content][],
  on?: Handlers,
): TemplateResult {
  return html`<div class="overlaid">${drawing(scene, "drawing", on)}${controls.map(
    ([[x, y], control]) => html`<div .style=${`left:${x}px;top:${y}px`}>${control}</div>`,
  )}</div>`;
}
