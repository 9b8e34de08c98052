/** Settings that only the engine can judge. One that it refuses is reported, and the rest apply. */

import type { Refusal } from "../engine/index.ts";
import { attempt, type ErrorCode, read_board, refusalOf } from "../engine/index.ts";
import { exerciseSubject } from "../model/practice.ts";
import type { Name } from "../model/settings.ts";
import { type Rejected, type State, update } from "../model/state.ts";
import { HANDOUT_TREE, isForBoards, onPosition, type TreeSubject } from "../model/subject.ts";
import { positionOf, roundOf } from "./game.ts";
import { acceptTree } from "./subject.ts";

function reject(state: State, name: Name, error: Refusal): State {
  const others = state.rejected.filter((each) => each.name !== name);
  return { ...state, rejected: [...others, { why: "refused", name, refusal: refusalOf(error) }] };
}

function vetBoard(state: State): State {
  const { game } = state.play;
  const [round, error] = attempt(() => roundOf({ ...game, moves: [] }));
  if (error) {
    const name = error.code === "bad_line" ? "line" : game.board ? "board" : "size";
    const without = { ...game, [name]: undefined };
    return vetBoard(update(reject(state, name, error), "play", { game: without }));
  }
  if (round.size === (game.size ?? round.size)) return state;
  const mismatch: Rejected = {
    why: "value",
    name: "size",
    value: `${game.size}`,
    expected: `${round.size}`,
  };
  const sized = update(state, "play", { game: { ...game, size: round.size } });
  return { ...sized, rejected: [...state.rejected, mismatch] };
}

function vetMoves(state: State): State {
  const { game } = state.play;
  const areDigits = roundOf({ ...game, moves: [] }).size === 3;
  const moves = areDigits ? [...game.moves.join("")].map(Number) : game.moves;
  const [, error] = attempt(() => roundOf({ ...game, moves }));
  if (error) return update(reject(state, "moves", error), "play", { game: { ...game, moves: [] } });
  return moves.length === game.moves.length
    ? state
    : update(state, "play", { game: { ...game, moves } });
}

function vetLine(state: State): State {
  const { board } = state.study;
  const { text, line } = onPosition(board, positionOf(state.play.game));
  const [, error] = attempt(() => read_board(text, { line }));
  if (error?.code !== "bad_line") return state;
  return update(reject(state, "line", error), "study", { board: { ...board, line: undefined } });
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
  if (!isForBoards(tree.order) && tree.depth === undefined && tree.levels === undefined)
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
  const steps = [vetBoard, vetMoves, vetLine, vetStudy, vetExercise, rememberTree];
  return steps.reduce((vetted, step) => step(vetted), state);
}
