/** Actions on exercises. Each exercise has a sheet of its own, which outlasts a look at another. */

import type { Answer, Path } from "../engine";
import type { Level } from "./settings";
import {
  type Action,
  type Exercise,
  moveOn,
  type Practice,
  type Sheet,
  type State,
  update,
} from "./state";
import type { TreeSubject } from "./subject";

export const MOST_SHEETS = 100;

/** Whether the two have the same nodes in the same places, so that answers carry over. */
function isSameExercise(one: Exercise, other: Exercise): boolean {
  if (one.tree !== other.tree || one.root !== other.root) return false;
  if (one.tree === undefined) return one.level === other.level && one.seed === other.seed;
  const names = ["branching", "order", "levels", "depth"] as const;
  return names.every((name) => one[name] === other[name]);
}

export function currentSheet({ exercise, sheets }: Practice): Sheet {
  const sheet = sheets.find((sheet) => isSameExercise(sheet.exercise, exercise));
  return sheet ?? { exercise, answers: {}, helped: false };
}

/** The exercise as something to search, given its tree as text. */
export function exerciseSubject({ exercise, cutoff }: Practice, source: string): TreeSubject {
  const { tree, branching, root, order, levels, depth } = exercise;
  // A generated exercise is made to prune in its natural order.
  const own = tree === undefined ? { order: "natural" as const } : { order, levels, depth };
  return { kind: "tree", source, branching, root, cutoff, ...own };
}

function withSheet(state: State, changes: Partial<Sheet>): State {
  const { practice } = state;
  const sheet = currentSheet(practice);
  const others = practice.sheets.filter((each) => each !== sheet);
  const sheets = [...others, { ...sheet, ...changes }].slice(-MOST_SHEETS);
  return update(moveOn(state), "practice", { sheets });
}

export function writeAnswer(node: Path, change: Partial<Answer>): Action {
  return (state) => {
    const { answers } = currentSheet(state.practice);
    const written = { ...answers, [node]: { ...answers[node], ...change } };
    return update(withSheet(state, { answers: written }), "practice", { showing: undefined });
  };
}

function changeExercise(changes: Partial<Exercise>): Action {
  return (state) => {
    const exercise = { ...state.practice.exercise, ...changes };
    return update(moveOn(state), "practice", { exercise, showing: undefined });
  };
}

export function chooseLevel(level: Level): Action {
  return changeExercise({ level, tree: undefined });
}

export function chooseSeed(seed: number): Action {
  return changeExercise({ seed });
}

/** A verdict was given under the old rules, and goes. The solution follows the new ones. */
export function setRules(rules: Partial<Pick<Practice, "cutoff" | "windows">>): Action {
  return (state) => {
    const showing = state.practice.showing === "solution" ? "solution" : undefined;
    return update(moveOn(state), "practice", { ...rules, showing });
  };
}

export const check: Action = (state) =>
  update(moveOn(state), "practice", { showing: "check", checks: state.practice.checks + 1 });

export const hint: Action = (state) =>
  update(withSheet(state, { helped: true }), "practice", { showing: "hint" });

export const toggleSolution: Action = (state) => {
  const showing = state.practice.showing === "solution" ? undefined : "solution";
  return update(withSheet(state, { helped: true }), "practice", { showing });
};
