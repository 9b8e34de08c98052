/** Tries a function that chooses moves on every position that it is written for. */

import type { Case, Verdict, WrongMove } from "../engine/index.ts";
import { TimedOut } from "../sandbox/frame.ts";
import type { Reply } from "../sandbox/protocol.ts";
import { decode } from "./boards.ts";
import { type Calling, caller, freeCells, SMALL } from "./calls.ts";
import type { Dialect } from "./dialect.ts";
import { moveIn } from "./moves.ts";
import { type Finding, findingOf, type Row } from "./report.ts";
import {
  BATCH,
  CALL_MS,
  judgeMoves,
  Lacking,
  lackIn,
  type Session,
  wrongMoves,
} from "./session.ts";

/** After this long, a function is reported as tried on so many positions. */
const ALLOWANCE_MS = 20_000;
const MOST_ENDLESS = 5;

export interface Tried {
  moves: (number | undefined)[];
  verdict?: Verdict;
}

/**
 * Gives each slice of replies to `take`, which returns how many positions are then done with.
 * Above the small boards, a repeated recursive call is answered from memory while `mayRemember`.
 */
export async function sweep(
  session: Session,
  {
    positions,
    call,
    mayRemember,
  }: { positions: Case[]; call: ReturnType<typeof caller>; mayRemember(): boolean },
  take: (from: number, replies: Reply[]) => number,
): Promise<void> {
  const end = performance.now() + ALLOWANCE_MS;
  try {
    for (let done = 0; done < positions.length && performance.now() < end;) {
      const calls = positions.slice(done, done + BATCH).map(call);
      const isSmall = calls[0]?.isSmall;
      const mode = !isSmall && mayRemember() ? "remember" : "plain";
      const alike = calls.filter((each) => each.isSmall === isSmall);
      const replies = await session.sandbox.ask(alike, mode, CALL_MS);
      const lack = lackIn(replies);
      if (lack) throw new Lacking(lack);
      done = take(done, replies);
    }
  } catch (error) {
    if (!(error instanceof TimedOut)) throw error;
  }
}

/** The board that a call left, if that is neither as it was nor with just the move made. */
function leftover(
  { encoding }: Dialect,
  { board }: Case,
  reply: Reply,
  move?: number,
): string | undefined {
  const after = decode(encoding, reply.board) ?? board;
  return [...after].some((mark, index) => mark !== board[index] && index + 1 !== move)
    ? after
    : undefined;
}

export async function tryMoves(
  session: Session,
  dialect: Dialect,
  calling: Calling,
  positions: Case[],
  row: Row,
  onProgress: () => void,
): Promise<Tried> {
  const [moves, wrong]: [Tried["moves"], WrongMove[]] = [[], []];
  const faults = new Map<number, Finding>();
  let [trustsMemory, endless] = [true, 0];

  function take(from: number, replies: Reply[]): number {
    for (const [offset, reply] of replies.entries()) {
      const position = positions[from + offset] as Case;
      const { board, player } = position;
      const move = moveIn(reply, dialect.move, dialect.encoding, board);
      const left = leftover(dialect, position, reply, move);
      if (reply.failure || left)
        faults.set(from + offset, { board, player, failure: reply.failure, left });
      endless += Number(reply.failure?.kind === "endless");
      moves.push(left ? undefined : move);
    }
    wrong.push(...wrongMoves(positions.slice(from), moves.slice(from)));
    const [first] = wrong;
    // Nobody is accused on an answer that memory had a part in, unless others were wrong without.
    if (trustsMemory && first && freeCells(first.board) > SMALL) {
      trustsMemory = false;
      moves.length = from;
      wrong.length = 0;
      faults.clear();
      return from;
    }
    const fault = faults.get(
      positions.findIndex(({ board, player }) => board === first?.board && player === first.player),
    );
    const kinds = [...faults.values()].filter(({ board }) => freeCells(board) <= SMALL);
    const cause = kinds.some(({ left }) => left)
      ? "board_changed"
      : kinds.some(({ failure }) => failure?.kind === "endless")
        ? "never_returns"
        : undefined;
    Object.assign(row, {
      tried: moves.length,
      wrong: wrong.length,
      cause,
      first: first && { ...findingOf(first), ...fault },
    });
    onProgress();
    return endless >= MOST_ENDLESS || (endless && replies.length === 1)
      ? positions.length
      : moves.length;
  }

  const call = caller(session.survey, dialect.encoding, calling);
  await sweep(session, { positions, call, mayRemember: () => trustsMemory && !faults.size }, take);
  return { moves, verdict: await judgeMoves(positions, moves) };
}
