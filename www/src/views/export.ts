/** Export, in Explore and Practice: a choice of figure, its preview, and each format. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../engine/index.ts";
import { fullName } from "../figure/caption.ts";
import { figureOf } from "../figure/export/figure.ts";
import { plainSvg } from "../figure/export/svg.ts";
import { setFigure } from "../model/figure.ts";
import type { Action, Stage } from "../model/state.ts";
import type { Context } from "../ui/context.ts";
import { type Choices, choices, select } from "../ui/controls.ts";
import { saveControls } from "../ui/saving.ts";
import type { Figure } from "../work/figure.ts";

interface Offer {
  /** The picture on screen, whose inner nodes can each be the top of a figure. */
  shown: Picture;
  stages: Stage[];
  chooseStage(stage: Stage): Action;
  caption?: string;
}

export function exportPanel(
  context: Context,
  { picture, stage }: Figure,
  offer: Offer,
): TemplateResult {
  const { t, dispatch } = context;
  const stages = offer.stages.map((each) => [each, t.figureStages[each]] as const);
  const inner = [...picture.nodes.slice(0, 1), ...offer.shown.nodes].filter(
    (node) => node.moves && node.level,
  );
  const tops: Choices<string> = [
    ...new Map([
      ["/", t.wholeTree],
      ...inner.map((node): [string, string] => [node.id, t.below(fullName(t, node))]),
    ]),
  ];
  const top = tops.find(([id]) => id === context.state.figure.top)?.[0] ?? "/";
  // A caption about a node that is not in the figure would only confuse.
  const scene = figureOf(t, picture, stage, picture.step.node.startsWith(top) ? offer.caption : "");
  const part = picture.nodes[0]?.level ? `-${picture.nodes[0].name}` : "";
  return html`<div class="card export" role="group" aria-label=${t.export}>
    <div class="row">
      ${choices(t.figure, stages, stage, (chosen) => dispatch(offer.chooseStage(chosen)))}
      ${select(t.part, tops, top, (top) => dispatch(setFigure({ top })))}
      ${saveControls(context, `minimax-${stage}${part}`, scene)}
    </div>
    ${picture.whole ? "" : html`<p class="quiet">${t.exportIsFolded}</p>`}
    <div class="preview" role="img" aria-label=${t.figureStages[stage]}>${plainSvg(scene)}</div>
  </div>`;
}
