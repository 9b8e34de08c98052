/** Records a search for Explore, between drawings if it is slow, unless it is too large. */

import { attempt, find_best_move, Recording } from "../engine/index.ts";
import {
  type BoardSubject,
  boardOptions,
  EMPTY_BOARD,
  isSorted,
  sizeOf,
  treeOptions,
} from "../model/subject.ts";
import type { Jobs } from "./jobs.ts";
import type { Accepted, AcceptedBoard } from "./subject.ts";

/** Minimax on more nodes than this is recorded between drawings. */
export const LARGE_TREE = 300_000;

export interface TooLarge {
  mostNodes: number;
  depthThatFits: number;
}

export interface Recorder {
  /** Nothing until it is known which of the two it is. */
  outcome(): Recording | TooLarge | undefined;
  free(): void;
}

/** As many as take about the same time. The plain search has room for Minimax on the empty 3×3. */
export function mostNodesFor({ memory, order }: BoardSubject): number {
  return memory !== "none" || order === "promising" || isSorted(order) ? 200_000 : 600_000;
}

/** A job that counts the search, and if that is too large, one more depth each time that it is run. */
function sizeUp(subject: AcceptedBoard, prunes: boolean): () => number | TooLarge | undefined {
  const mostNodes = mostNodesFor(subject);
  const nodesTo = (depth?: number) => {
    const options = { ...boardOptions(subject), depth, max_nodes: mostNodes };
    return attempt(() => find_best_move(subject.text, prunes, options))[0]?.stats.nodes;
  };
  let depthThatFits = 0;
  return () => {
    const nodes = depthThatFits ? undefined : nodesTo(subject.depth);
    if (nodes) return nodes;
    const isLast = depthThatFits + 1 >= (subject.depth ?? subject.text.length);
    if (depthThatFits && (isLast || !nodesTo(depthThatFits + 1)))
      return { mostNodes, depthThatFits };
    depthThatFits++;
    return undefined;
  };
}

export function startRecording(jobs: Jobs, subject: Accepted, prunes: boolean): Recorder {
  const isBoard = subject.kind === "board";
  const isLarger = isBoard && sizeOf(subject.text) > 3;
  const isFull = isBoard ? subject.text === EMPTY_BOARD : subject.shape.nodes > LARGE_TREE;
  const isSlow = isLarger || (isFull && !prunes);
  const isEveryNode = isBoard && isSlow && subject.memory === "none";
  const everyNode = () =>
    isEveryNode ? find_best_move(EMPTY_BOARD, false, { depth: subject.depth }).stats.nodes : 0;
  /** The nodes to take memory for, or 0 if they are few. */
  const size = isLarger ? jobs.later(sizeUp(subject, prunes)) : jobs.when(false, everyNode);
  let made: Recording | undefined;
  const recording = jobs.when(isSlow, () => {
    made = isBoard
      ? Recording.of_board(subject.text, prunes, boardOptions(subject), size() as number)
      : Recording.of_tree(subject.parsed, prunes, treeOptions(subject));
    return made;
  });
  return {
    outcome() {
      const found = size();
      return typeof found === "number" ? recording() : found;
    },
    free: () => made?.free(),
  };
}
