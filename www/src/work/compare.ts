/** The work behind Compare: a search and a time for each row, and the growth plot. */

import {
  attempt,
  find_best_move,
  type GrowthPoint,
  type Order,
  type Stats,
  score_moves,
  stats,
} from "../engine";
import { type Algorithm, CHOICES } from "../model/settings";
import { boardOptions, isSorted, treeOptions } from "../model/subject";
import { type Draft, draftReader } from "./editor";
import { growthWork } from "./growth";
import type { Jobs, Pending } from "./jobs";
import { Memo } from "./memo";
import type { Accepted, Reading, SubjectReader } from "./subject";
import type { Time, Tools, Work } from "./work";

/** A tree with more nodes than this is searched between drawings. */
const SMALL_TREE = 2000;

interface Found {
  /** Its number, with its own name if it has one. A chance root has none. */
  move?: string;
  score: number;
  stats: Stats;
}

/** One row of a table. `found` is missing until its search has run. */
export interface Row {
  algorithm: Algorithm;
  order: Order;
  found?: Found;
  time: Time;
}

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
  /** The cells that tie for best. */
  ties: number[];
}

export interface CompareResults {
  reading: Reading;
  draft?: Draft;
  comparison?: Comparison;
  growth: GrowthPoint[];
}

function search(subject: Accepted, prunes: boolean): Found {
  if (subject.kind === "board") {
    const { move, score, stats } = find_best_move(subject.text, prunes, boardOptions(subject));
    return { move: `${move}`, score, stats };
  }
  const { move, value: score, stats } = subject.parsed.solve(prunes, treeOptions(subject));
  if (move === null) return { score, stats };
  const name = subject.parsed.move_name(move);
  return { move: name === `B${move}` ? `${move}` : `${move}: ${name}`, score, stats };
}

const isLarge = (subject: Accepted) => subject.kind === "tree" && subject.shape.nodes >= SMALL_TREE;

/** A tree with estimates is searched to each depth that has them all. */
function startDepths(jobs: Jobs, subject: Accepted): Pending<AtDepth[]> {
  if (subject.kind !== "tree" || !subject.shape.has_estimates) return () => [];
  const at = (depth: number) => (): AtDepth => ({
    depth,
    minimax: search({ ...subject, depth }, false),
    alphaBeta: search({ ...subject, depth }, true),
  });
  const depths = Array.from({ length: subject.shape.height }, (_, index) => index + 1);
  return jobs.when(isLarge(subject), () => depths.flatMap((depth) => attempt(at(depth))[0] ?? []));
}

function startRow(jobs: Jobs, accepted: Accepted, algorithm: Algorithm, order: Order) {
  const subject = { ...accepted, order };
  const prunes = algorithm === "alpha-beta";
  const measure = () =>
    subject.kind === "board"
      ? stats(subject.text, prunes, boardOptions(subject))
      : subject.parsed.stats(prunes, treeOptions(subject));
  const isSlow = subject.kind === "board" ? isSorted(order) : isLarge(subject);
  const found = jobs.when(isSlow, () => search(subject, prunes));
  const time = isSorted(order) ? () => null : jobs.timed(measure);
  return { found, row: (): Row => ({ algorithm, order, found: found(), time: time() }) };
}

function startComparison(jobs: Jobs, subject: Accepted): () => Comparison {
  const minimax = startRow(jobs, subject, "minimax", subject.order);
  const alphaBeta = startRow(jobs, subject, "alpha-beta", subject.order);
  const byOrder = CHOICES.order
    .filter((order) => subject.kind === "board" || order !== "centre")
    .map((order) =>
      order === subject.order ? alphaBeta : startRow(jobs, subject, "alpha-beta", order),
    );
  const byDepth = startDepths(jobs, subject);
  const scores = subject.kind === "board" ? score_moves(subject.text, boardOptions(subject)) : [];
  const ties = scores.filter((move) => move.best).map((move) => move.cell);
  return () => {
    // Asking for every count first puts them ahead of the times in the queue.
    for (const { found } of [minimax, alphaBeta, ...byOrder]) found();
    return {
      byDepth: byDepth() ?? [],
      minimax: minimax.row(),
      alphaBeta: alphaBeta.row(),
      byOrder: byOrder.map(({ row }) => row()),
      ties,
    };
  };
}

export function compareWork(tools: Tools, subjects: SubjectReader): Work<CompareResults> {
  const { jobs } = tools;
  const comparisons = new Memo<() => Comparison>();
  const draftIn = draftReader();
  const growth = growthWork(tools);

  return {
    follow(state, width) {
      const reading = subjects.read(state);
      const { accepted } = reading;
      const compare =
        accepted && comparisons.get([accepted], () => startComparison(jobs, accepted));
      return {
        reading,
        draft: draftIn(state),
        comparison: compare?.(),
        growth: growth.follow(state, width),
      };
    },
    stop: growth.stop,
  };
}
