/** Practice: work a search by hand, and have it marked. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  changeExercise,
  check,
  chooseStage,
  hint,
  setVariants,
  toggleSolution,
} from "../../model/practice.ts";
import { nextSeed } from "../../model/settings.ts";
import type { Stage } from "../../model/state.ts";
import { candidateList } from "../../ui/candidates.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import { button, type Content, valueIn } from "../../ui/controls.ts";
import { blame, errors } from "../../ui/messages.ts";
import { optionsInForce } from "../../ui/options.ts";
import { panelButton, revealOpened } from "../../ui/panels.ts";
import type { Solved } from "../../work/exercise.ts";
import type { PracticeResults } from "../../work/practice.ts";
import { editor } from "../editor/index.ts";
import { exportPanel } from "../export.ts";
import type { View } from "../view.ts";
import { instructions } from "./instructions.ts";
import { MOST_VARIANTS, printClassSet, printSheet, readVariants, stageSheet } from "./paper.ts";
import { settings } from "./settings.ts";
import { verdictText } from "./verdict.ts";
import { worksheet } from "./worksheet.ts";

function helps({ t, state, dispatch }: Context): Content {
  const { solution, showing } = state.practice;
  if (!solution) return "";
  return [
    button(t.hint, () => dispatch(hint)),
    button(t.solution, () => dispatch(toggleSolution), { pressed: showing === "solution" }),
  ];
}

function otherExercises({ t, state, dispatch }: Context): Content {
  const { seed } = state.practice.exercise;
  return [
    button(t.previousExercise, () => dispatch(changeExercise({ seed: seed - 1 })), {
      off: seed === 0,
    }),
    button(t.nextExercise, () => dispatch(changeExercise({ seed: nextSeed(seed) }))),
  ];
}

function classSet(context: Context): TemplateResult {
  const { t, state, dispatch } = context;
  const { variants } = state.practice;
  const count = readVariants(variants);
  return html`<div class="card row class-set">
    <label class="field"><span>${t.variants}</span><input size="5" inputmode="numeric" aria-invalid=${!count}
      .value=${live(variants)} @input=${(event: Event) => dispatch(setVariants(valueIn(event)))}></label>
    ${button(t.printSet, () => count && printClassSet(context, count), { off: !count, kind: "primary" })}
    <span class="quiet grows" aria-live="polite">${count ? t.classSetNote : t.variantsRange(MOST_VARIANTS)}</span>
  </div>`;
}

function sheet(
  context: Context,
  solved: Solved,
  { verdict, figure }: PracticeResults,
): TemplateResult {
  const { t, state, dispatch } = context;
  const { practice } = state;
  const { tree, level, seed } = practice.exercise;
  const { root, order, levels, depth } = solved.subject;
  const isGenerated = tree === undefined;
  const offersSet = isGenerated && practice.solution;
  const offer = {
    shown: solved.picture,
    stages: (practice.solution ? ["question", "solution"] : ["question"]) satisfies Stage[],
    chooseStage: (stage: Stage) => chooseStage(stage === "solution" ? stage : "question"),
  };
  return html`<p><b>${isGenerated ? `${t.exerciseNumber(`${level}-${seed}`)}. ` : ""}</b>${instructions(t, practice, solved, "screen")}</p>
    ${optionsInForce(t, { root, order, levels, depth })}
    ${worksheet(context, solved.picture, verdict?.wrong?.mistake)}
    <p part="status" role="status">${verdict ? verdictText(context, solved, verdict) : ""}</p>
    <div class="row actions">
      ${button(t.check, () => dispatch(check), { kind: "primary" })} ${helps(context)}
      ${isGenerated ? otherExercises(context) : ""} <span class="spacer"></span>
      ${button(t.print, () => printSheet(context, solved))}
      ${offersSet ? panelButton(context, "classSet", t.classSet) : ""} ${panelButton(context, "export", t.export)}
    </div>
    ${offersSet && state.shell.open.classSet ? classSet(context) : ""}
    ${figure ? exportPanel(context, figure, offer) : ""}`;
}

function draw(context: Context, results: PracticeResults): TemplateResult {
  const { t, navigate } = context;
  const { solved, refusal, candidates, draft } = results;
  const controls = [
    settings(context, results),
    errors(context, refusal && blame(t, "tree", refusal)),
    candidateList(t, candidates, (tree) => navigate(changeExercise({ tree, branching: 2 }))),
  ];
  const work = draft ? editor(context, draft) : solved && sheet(context, solved, results);
  // On a phone, a generated exercise comes first. A tree of one's own may be being typed.
  const isWorkFirst = isNarrow(context) && context.state.practice.exercise.tree === undefined;
  return html`<div class="practice">${isWorkFirst ? "" : controls} ${work} ${isWorkFirst ? controls : ""}</div>`;
}

export const practiceView: View<PracticeResults> = {
  draw,
  beforePrint: (context, { solved }) => solved && stageSheet(context, solved),
  /** A new verdict comes into view, with the node that it points at. */
  scroll({ context }, before) {
    const { state, find } = context;
    revealOpened(context, before?.context, { export: ".export", classSet: ".class-set" });
    const [now, then] = [state.practice, before?.context.state.practice];
    if (!then || !now.showing || (now.showing === then.showing && now.checks === then.checks))
      return;
    for (const selector of ["[part=status]", ".setter"]) {
      find(selector)?.scrollIntoView({ block: "nearest", inline: "center" });
    }
  },
};
