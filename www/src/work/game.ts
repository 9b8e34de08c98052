/** What the engine makes of a game, and the actions that must ask it first. */

import { attempt, type RoundState, read_cell, refusalOf, replay } from "../engine";
import { addMove, refuseMove, typeMove } from "../model/play";
import { type Action, type Game, moveOn } from "../model/state";
import { emptyBoard, type Position } from "../model/subject";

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

/** Out of turn it does nothing, so that a double click is harmless. */
export function playCell(cell: number): Action {
  return (state) => {
    const { game } = state.play;
    return roundOf(game).turn === game.human ? tryMove(() => cell)(state) : state;
  };
}

export const playTyped: Action = (state) => {
  const { game, typed } = state.play;
  const { turn, size } = roundOf(game);
  if (turn && turn !== game.human) return refuseMove("wait")(state);
  const next = tryMove(() => read_cell(typed, size))(state);
  return next.play.refusal ? next : typeMove("")(next);
};
