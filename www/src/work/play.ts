/** The work behind Play: the computer's moves, and the figures of each. */

import {
  type Answered,
  find_best_move,
  type LosingMove,
  type Ply,
  type Rating,
  type RoundState,
  stats,
  type Weighed,
} from "../engine/index.ts";
import { opponentOf } from "../model/play.ts";
import type { Game, Search } from "../model/state.ts";
import { boardOptions, isSorted, sizeOf, techniquesFor } from "../model/subject.ts";
import { answerWith, recordOf, roundOf } from "./game.ts";
import type { Pending } from "./jobs.ts";
import { Memo } from "./memo.ts";
import type { AcceptedBoard } from "./subject.ts";
import type { Time, Tools, Work } from "./work.ts";

/** Long enough to see your own mark land, and to outlast a double click. */
const PAUSE_MS = 500;

/** One of the computer's moves. The rest is missing until its search has run. */
export interface ComputerMove {
  /** It differs from the answer's cell if a link gave the move. */
  played: number;
  answer?: Answered;
  search?: Search;
  /** Only on 3×3, where Minimax can be run to compare. */
  minimaxNodes?: number;
  time: Time;
}

export interface PlayResults {
  round: RoundState;
  computerMoves: ComputerMove[];
  /** The moves that the computer weighed for its latest. */
  weighed?: Weighed[];
  /** What each free cell is worth, while that is shown. */
  ratings?: Rating[];
  /** After the human has lost. */
  lost?: LosingMove;
  /** Whether the board needs a worker, and the host forbids one. */
  isBlocked: boolean;
}

/** The search with which the computer answers on the board `before`. */
function subjectOf(game: Game, { before, player }: Omit<Ply, "cell">): AcceptedBoard {
  return { kind: "board", text: before, player, ...opponentOf(game, sizeOf(before)) };
}

interface Study {
  answer: Pending<Answered>;
  weighed: Pending<Weighed[]>;
  figures(): Omit<ComputerMove, "played">;
}

function startStudy({ jobs, thinker }: Tools, subject: AcceptedBoard, { algorithm }: Game): Study {
  const { text } = subject;
  const [prunes, options] = [algorithm === "alpha-beta", boardOptions(subject)];
  const isSmall = sizeOf(text) === 3;
  const answer = thinker.about(text, "reply", prunes, options);
  const plain = { ...options, ...techniquesFor(3) };
  const minimaxNodes = isSmall ? find_best_move(text, false, plain).stats.nodes : undefined;

  /** On a larger board the computer deepens, and what is shown is the last depth that it finished. */
  const depthOf = (found: Answered) => (isSmall ? subject.depth : found.depth);

  function startTiming(depth?: number): () => Time {
    if (isSorted(subject.order)) return () => null;
    if (isSmall) return jobs.timed(() => stats(text, prunes, options));
    const timed = thinker.about(text, "timed_search", prunes, { ...options, depth });
    return () => timed()?.time_ms;
  }

  let time: (() => Time) | undefined;
  let weighed: Pending<Weighed[]> | undefined;
  return {
    answer,
    weighed() {
      const found = answer();
      weighed ??=
        found && thinker.about(text, "weigh", prunes, { ...options, depth: depthOf(found) });
      return weighed?.();
    },
    figures() {
      const found = answer();
      if (!found) return { time: undefined };
      const depth = depthOf(found);
      time ??= startTiming(depth);
      const search: Search = { subject: { ...subject, depth }, algorithm, step: "end" };
      return { answer: found, search, minimaxNodes, time: time() };
    },
  };
}

export function playWork(tools: Tools): Work<PlayResults> {
  const { thinker, dispatch, redraw } = tools;
  const rounds = new Memo<RoundState>();
  const pauses = new Memo<{ timer: number; isOver: boolean }>(({ timer }) => clearTimeout(timer));
  const ratings = new Memo<Pending<Rating[]>>();
  const losses = new Memo<Pending<LosingMove>>();
  /** One for each move of the game. */
  const studies: Memo<Study>[] = [];

  function studyOf(game: Game, ply: Omit<Ply, "cell">, index: number): Study {
    const subject = subjectOf(game, ply);
    studies[index] ??= new Memo();
    const inputs = [JSON.stringify(subject), game.algorithm];
    return studies[index].get(inputs, () => startStudy(tools, subject, game));
  }

  /** The computer thinks during the pause, and moves when both are over. */
  function answerSoon(game: Game, { board, turn, history }: RoundState): void {
    if (!turn || turn === game.human) {
      pauses.clear();
      return;
    }
    const study = studyOf(game, { before: board, player: turn }, history.length);
    const answer = study.answer();
    study.weighed(); // so that it is ready with the move
    const pause = pauses.get([game], () => ({
      isOver: false,
      timer: setTimeout(() => {
        pause.isOver = true;
        redraw();
      }, PAUSE_MS),
    }));
    if (!answer || !pause.isOver) return;
    clearTimeout(pause.timer);
    pause.timer = setTimeout(() => dispatch(answerWith(answer.cell)));
  }

  return {
    follow({ play: { game, showScores } }) {
      const round = rounds.get([game], () => roundOf(game));
      const { board, size, line, turn, winner, history } = round;
      const [start, rules, moves] = recordOf(game);
      const rate = () => thinker.about(board, "rate_moves", { line, player: turn });
      const blame = () => thinker.about(history[0]?.before ?? start, "losing_move", rules, moves);
      // What is asked for first is worked out first.
      answerSoon(game, round);
      const rated =
        showScores && turn === game.human ? ratings.get([board, line, turn], rate)() : undefined;
      const lost = winner && winner !== game.human ? losses.get([game], blame)() : undefined;
      const latestFirst = [...history.entries()]
        .reverse()
        .filter(([, ply]) => ply.player !== game.human);
      const [latest] = latestFirst;
      const weighed = latest && studyOf(game, latest[1], latest[0]).weighed();
      const computerMoves = latestFirst
        .map(([index, ply]) => ({ played: ply.cell, ...studyOf(game, ply, index).figures() }))
        .reverse();
      return {
        round,
        computerMoves,
        weighed,
        ratings: rated,
        lost,
        isBlocked: size > 3 && thinker.isBlocked,
      };
    },
    stop: () => pauses.clear(),
  };
}
