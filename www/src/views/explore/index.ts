/** Explore: any search, one step at a time. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../../engine/index.ts";
import { caption, currentNode } from "../../figure/caption.ts";
import { setFigure } from "../../model/figure.ts";
import type { Stage } from "../../model/state.ts";
import { setAlgorithm, setOptions, shownSearch } from "../../model/study.ts";
import type { Text } from "../../text/index.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import { button, type Content, figures } from "../../ui/controls.ts";
import { algorithmChoice, CUTOFFS, optionsInForce } from "../../ui/options.ts";
import { meanings, revealOpened } from "../../ui/panels.ts";
import type { ExploreResults, Moment } from "../../work/explore.ts";
import type { TooLarge } from "../../work/record.ts";
import type { Accepted, Reading } from "../../work/subject.ts";
import { editor } from "../editor/index.ts";
import { exportPanel } from "../export.ts";
import { remedies, sourceFields } from "../source/index.ts";
import type { View } from "../view.ts";
import { followSearch, treePane } from "./pane.ts";
import { type Features, pseudocode } from "./pseudocode.ts";
import { reportCard } from "./report.ts";
import { paneTools } from "./tools.ts";
import { controls, transport } from "./transport.ts";

/** The cell that the root has settled on so far. */
const chosenCell = ({ cast, choice }: Picture) => cast.find(({ id }) => id === choice)?.number;

function featuresOf({ state }: Context, subject: Accepted): Features {
  return {
    rule: shownSearch(state).algorithm === "minimax" ? undefined : CUTOFFS[subject.cutoff],
    hasChance: subject.kind === "tree" && subject.shape.has_chance,
    remembers: subject.kind === "board" && subject.memory !== "none",
  };
}

function figuresSoFar(t: Text, { step }: Picture, { rule, remembers }: Features): TemplateResult {
  const { alpha, beta, best, stats, hits } = step;
  const when = (isShown: unknown, name: string, value: string): [string, string][] =>
    isShown ? [[name, value]] : [];
  return figures([
    ...when(rule, "α", t.value(alpha)),
    ...when(rule, "β", t.value(beta)),
    [t.bestSoFar, best === undefined ? "–" : t.value(best)],
    [t.nodes, t.count(stats.nodes)],
    [t.leaves, t.count(stats.leaves)],
    [t.pruned, t.count(stats.pruned)],
    ...when(remembers, t.hits, t.count(hits)),
  ]);
}

function offerDepth({ t, navigate }: Context, { mostNodes, depthThatFits: depth }: TooLarge) {
  return html`<div class="card"><p role="status">${t.tooLargeToRecord(t.count(mostNodes), depth)}</p>
    ${button(t.exploreDepth(depth), () => navigate(setOptions({ depth })), { kind: "primary" })}</div>`;
}

const captionOf = (t: Text, picture: Picture, subject: Accepted) =>
  caption(t, picture, subject.kind === "board" ? subject : undefined);

/** Says so, if Play would break a tie the other way. */
function tieNote(t: Text, { picture, answer }: Moment): Content {
  if (!answer || answer.cell === answer.search.move || answer.search.move !== chosenCell(picture))
    return "";
  return html`<p class="quiet">${t.brokeTie(answer.search.move, answer.cell, answer.fate === "win")}</p>`;
}

function stage(context: Context, subject: Accepted, moment: Moment, reading: Reading): Content {
  const isOutdated = reading.refusal !== undefined;
  const { t, state } = context;
  const { picture, report } = moment;
  const features = featuresOf(context, subject);
  const { code } = state.explore;
  return html`<div class=${code ? "stage with-code" : "stage"}>
    <div class="pane">
      ${treePane(context, moment, isOutdated)} ${transport(context, picture, isOutdated)}
      <p part="caption" aria-live="polite">${isOutdated ? t.outdated : captionOf(t, picture, subject)}</p>
      ${isOutdated ? "" : tieNote(t, moment)}
    </div>
    <div class="aside" ?inert=${isOutdated}>
      ${figuresSoFar(t, picture, features)} ${report ? reportCard(context, report) : ""}
      ${code ? pseudocode(t.pseudocode, features, picture.step.kind, currentNode(picture)) : ""}
    </div>
    ${paneTools(context, moment, reading)}
  </div>`;
}

/** What Export and Help open. */
function panels(
  context: Context,
  { reading: { accepted, refusal }, moment }: ExploreResults,
): Content {
  const { t, state } = context;
  if (!accepted || !moment || refusal) return "";
  const { picture, figure } = moment;
  const offer = {
    shown: picture,
    stages: ["question", "step", "solution"] satisfies Stage[],
    chooseStage: (stage: Stage) => setFigure({ stage }),
    caption: captionOf(t, picture, accepted),
  };
  const guide = html`<div class="card guide"><ul>${t.readingGuide.map((line) => html`<li>${line}</li>`)}</ul>${meanings(t)}</div>`;
  return [figure ? exportPanel(context, figure, offer) : "", state.shell.open.guide ? guide : ""];
}

function subjectView(
  context: Context,
  { reading, draft, moment, tooLarge }: ExploreResults,
): Content {
  const { accepted, refusal } = reading;
  if (draft) return editor(context, draft);
  if (!accepted) return "";
  const waiting = html`<div class="stage"><div class="pane"><div part="tree">…</div></div></div>`;
  const shown = moment ? stage(context, accepted, moment, reading) : waiting;
  return [
    refusal ? "" : optionsInForce(context.t, accepted),
    tooLarge ? offerDepth(context, tooLarge) : shown,
  ];
}

function draw(context: Context, results: ExploreResults): TemplateResult {
  const { t, state, dispatch } = context;
  const extra = algorithmChoice(t, shownSearch(state).algorithm, (chosen) =>
    dispatch(setAlgorithm(chosen)),
  );
  const { isPresenting } = state.explore;
  const source = isPresenting
    ? ""
    : [sourceFields(context, results.reading, { extra }), remedies(context, results.reading)];
  // On a phone the search comes first, so that its caption and buttons are on the first screen.
  const isSourceLast = isNarrow(context) && !results.draft;
  return html`<div class="explore">${isSourceLast ? "" : source} ${subjectView(context, results)}</div>
    ${isPresenting ? "" : panels(context, results)} ${isSourceLast ? source : ""}`;
}

export const exploreView: View<ExploreResults> = {
  draw,
  key(context, { reading, moment }, code) {
    if (!moment || reading.refusal) return false;
    const control = controls(context, moment.picture).find(({ key }) => key === code);
    if (control?.action) context.dispatch(control.action);
    return control !== undefined;
  },
  scroll({ context, results: { moment } }, before) {
    const hasMoved =
      moment?.picture !== before?.results.moment?.picture ||
      context.state.explore !== before?.context.state.explore;
    // It needs the layout, which the browser makes for the next frame in any case.
    if (moment && hasMoved) requestAnimationFrame(() => followSearch(context, moment.picture));
    revealOpened(context, before?.context, { export: ".export", guide: ".guide" });
  },
};
