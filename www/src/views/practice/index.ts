/** Practice: work a search by hand, and have it marked. */

import { html, type TemplateResult } from "lit-html";
import {
  check,
  chooseLevel,
  chooseSeed,
  hint,
  setRules,
  toggleSolution,
} from "../../model/practice";
import { type Level, nextSeed } from "../../model/settings";
import type { Context } from "../../ui/context";
import { button, type Choices, type Content, choices } from "../../ui/controls";
import { blame, errors } from "../../ui/messages";
import { CUTOFFS, cutoffChoice, optionsInForce } from "../../ui/options";
import type { PracticeResults, Solved, Verdict } from "../../work/practice";
import type { View } from "../view";
import { verdictText } from "./verdict";
import { worksheet } from "./worksheet";

const LEVELS: Level[] = [1, 2, 3];

/** Somebody's own tree has no level, unless it was refused and leaves nothing else to do. */
function settings({ t, state, dispatch }: Context, { solved }: PracticeResults): TemplateResult {
  const { exercise, cutoff, windows } = state.practice;
  const isOwn = exercise.tree !== undefined;
  const levels: Choices<Level> = LEVELS.map((level) => [level, t.levels[level]]);
  const levelChoice = choices(t.level, levels, isOwn ? undefined : exercise.level, (level) =>
    dispatch(chooseLevel(level)),
  );
  const questions: Choices<boolean> = [
    [false, t.values],
    [true, t.valuesAndWindows],
  ];
  return html`<div class="row actions">
    ${isOwn && solved ? "" : levelChoice}
    ${cutoffChoice(t, cutoff, (cutoff) => dispatch(setRules({ cutoff })))}
    ${choices(t.askFor, questions, windows, (windows) => dispatch(setRules({ windows })))}
  </div>`;
}

function otherExercises({ t, state, dispatch }: Context): Content {
  const { tree, seed } = state.practice.exercise;
  if (tree !== undefined) return "";
  return [
    button(t.previousExercise, () => dispatch(chooseSeed(seed - 1)), { off: seed === 0 }),
    button(t.nextExercise, () => dispatch(chooseSeed(nextSeed(seed)))),
  ];
}

function sheet(context: Context, solved: Solved, verdict?: Verdict): TemplateResult {
  const { t, state, dispatch } = context;
  const { exercise, cutoff, windows, showing } = state.practice;
  const { tree, level, seed } = exercise;
  const { root, order, levels, depth } = solved.subject;
  const hasChance = solved.picture.nodes.some(({ kind, moves }) => moves && kind === "chance");
  const title = tree === undefined ? `${t.exerciseNumber(`${level}-${seed}`)}. ` : "";
  return html`<p><b>${title}</b>${t.instructions(CUTOFFS[cutoff], order === "reverse")} ${hasChance ? t.chanceInstructions : ""} ${windows ? t.windowInstructions : ""}</p>
    ${optionsInForce(t, { root, order, levels, depth })}
    ${worksheet(context, solved.picture, verdict?.marks.mistakes[0])}
    <div class="row actions">
      ${button(t.check, () => dispatch(check), { kind: "primary" })}
      ${button(t.hint, () => dispatch(hint))}
      ${button(t.solution, () => dispatch(toggleSolution), { pressed: showing === "solution" })}
      ${otherExercises(context)} ${button(t.print, () => print())}
      <p part="status" role="status" class="grows">${verdict ? verdictText(context, solved, verdict) : ""}</p>
    </div>`;
}

function draw(context: Context, results: PracticeResults): TemplateResult {
  const { solved, refusal, verdict } = results;
  return html`<div class="practice">
    ${settings(context, results)} ${errors(context, refusal && blame(context.t, "tree", refusal))}
    ${solved ? sheet(context, solved, verdict) : ""}
  </div>`;
}

export const practiceView: View<PracticeResults> = { draw };
