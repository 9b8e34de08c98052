/** The rows of Compare's tables: one search each, with its time. */

import { find_best_move, type Move, type Stats, stats } from "../engine/index.ts";
import type { Algorithm } from "../model/settings.ts";
import { boardOptions, isSorted, type Options, sizeOf, treeOptions } from "../model/subject.ts";
import type { Pending } from "./jobs.ts";
import type { Accepted, AcceptedBoard } from "./subject.ts";
import type { Time, Tools } from "./work.ts";

/** A tree with more nodes than this is searched between drawings. */
const SMALL_TREE = 2000;
/** A search that nobody stops is given up after this many nodes, or about a minute. */
const MOST_NODES = 10_000_000_000;
/** Sorting moves by value shows no progress, so it is given up sooner. */
const MOST_SORTED_NODES = 20_000_000;

const SHORT_MS = 20;

export interface Found {
  /** Its number, with its own name if it has one. A chance root has none. */
  move?: string;
  score: number;
  stats: Stats;
}

export interface Row {
  algorithm: Algorithm;
  /** How its search differs from the subject's. */
  options: Options;
  /** Missing until the search is over. */
  found?: Found;
  time: Time;
  /** Until then, on a larger board. */
  unfinished?: { state: "waiting" | "running" | "stopped"; nodes: number; ms?: number };
}

/** Gives a row as it stands. Unless the comparison `goesOn`, a long search is left where it is. */
export type RowSource = (goesOn: boolean) => Row;

export const isLargeTree = (subject: Accepted) =>
  subject.kind === "tree" && subject.shape.nodes >= SMALL_TREE;

/** Whether a 3×3 search is the tuned one, which is over within a few milliseconds. */
const isPlain = ({ order, memory, heuristic }: AcceptedBoard) =>
  !isSorted(order) && order !== "promising" && memory === "none" && heuristic === "none";

const onBoard = ({ move, score, stats }: Move): Found => ({ move: `${move}`, score, stats });

export function search(subject: Accepted, prunes: boolean): Found {
  if (subject.kind === "board") {
    return onBoard(find_best_move(subject.text, prunes, boardOptions(subject)));
  }
  const { move, value: score, stats } = subject.parsed.solve(prunes, treeOptions(subject));
  if (move === null) return { score, stats };
  const name = subject.parsed.move_name(move);
  return { move: name === `B${move}` ? `${move}` : `${move}: ${name}`, score, stats };
}

type Result = Pick<Row, "found" | "time" | "unfinished">;

/** The rows of one subject. A search that stands in two tables is run and timed once. */
export class Rows {
  readonly #results = new Map<string, (goesOn: boolean) => Result>();
  readonly #times = new Map<string, number>();
  readonly #counts: Pending<Found>[] = [];
  readonly #tools;
  readonly #subject;

  constructor(tools: Tools, subject: Accepted) {
    this.#tools = tools;
    this.#subject = subject;
  }

  start(algorithm: Algorithm, options: Options = {}): RowSource {
    const [subject, prunes] = [{ ...this.#subject, ...options }, algorithm === "alpha-beta"];
    const key = [algorithm, subject.order, subject.memory].join();
    const isLong = subject.kind === "board" && sizeOf(subject.text) > 3;
    const result =
      this.#results.get(key) ??
      (isLong ? this.#startLong(subject, prunes) : this.#startShort(subject, prunes));
    this.#results.set(key, result);
    const technique = [subject.order === "promising", subject.memory];
    return (goesOn) => ({ algorithm, options, ...this.#withSharedTime(result(goesOn), technique) });
  }

  /** Searches that do the same work can differ in time only by noise, so they all show the first's. */
  #withSharedTime(result: Result, technique: unknown[]): Result {
    const { found, time } = result;
    if (!found || !time) return result;
    const work = [...technique, found.stats.nodes, found.stats.leaves].join();
    if (!this.#times.has(work)) this.#times.set(work, time);
    return { found, time: this.#times.get(work) };
  }

  /** Puts every count ahead of the times in the queue. */
  askForCounts(): void {
    for (const count of this.#counts) count();
  }

  #startShort(subject: Accepted, prunes: boolean): () => Result {
    const { jobs } = this.#tools;
    const measure = () =>
      subject.kind === "board"
        ? stats(subject.text, prunes, boardOptions(subject))
        : subject.parsed.stats(prunes, treeOptions(subject));
    const isSlow = subject.kind === "board" ? !isPlain(subject) : isLargeTree(subject);
    const found = jobs.when(isSlow, () => search(subject, prunes));
    const time = isSorted(subject.order) ? () => null : jobs.timed(measure);
    this.#counts.push(found);
    return () => ({ found: found(), time: time() });
  }

  #startLong(subject: AcceptedBoard, prunes: boolean): (goesOn: boolean) => Result {
    const sorts = isSorted(subject.order);
    const options = { ...boardOptions(subject), max_nodes: sorts ? MOST_SORTED_NODES : MOST_NODES };
    const run = () => this.#tools.thinker.think(subject.text, "timed_search", prunes, options);
    const [first, second] = [run(), run()];
    return (goesOn) => {
      const { result, isOver, nodes = 0, ms } = goesOn ? first.ask() : first.thought;
      if (result) {
        // A short search may be over before the browser has optimised its code, so it runs again.
        const again = sorts || result.time_ms > SHORT_MS ? result : second.ask().result;
        const time = sorts ? null : again && Math.min(result.time_ms, again.time_ms);
        return { found: onBoard(result.found), time };
      }
      const state = isOver || !goesOn ? "stopped" : nodes ? "running" : "waiting";
      return { time: undefined, unfinished: { state, nodes, ms } };
    };
  }
}
