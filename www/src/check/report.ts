/** What checking a program finds. It fills in as the check goes on. */

import {
  type CallReport,
  type Case,
  type Cause,
  type Mark,
  type Rule,
  score_moves,
  type Verdict,
  type WrongMove,
} from "../engine/index.ts";
import type { Failure, Language } from "../sandbox/protocol.ts";
import type { Dialect } from "./dialect.ts";

/** The smallest board on which a function went wrong. */
export interface Finding {
  board: string;
  player: Mark;
  /** What the program gave: a move, a value, the board that it left, or a failure. */
  move?: number | null;
  said?: string;
  left?: string;
  failure?: Failure;
  /** The right moves, or the truth as the rule has it. */
  best?: number[];
  truth?: string;
  /** What the right moves lead to, and the chosen one if it is legal. */
  outcomes?: { best: Outcome; chosen?: Outcome };
  is_over?: boolean;
}

type Outcome = "win" | "draw" | "loss";

export function findingOf(wrong: WrongMove): Finding {
  const scores = score_moves(wrong.board, { player: wrong.player });
  const outcomeOf = (cell?: number | null) => {
    const score = scores.find((each) => each.cell === cell)?.score;
    return score === undefined ? undefined : score > 0 ? "win" : score < 0 ? "loss" : "draw";
  };
  return {
    ...wrong,
    outcomes: { best: outcomeOf(wrong.best[0]) ?? "draw", chosen: outcomeOf(wrong.move) },
  };
}

/** One function, and how it did. */
export interface Row {
  name: string;
  line?: number;
  rule?: Rule | "move" | "print";
  state: "missing" | "waiting" | "running" | "unclear" | "done";
  tried: number;
  total: number;
  wrong: number;
  first?: Finding;
  /** For the function that finds the winner. */
  missedLines?: boolean[];
  /** A mistake that this row alone points to. */
  cause?: Cause;
}

/** Why a program could not be judged. */
export type Obstacle =
  | {
      why:
        | "noPython"
        | "forbidden"
        | "stopped"
        | "neverLoads"
        | "otherLanguage"
        | "tooLarge"
        | "unreadable"
        | "noFunction"
        | "unsure";
    }
  | { why: "failure" | "noWay"; failure?: Failure };

export interface Report {
  language?: Language;
  stage: "waiting" | "starting" | "checking" | "done";
  obstacle?: Obstacle;
  dialect?: Dialect;
  /** What the student can fill in, if the way to call the program is in doubt. */
  adapter?: string;
  rows: Row[];
  /** The handout's test cases, with the move that was chosen. */
  tests: { position: Case; move?: number; isRight: boolean }[];
  verdict?: Verdict;
  causes: Cause[];
  calls?: CallReport & { position?: Case; name: string };
}

export const WAITING: Report = { stage: "waiting", rows: [], tests: [], causes: [] };

/** The `detail` of a `minimax-lab-check` event, and a row of the class's table. */
export function summaryOf(file: string, { rows, causes, obstacle }: Report) {
  const sum = (count: (row: Row) => number) => rows.reduce((sum, row) => sum + count(row), 0);
  const choseMoves = rows.some(
    ({ rule, tried, state }) => rule === "move" && tried && state !== "unclear",
  );
  const wrong = sum((row) => row.wrong);
  return {
    file,
    passed: choseMoves && !wrong && !obstacle,
    tried: sum((row) => row.tried),
    wrong,
    causes,
  };
}
