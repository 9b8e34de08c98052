/** The work behind Compare: a search and a time for each row, and the two extras. */

import {
  type CountOptions,
  type CountReport,
  find_best_move,
  type GrowthPoint,
  type Order,
  report_count,
  type Stats,
  score_moves,
  stats,
} from "../engine";
import { readCount } from "../model/compare";
import { type Algorithm, CHOICES } from "../model/settings";
import type { Compare } from "../model/state";
import { boardOptions, isSorted, treeOptions } from "../model/subject";
import { growthWork } from "./growth";
import type { Jobs, Pending } from "./jobs";
import { Memo } from "./memo";
import type { Accepted, Reading, SubjectReader } from "./subject";
import type { Time, Tools, Work } from "./work";

/** A tree with more nodes than this is searched between drawings. */
const SMALL_TREE = 2000;

interface Found {
  move: number;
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

export interface Comparison {
  minimax: Row;
  alphaBeta: Row;
  byOrder: Row[];
  /** The cells that tie for best. */
  ties: number[];
}

export interface CompareResults {
  reading: Reading;
  comparison?: Comparison;
  countReport?: CountReport;
  growth: GrowthPoint[];
}

function startRow(jobs: Jobs, accepted: Accepted, algorithm: Algorithm, order: Order) {
  const subject = { ...accepted, order };
  const prunes = algorithm === "alpha-beta";
  const search = (): Found => {
    if (subject.kind === "board")
      return find_best_move(subject.text, prunes, boardOptions(subject));
    const { move, value, stats } = subject.parsed.solve(prunes, treeOptions(subject));
    return { move, score: value, stats };
  };
  const measure = () =>
    subject.kind === "board"
      ? stats(subject.text, prunes, boardOptions(subject))
      : subject.parsed.stats(prunes, treeOptions(subject));
  const isSlow = subject.kind === "board" ? isSorted(order) : subject.shape.nodes >= SMALL_TREE;
  const found = jobs.when(isSlow, search);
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
  const scores = subject.kind === "board" ? score_moves(subject.text, boardOptions(subject)) : [];
  const ties = scores.filter((move) => move.best).map((move) => move.cell);
  return () => {
    // Asking for every count first puts them ahead of the times in the queue.
    for (const { found } of [minimax, alphaBeta, ...byOrder]) found();
    return {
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
  const reports = new Memo<Pending<CountReport>>();
  const growth = growthWork(tools);

  /** A number that was typed under the wrong heading is looked for under the other. */
  function matchCount(subject: Accepted | undefined, { count: typed, counted }: Compare) {
    const count = readCount(typed);
    if (subject?.kind !== "board" || count === undefined) return undefined;
    const { text, depth, player } = subject;
    const under = (counted?: CountOptions["counted"]) =>
      report_count(text, count, { counted, depth, player });
    const job = () => {
      const report = under(counted);
      return report.matches.length ? report : under();
    };
    return reports.get([subject, count, counted], () => jobs.later(job))();
  }

  return {
    follow(state, width) {
      const reading = subjects.read(state);
      const { accepted } = reading;
      const compare =
        accepted && comparisons.get([accepted], () => startComparison(jobs, accepted));
      return {
        reading,
        comparison: compare?.(),
        countReport: state.shell.open.count ? matchCount(accepted, state.compare) : undefined,
        growth: growth.follow(state, width),
      };
    },
    stop: growth.stop,
  };
}
