/** The engine's calls that can take long, and what passes to and from the worker that runs them. */

import {
  cases,
  check_answers,
  deepen,
  growth,
  losing_move,
  rate_moves,
  reply,
  report_count,
  score_moves,
  timed_search,
  weigh,
} from "../../../build/engine.js";
import { attempt, type Refusal, refusalOf } from "./refusal.ts";

const CALLS = {
  cases,
  check_answers,
  deepen,
  growth,
  losing_move,
  rate_moves,
  reply,
  report_count,
  score_moves,
  timed_search,
  weigh,
};

export type Calls = typeof CALLS;

export interface Call {
  name: keyof Calls;
  args: unknown[];
}

/** How a call stands. Until it is over, `nodes` and `ms` say how far it has come, if it can tell. */
export interface Thought<Result> {
  isOver?: boolean;
  result?: Result;
  refusal?: Refusal;
  nodes?: number;
  ms?: number;
}

export function run({ name, args }: Call, progress?: (nodes: number) => void): Thought<unknown> {
  const call = CALLS[name] as (...args: unknown[]) => unknown;
  const [result, error] = attempt(() => call(...args, progress));
  return { isOver: true, result, refusal: error && refusalOf(error) };
}
