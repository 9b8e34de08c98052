/** What the engine makes of a game, and the actions that must ask it first. */

import { attempt, type RoundState, read_cell, refusalOf, replay } from "../engine/index.ts";
import { addMove, queueMove, refuseMove, typeMove } from "../model/play.ts";
import { type Action, type Game, moveOn } from "../model/state.ts";
import { emptyBoard, type Position } from "../model/subject.ts";

/** A game as the engine takes it: its first board, its rules, and its moves. */
export function recordOf({
  board,
  size,
  line,
  player,
  first,
  moves,
}: Game): Parameters<typeof replay> {
  return [board ?? emptyBoard(size), { line, player: player ?? first }, moves];
}

export function roundOf(game: Game): RoundState {
  return replay(...recordOf(game));
}

/** The game in progress, or its last position that had a move. */
export function positionOf(game: Game): Position {
  const { board, turn, history } = roundOf(game);
  const last = turn ? undefined : history.at(-1);
  return { board: last?.before ?? board, player: last?.player ?? turn, line: game.line };
}

/** Plays the human's move if it is legal, and otherwise says why not. */
function tryMove(cell: () => number): Action {
  return (state) => {
    const { game } = state.play;
    const [played, error] = attempt(() => {
      const number = cell();
      roundOf({ ...game, moves: [...game.moves, number] });
      return number;
    });
    return error ? refuseMove(refusalOf(error))(state) : addMove(played)(moveOn(state));
  };
}

/** Out of turn, the second half of a double click is passed over, and any other gets a word. */
export function playCell(cell: number): Action {
  return (state) => {
    const { game } = state.play;
    const { turn } = roundOf(game);
    if (turn === game.human) return tryMove(() => cell)(state);
    return turn && cell !== game.moves.at(-1) ? refuseMove("wait")(state) : state;
  };
}

/** Keys can be pressed faster than the computer pauses, so one of them is kept. */
export function playKey(cell: number): Action {
  return (state) => {
    const { game, queued } = state.play;
    const { turn } = roundOf(game);
    const waits = turn && turn !== game.human && !queued && cell !== game.moves.at(-1);
    return (waits ? queueMove : playCell)(cell)(state);
  };
}

/** The computer's move, and then any that was waiting for it. */
export function answerWith(cell: number): Action {
  return (state) => {
    const [{ queued }, answered] = [state.play, addMove(cell)(state)];
    return queued ? playCell(queued)(answered) : answered;
  };
}

export const playTyped: Action = (state) => {
  const { game, typed } = state.play;
  const { turn, size } = roundOf(game);
  if (turn && turn !== game.human) return refuseMove("wait")(state);
  const next = tryMove(() => read_cell(typed, size))(state);
  return next.play.refusal ? next : typeMove("")(next);
};
