/** Settings that only the engine can judge. One that it refuses is reported, and the rest apply. */

import { attempt, type ErrorCode } from "../engine";
import { exerciseSubject } from "../model/practice";
import type { Name } from "../model/settings";
import { type Refusal, type State, update } from "../model/state";
import { HANDOUT_TREE, type TreeSubject } from "../model/subject";
import { roundOf } from "./game";
import { acceptTree } from "./subject";
import { refusalOf } from "./work";

function reject(state: State, name: Name, error: Refusal): State {
  const others = state.rejected.filter((each) => each.name !== name);
  return { ...state, rejected: [...others, { why: "refused", name, refusal: refusalOf(error) }] };
}

function vetBoard(state: State): State {
  const { game } = state.play;
  const [, error] = attempt(() => roundOf({ ...game, moves: [] }));
  if (!error) return state;
  return update(reject(state, "board", error), "play", { game: { ...game, board: undefined } });
}

function vetMoves(state: State): State {
  const { game } = state.play;
  const [, error] = attempt(() => roundOf(game));
  if (!error) return state;
  return update(reject(state, "moves", error), "play", { game: { ...game, moves: [] } });
}

/** The option that each refusal is about. Any other is about the tree itself. */
const CULPRITS: Partial<Record<ErrorCode, "order" | "depth" | "levels">> = {
  boards_only: "order",
  shallow_depth: "depth",
  bad_levels: "levels",
};

type TreeChanges = Partial<Pick<TreeSubject, "order" | "depth" | "levels">>;

/** Drops the options that do not suit `tree`, one at a time. `change` puts a default back. */
function vetTree(
  state: State,
  tree: TreeSubject,
  change: (state: State, to: TreeChanges) => State,
): State {
  if (tree.order !== "centre" && tree.depth === undefined && tree.levels === undefined)
    return state;
  const [, error] = attempt(() => acceptTree(tree).parsed.free());
  const name = error && CULPRITS[error.code];
  if (!name) return state;
  const usual = { [name]: HANDOUT_TREE[name] };
  return vetTree(change(reject(state, name, error), usual), { ...tree, ...usual }, change);
}

function vetStudy(state: State): State {
  return vetTree(state, state.study.tree, (state, to) =>
    update(state, "study", { tree: { ...state.study.tree, ...to } }),
  );
}

function vetExercise(state: State): State {
  const { tree } = state.practice.exercise;
  if (tree === undefined) return state;
  return vetTree(state, exerciseSubject(state.practice, tree), (state, to) =>
    update(state, "practice", { exercise: { ...state.practice.exercise, ...to } }),
  );
}

/** What was given is remembered as it was accepted. */
function rememberTree(state: State): State {
  const { tree, given } = state.study;
  if (given.tree?.source !== tree.source) return state;
  return update(state, "study", { given: { ...given, tree } });
}

/** Run on every state that comes from outside: a link, attributes or storage. */
export function vet(state: State): State {
  const steps = [vetBoard, vetMoves, vetStudy, vetExercise, rememberTree];
  return steps.reduce((vetted, step) => step(vetted), state);
}
