/** The work behind Play: the computer's moves, and the figures of each. */

import {
  type Answered,
  find_best_move,
  type MoveScore,
  type Ply,
  type RoundState,
  reply,
  score_moves,
  stats,
} from "../engine";
import { addMove } from "../model/play";
import type { Game, Search } from "../model/state";
import { type BoardSubject, boardOptions, isSorted } from "../model/subject";
import { roundOf } from "./game";
import type { Jobs } from "./jobs";
import { Memo } from "./memo";
import type { Time, Tools, Work } from "./work";

/** Long enough to see your own mark land, and to outlast a double click. */
const PAUSE_MS = 500;

/** One of the computer's moves, and the search behind it. */
export interface ComputerMove {
  /** It differs from the answer's cell if a link gave the move. */
  played: number;
  answer: Answered;
  search: Search;
  minimaxNodes: number;
  time: Time;
}

export interface PlayResults {
  round: RoundState;
  computerMoves: ComputerMove[];
  /** The exact score of each free cell, while they are shown. */
  scores?: MoveScore[];
}

function subjectOf(game: Game, { before, player }: Omit<Ply, "cell">): BoardSubject {
  const { depth, scoring, cutoff, order } = game;
  return { kind: "board", text: before, player, depth, scoring, cutoff, order };
}

function studyMove(jobs: Jobs, game: Game, ply: Ply): () => ComputerMove {
  const { algorithm } = game;
  const subject = subjectOf(game, ply);
  const [prunes, options] = [algorithm === "alpha-beta", boardOptions(subject)];
  const answer = reply(ply.before, prunes, options);
  const minimax = find_best_move(ply.before, false, { ...options, order: "natural" });
  const time = isSorted(subject.order)
    ? () => null
    : jobs.timed(() => stats(ply.before, prunes, options));
  return () => ({
    played: ply.cell,
    answer,
    search: { subject, algorithm, step: "end" },
    minimaxNodes: minimax.stats.nodes,
    time: time(),
  });
}

export function playWork({ jobs, dispatch }: Tools): Work<PlayResults> {
  const rounds = new Memo<RoundState>();
  const pause = new Memo<number | undefined>((timer) => clearTimeout(timer));
  const scores = new Memo<MoveScore[]>();
  /** One for each move of the game. */
  const studies: Memo<() => ComputerMove>[] = [];

  function answerSoon(game: Game, { board, turn }: RoundState): number | undefined {
    if (!turn || turn === game.human) return undefined;
    const options = boardOptions(subjectOf(game, { before: board, player: turn }));
    const answer = () => reply(board, game.algorithm === "alpha-beta", options);
    return setTimeout(() => dispatch(addMove(answer().cell)), PAUSE_MS);
  }

  function computerMove(game: Game, ply: Ply, index: number): ComputerMove {
    const { algorithm, depth, scoring, cutoff, order } = game;
    const inputs = [ply.before, ply.player, ply.cell, algorithm, depth, scoring, cutoff, order];
    studies[index] ??= new Memo();
    return studies[index].get(inputs, () => studyMove(jobs, game, ply))();
  }

  return {
    follow({ play: { game, showScores } }) {
      const round = rounds.get([game], () => roundOf(game));
      const { board, turn, history } = round;
      pause.get([game], () => answerSoon(game, round));
      return {
        round,
        computerMoves: history.flatMap((ply, index) =>
          ply.player === game.human ? [] : computerMove(game, ply, index),
        ),
        scores:
          showScores && turn === game.human
            ? scores.get([board, turn], () => score_moves(board, { player: turn }))
            : undefined,
      };
    },
    stop: () => pause.clear(),
  };
}
