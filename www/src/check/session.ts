/** Asks one program many questions, within its allowance of time. */

import { callAside } from "../engine/background.ts";
import { type Case, type Verdict, type WrongMove, wrong_moves } from "../engine/index.ts";
import type { Call, Failure, Mode, Reply, Survey } from "../sandbox/protocol.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

export interface Session {
  sandbox: Sandbox;
  survey: Survey;
  /** Every position of every game, whoever starts, the fullest first. */
  cases: Case[];
}

/** The program needs a module that the sandbox lacks, which is no fault of its own. */
export class Lacking extends Error {
  readonly failure;

  constructor(failure: Failure) {
    super();
    this.failure = failure;
  }
}

export const lackIn = (replies: Reply[]) =>
  replies.find(({ failure }) => failure?.kind === "missing")?.failure;

/** The most calls in one request, and how long one may take. */
export const [BATCH, CALL_MS] = [500, 20_000];

let known: Promise<Case[]> | undefined;

export function allCases(): Promise<Case[]> {
  known ??= callAside("cases");
  return known;
}

export async function startSession(sandbox: Sandbox): Promise<Session> {
  const cases = allCases();
  return { sandbox, survey: await sandbox.load(), cases: await cases };
}

/** Whether the sandbox had to be ended. A loop that it stopped itself has a message. */
export const hasHung = ({ failure }: Reply) => failure?.kind === "endless" && !failure.message;

export async function askAll(
  { sandbox }: Session,
  calls: Call[],
  mode: Mode = "plain",
): Promise<Reply[]> {
  const replies: Reply[] = [];
  while (replies.length < calls.length) {
    replies.push(
      ...(await sandbox.ask(calls.slice(replies.length, replies.length + BATCH), mode, CALL_MS)),
    );
    // Each call that hangs costs a new sandbox, so the rest are not waited for.
    const last = replies.at(-1) ?? {};
    if (hasHung(last)) return calls.map((_, index) => replies[index] ?? last);
  }
  return replies;
}

/** About `count` of `items`, evenly spread. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, index) => index % step === 0);
}

type Moves = (number | undefined)[];

const linesOf = (positions: (Case | undefined)[], moves: Moves) =>
  moves
    .map((move, index) => `${positions[index]?.board} ${positions[index]?.player} ${move ?? ""}`)
    .join("\n");

export function wrongMoves(positions: (Case | undefined)[], moves: Moves): WrongMove[] {
  return wrong_moves(linesOf(positions, moves));
}

/** With the causes, which take too long to find on the page. */
export async function judgeMoves(positions: Case[], moves: Moves): Promise<Verdict | undefined> {
  return moves.length ? callAside("check_answers", linesOf(positions, moves)) : undefined;
}
