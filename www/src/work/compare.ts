/** The work behind Compare: a search and a time for each row, and the growth plot. */

import { attempt, type GrowthPoint } from "../engine/index.ts";
import { CHOICES } from "../model/settings.ts";
import { boardOptions, isForBoards, sizeOf } from "../model/subject.ts";
import { type Draft, draftReader } from "./editor.ts";
import type { Jobs, Pending } from "./jobs.ts";
import { type Ladder, startLadder } from "./ladder.ts";
import { Memo } from "./memo.ts";
import { type Found, isLargeTree, type Row, Rows, search } from "./rows.ts";
import type { Accepted, Reading, SubjectReader } from "./subject.ts";
import type { Thinking } from "./thinker.ts";
import type { Tools, Work } from "./work.ts";

/** On a larger board, ties are looked for only as long as this many nodes last. */
const TIE_NODES = 3_000_000;
const GROWTH_SEED = 1;

export interface AtDepth {
  depth: number;
  minimax: Found;
  alphaBeta: Found;
}

export interface Comparison {
  minimax: Row;
  alphaBeta: Row;
  byOrder: Row[];
  byDepth: AtDepth[];
  /** Only for a board. */
  ladder?: Ladder;
  /** The cells that tie for best. */
  ties: number[];
}

export interface CompareResults {
  reading: Reading;
  draft?: Draft;
  comparison?: Comparison;
  growth: GrowthPoint[];
  /** Whether the board needs a worker, and the host forbids one. */
  isBlocked: boolean;
}

/** A tree with estimates is searched to each depth that has them all. */
function startDepths(jobs: Jobs, subject: Accepted): Pending<AtDepth[]> {
  if (subject.kind !== "tree" || !subject.shape.has_estimates) return () => [];
  const at = (depth: number) => (): AtDepth => ({
    depth,
    minimax: search({ ...subject, depth }, false),
    alphaBeta: search({ ...subject, depth }, true),
  });
  const depths = Array.from({ length: subject.shape.height }, (_, index) => index + 1);
  return jobs.when(isLargeTree(subject), () =>
    depths.flatMap((depth) => attempt(at(depth))[0] ?? []),
  );
}

const isLargerBoard = (subject?: Accepted) => subject?.kind === "board" && sizeOf(subject.text) > 3;

function startComparison(tools: Tools, subject: Accepted): (goesOn: boolean) => Comparison {
  const rows = new Rows(tools, subject);
  const [minimax, alphaBeta] = [rows.start("minimax"), rows.start("alpha-beta")];
  // On a larger board each row is a long search, and the ladder tells the story.
  const orders = isLargerBoard(subject) ? [] : CHOICES.order;
  const byOrder = orders
    .filter((order) => subject.kind === "board" || !isForBoards(order))
    .map((order) => rows.start("alpha-beta", { order }));
  const byDepth = startDepths(tools.jobs, subject);
  const board = subject.kind === "board" ? subject : undefined;
  const ladder = board && startLadder(tools, rows, board);
  const options = board && { ...boardOptions(board), max_nodes: TIE_NODES };
  const scores = board && tools.thinker.about(board.text, "score_moves", options);
  return (goesOn) => {
    rows.askForCounts();
    // The quickest come first, so that no long search holds up a short one.
    const ties = scores?.()?.flatMap(({ cell, best }) => (best ? cell : [])) ?? [];
    return {
      ties,
      byDepth: byDepth() ?? [],
      ladder: ladder?.(goesOn),
      alphaBeta: alphaBeta(goesOn),
      minimax: minimax(goesOn),
      byOrder: byOrder.map((row) => row(goesOn)),
    };
  };
}

export function compareWork(tools: Tools, subjects: SubjectReader): Work<CompareResults> {
  const comparisons = new Memo<(goesOn: boolean) => Comparison>();
  const draftIn = draftReader();
  const growths = new Memo<Thinking<GrowthPoint[]>>();
  const growthOf = (branching: number) =>
    growths.get([branching], () => tools.thinker.aside("growth", branching, GROWTH_SEED)).ask()
      .result;

  return {
    follow(state) {
      // It is asked for first, so that it does not wait for a long search.
      const growth = state.shell.open.growth ? growthOf(state.compare.growthBranching) : undefined;
      const reading = subjects.read(state);
      const { accepted } = reading;
      const compare =
        accepted && comparisons.get([accepted], () => startComparison(tools, accepted));
      return {
        reading,
        draft: draftIn(state),
        comparison: compare?.(!state.compare.isStopped),
        growth: growth ?? [],
        isBlocked: isLargerBoard(accepted) && tools.thinker.isBlocked,
      };
    },
    stop() {},
  };
}
