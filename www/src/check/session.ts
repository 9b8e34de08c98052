/** Asks one program many questions, within its allowance of time. */

import { type Case, cases, check_answers, type Verdict } from "../engine";
import type { Call, Mode, Reply, Survey } from "../sandbox/protocol";
import type { Sandbox } from "../sandbox/sandbox";

export interface Session {
  sandbox: Sandbox;
  survey: Survey;
}

/** The most calls in one request, and how long one may take. */
export const [BATCH, CALL_MS] = [500, 20_000];

let known: Case[] | undefined;

/** Every position of every game, whoever starts, the fullest first. */
export function allCases(): Case[] {
  known ??= cases();
  return known;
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

export function judgeMoves(positions: Case[], moves: (number | undefined)[]): Verdict {
  return check_answers(
    moves
      .map((move, index) => `${positions[index]?.board} ${positions[index]?.player} ${move ?? ""}`)
      .join("\n"),
  );
}
