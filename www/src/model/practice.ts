/** Actions on exercises. Each exercise has a sheet of its own, which outlasts a look at another. */

import type { Answer, Path } from "../engine/index.ts";
import type { Level } from "./settings.ts";
import { offeredViews, showView } from "./shell.ts";
import {
  type Action,
  type Exercise,
  moveOn,
  type Practice,
  type Search,
  type Sheet,
  type State,
  update,
} from "./state.ts";
import { visit } from "./study.ts";
import { HANDOUT_TREE, type TreeSubject } from "./subject.ts";

export const MOST_SHEETS = 100;

/** Whether the two have the same nodes in the same places, whatever is asked about them. */
function isSameTree(one: Exercise, other: Exercise): boolean {
  if (one.tree !== other.tree || one.root !== other.root) return false;
  if ((one.kind === "chance") !== (other.kind === "chance")) return false;
  if (one.tree === undefined) return one.level === other.level && one.seed === other.seed;
  const names = ["branching", "order", "levels", "depth"] as const;
  return names.every((name) => one[name] === other[name]);
}

export function currentSheet({ exercise, sheets }: Practice): Sheet {
  const sheet = sheets.find(
    (each) => each.exercise.kind === exercise.kind && isSameTree(each.exercise, exercise),
  );
  return sheet ?? { exercise, answers: {}, helped: false };
}

/** Help with one kind of exercise gives away the answers to another on the same tree. */
export function wasHelped({ exercise, sheets }: Practice): boolean {
  return sheets.some((each) => each.helped && isSameTree(each.exercise, exercise));
}

export const prunes = ({ exercise }: Practice) => exercise.kind === "alpha-beta";
export const asksForWindows = (practice: Practice) => practice.windows && prunes(practice);

/** Where Practice is the only view, its author has decided what it asks for. */
export const isSetByAuthor = (state: State) => offeredViews(state).length === 1;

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

/** Opens `exercise` with none of its answers in view. */
export function withExercise(state: State, exercise: Exercise): State {
  const own = exercise.tree === undefined ? state.practice.own : exercise;
  const whole = update(state, "figure", { top: "/" });
  return update(whole, "practice", { exercise, own, showing: undefined, stage: "question" });
}

export function changeExercise(changes: Partial<Exercise>): Action {
  return (state) => withExercise(moveOn(state), { ...state.practice.exercise, ...changes });
}

export function chooseLevel(level: Level): Action {
  return (state) => {
    const { tree, root } = state.practice.exercise;
    return changeExercise({ level, tree: undefined, root: tree === undefined ? root : "max" })(
      state,
    );
  };
}

/** Makes `subject`, whose source is text, the exercise. */
export function setOwnTree({ source, branching, root, order, levels, depth }: TreeSubject): Action {
  return changeExercise({
    tree: typeof source === "string" ? source : undefined,
    branching,
    root,
    order,
    levels,
    depth,
  });
}

/** The user's last tree, or else the handout's to start from. */
export const chooseOwnTree: Action = (state) => {
  const { own, exercise } = state.practice;
  return (own ? changeExercise({ ...own, kind: exercise.kind }) : setOwnTree(HANDOUT_TREE))(state);
};

/** Opens Practice on a tree from another view. */
export function practise(subject: TreeSubject, kind: Exercise["kind"]): Action {
  const steps = [
    showView("practice"),
    setOwnTree(subject),
    changeExercise({ kind }),
    setRules({ cutoff: subject.cutoff }),
  ];
  return (state) => steps.reduce((before, step) => step(before), state);
}

/** A verdict was given under the old rules, and goes. The solution follows the new ones. */
export function setRules(rules: Partial<Pick<Practice, "cutoff" | "windows">>): Action {
  return (state) => {
    const showing = state.practice.showing === "solution" ? "solution" : undefined;
    return update(moveOn(state), "practice", { ...rules, showing });
  };
}

export function setVariants(variants: string): Action {
  return (state) => update(state, "practice", { variants });
}

export const check: Action = (state) =>
  update(moveOn(state), "practice", { showing: "check", checks: state.practice.checks + 1 });

// Each of the rest shows an answer, or the way to one.

export const noteHelp: Action = (state) => withSheet(state, { helped: true });

export const hint: Action = (state) => update(noteHelp(state), "practice", { showing: "hint" });

export const toggleSolution: Action = (state) => {
  const showing = state.practice.showing === "solution" ? undefined : "solution";
  return update(noteHelp(state), "practice", { showing });
};

export function seeStep(search: Search): Action {
  return (state) => visit(search)(noteHelp(state));
}

export function chooseStage(stage: Practice["stage"]): Action {
  return (state) => update(stage === "solution" ? noteHelp(state) : state, "practice", { stage });
}
