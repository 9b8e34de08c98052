/** Settings that only the engine can judge. One that it refuses is reported, and the rest apply. */

import { attempt, ParsedTree, type TreeOptions } from "../engine";
import type { Name } from "../model/settings";
import { type Refusal, type State, update } from "../model/state";
import { roundOf } from "./game";
import { parseTree } from "./subject";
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

function refusalOfOrder(order: string): Refusal | undefined {
  return attempt(() => ParsedTree.read("0 0", { order } as TreeOptions).free())[1];
}

function vetTreeOrder(state: State): State {
  const { tree } = state.study;
  const error = refusalOfOrder(tree.order);
  if (!error) return state;
  return update(reject(state, "order", error), "study", { tree: { ...tree, order: "natural" } });
}

function vetTreeDepth(state: State): State {
  const { tree } = state.study;
  if (tree.depth === undefined) return state;
  const [, error] = attempt(() => parseTree(tree).parsed.free());
  if (error?.code !== "shallow_depth") return state;
  return update(reject(state, "depth", error), "study", { tree: { ...tree, depth: undefined } });
}

function vetExerciseOrder(state: State): State {
  const { exercise } = state.practice;
  const error = exercise.tree !== undefined && refusalOfOrder(exercise.order);
  if (!error) return state;
  const natural = { ...exercise, order: "natural" as const };
  return update(reject(state, "order", error), "practice", { exercise: natural });
}

/** What was given is remembered as it was accepted. */
function rememberTree(state: State): State {
  const { tree, given } = state.study;
  if (given.tree?.source !== tree.source) return state;
  return update(state, "study", { given: { ...given, tree } });
}

/** Run on every state that comes from outside: a link, attributes or storage. */
export function vet(state: State): State {
  const steps = [vetBoard, vetMoves, vetTreeOrder, vetTreeDepth, vetExerciseOrder, rememberTree];
  return steps.reduce((vetted, step) => step(vetted), state);
}
