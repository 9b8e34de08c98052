/** Explore: any search, one step at a time. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../../engine";
import { caption, currentNode } from "../../figure/caption";
import { setFigure } from "../../model/figure";
import type { Stage } from "../../model/state";
import { setAlgorithm, setOptions, shownSearch } from "../../model/study";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { button, type Content, figures } from "../../ui/controls";
import { algorithmChoice, CUTOFFS, optionsInForce } from "../../ui/options";
import { disclosure, glossary } from "../../ui/panels";
import { type ExploreResults, MOST_RECORDED } from "../../work/explore";
import { editor } from "../editor";
import { exportPanel } from "../export";
import { remedies, sourceFields } from "../source";
import type { View } from "../view";
import { followSearch, paneTools, treePane } from "./pane";
import { type Features, pseudocode } from "./pseudocode";
import { reportCard } from "./report";
import { controls, transport } from "./transport";

/** The cell that the root has settled on so far. */
const chosenCell = ({ cast, choice }: Picture) => cast.find(({ id }) => id === choice)?.number;

/** The pseudocode and the figures so far. */
function aside(t: Text, picture: Picture, features: Features): TemplateResult {
  const { rule, remembers } = features;
  const { kind, alpha, beta, best, stats, hits } = picture.step;
  const window: [string, string][] = [
    ["α", t.value(alpha)],
    ["β", t.value(beta)],
  ];
  return html`${pseudocode(t, features, kind, currentNode(picture))}
    ${figures([...(rule ? window : []), [t.bestSoFar, best === undefined ? "–" : t.value(best)]])}
    ${figures([
      [t.nodes, t.count(stats.nodes)],
      [t.leaves, t.count(stats.leaves)],
      [t.pruned, t.count(stats.pruned)],
      ...(remembers ? [[t.hits, t.count(hits)] as [string, string]] : []),
    ])}`;
}

function tooLarge({ t, navigate }: Context, depth: number): TemplateResult {
  return html`<div class="card"><p role="status">${t.tooLargeToRecord(t.count(MOST_RECORDED), depth)}</p>
    ${button(t.exploreDepth(depth), () => navigate(setOptions({ depth })), { kind: "primary" })}</div>`;
}

function stage(context: Context, results: ExploreResults): Content {
  const { t, state } = context;
  const { reading, picture, answer, report, depthThatFits, figure } = results;
  const { accepted, refusal } = reading;
  if (!accepted) return "";
  if (depthThatFits) return [optionsInForce(t, accepted), tooLarge(context, depthThatFits)];
  if (!picture) return html`<div class="stage"><div part="tree">…</div></div>`;
  const rule = shownSearch(state).algorithm === "minimax" ? undefined : CUTOFFS[accepted.cutoff];
  const hasChance = accepted.kind === "tree" && accepted.shape.has_chance;
  const remembers = accepted.kind === "board" && accepted.memory !== "none";
  const sentence = caption(t, picture, accepted.kind === "board" ? accepted : undefined);
  const offer = {
    shown: picture,
    stages: ["question", "step", "solution"] satisfies Stage[],
    chooseStage: (stage: Stage) => setFigure({ stage }),
    caption: sentence,
  };
  const isOutdated = refusal !== undefined;
  const passedOver =
    !isOutdated &&
    answer &&
    answer.cell !== answer.search.move &&
    answer.search.move === chosenCell(picture);
  return html`${isOutdated ? "" : optionsInForce(t, accepted)}
    <div class="stage">
      <div class="pane">
        ${treePane(context, picture, isOutdated)} ${transport(context, picture, isOutdated)}
        <p part="caption" aria-live="polite">${isOutdated ? t.outdated : sentence}</p>
        ${passedOver ? html`<p class="quiet">${t.brokeTie(answer.search.move, answer.cell, answer.fate === "win")}</p>` : ""}
        ${paneTools(context, hasChance, isOutdated)}
      </div>
      <div class="aside" ?inert=${isOutdated}>${report ? reportCard(context, report) : ""} ${aside(t, picture, { rule, hasChance, remembers })}</div>
    </div>
    ${figure && !isOutdated ? exportPanel(context, figure, offer) : ""}`;
}

function draw(context: Context, results: ExploreResults): TemplateResult {
  const { t, state, dispatch } = context;
  const algorithm = algorithmChoice(t, shownSearch(state).algorithm, (chosen) =>
    dispatch(setAlgorithm(chosen)),
  );
  const guide = html`<ul>${t.readingGuide.map((line) => html`<li>${line}</li>`)}</ul>`;
  return html`<div class="explore">
    ${sourceFields(context, results.reading, { extra: algorithm })} ${remedies(context, results.reading)} ${results.draft ? editor(context, results.draft) : stage(context, results)}
    ${disclosure(context, "guide", t.howToRead, guide)} ${glossary(context)}
  </div>`;
}

export const exploreView: View<ExploreResults> = {
  draw,
  key(context, { reading, picture }, code) {
    if (!picture || reading.refusal) return false;
    const control = controls(context, picture).find(({ key }) => key === code);
    if (control?.action) context.dispatch(control.action);
    return control !== undefined;
  },
  scroll({ context, results }, before) {
    const hasMoved =
      results.picture !== before?.results.picture ||
      context.state.explore !== before?.context.state.explore;
    if (hasMoved) followSearch(context);
  },
};
