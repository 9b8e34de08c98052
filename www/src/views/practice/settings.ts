/** What an exercise asks for, and the fields for a tree of one's own. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  changeExercise,
  chooseLevel,
  chooseOwnTree,
  isSetByAuthor,
  prunes,
  setRules,
} from "../../model/practice.ts";
import type { Level } from "../../model/settings.ts";
import type { Exercise } from "../../model/state.ts";
import type { Context } from "../../ui/context.ts";
import {
  button,
  type Choices,
  type Content,
  choices,
  labelled,
  numbers,
  select,
  valueIn,
} from "../../ui/controls.ts";
import { cutoffChoice, TURNS } from "../../ui/options.ts";
import { panelButton } from "../../ui/panels.ts";
import type { PracticeResults } from "../../work/practice.ts";

const LEVELS: Level[] = [1, 2, 3];

/** An author who named no level leaves it to the student, and so does one whose tree is refused. */
function levelChoice({ t, state, dispatch }: Context, { solved }: PracticeResults): Content {
  const { exercise, isLevelSet } = state.practice;
  const isOwn = exercise.tree !== undefined;
  if (isSetByAuthor(state) && solved && (isOwn || isLevelSet)) return "";
  const levels: Choices<Level | "own"> = [
    ...LEVELS.map((level) => [level, t.levels[level]] as const),
    ...(isSetByAuthor(state) ? [] : [["own", t.ownTree] as const]),
  ];
  return choices(t.level, levels, isOwn ? "own" : exercise.level, (level) =>
    dispatch(level === "own" ? chooseOwnTree : chooseLevel(level)),
  );
}

function questionChoices({ t, state, dispatch }: Context): Content {
  const { exercise, cutoff, windows } = state.practice;
  const questions: Choices<boolean> = [
    [false, t.values],
    [true, t.valuesAndWindows],
  ];
  const rules = [
    cutoffChoice(t, cutoff, (cutoff) => dispatch(setRules({ cutoff }))),
    choices(t.askFor, questions, windows, (windows) => dispatch(setRules({ windows }))),
  ];
  return [
    select(t.exerciseKind, labelled(t.exerciseKinds), exercise.kind, (kind) =>
      dispatch(changeExercise({ kind })),
    ),
    prunes(state.practice) ? rules : "",
  ];
}

function ownTreeFields(context: Context, { solved, refusal }: PracticeResults): Content {
  const { t, state, dispatch } = context;
  const { tree, root, branching, levels } = state.practice.exercise;
  if (tree === undefined) return "";
  const change = (changes: Partial<Exercise>) => dispatch(changeExercise(changes));
  const isGrouped = solved?.isGrouped || refusal?.code === "leaf_count";
  return html`<div class="row actions">
    <label class="field grows"><span>${t.treeText}</span>
      <textarea rows=${tree.split("\n", 5).length} spellcheck="false" autocapitalize="off"
        aria-invalid=${refusal !== undefined} .value=${live(tree)}
        @input=${(event: Event) => change({ tree: valueIn(event), depth: undefined })}></textarea></label>
    ${isGrouped ? select(t.branching, numbers(2, 10, branching), branching, (branching) => change({ branching })) : ""}
    ${levels ? button(t.takeTurns, () => change({ levels: undefined })) : choices(t.rootTurn, labelled(TURNS), root, (root) => change({ root }))}
    ${panelButton(context, "editor", t.editPicture)}
  </div>`;
}

export function settings(context: Context, results: PracticeResults): TemplateResult {
  const isOpen = !isSetByAuthor(context.state);
  return html`<div class="row actions">${levelChoice(context, results)} ${isOpen ? questionChoices(context) : ""}</div>
    ${isOpen ? ownTreeFields(context, results) : ""}`;
}
