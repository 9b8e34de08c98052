/** What the engine makes of a game, and the actions that must ask it first. */

import { attempt, type RoundState, read_cell, replay } from "../engine";
import { addMove, refuseMove, typeMove } from "../model/play";
import { type Action, type Game, moveOn } from "../model/state";
import { EMPTY_BOARD, type Position } from "../model/subject";
import { refusalOf } from "./work";

export function roundOf({ board = EMPTY_BOARD, player, first, moves }: Game): RoundState {
  return replay(board, player ?? first, moves.join(""));
}

/** The game in progress, or its last position that had a move. */
export function positionOf(game: Game): Position {
  const { board, turn, history } = roundOf(game);
  const last = history.at(-1);
  if (turn) return { board, player: turn };
  return { board: last?.before ?? EMPTY_BOARD, player: last?.player };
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
  const { turn } = roundOf(game);
  if (turn && turn !== game.human) return refuseMove("wait")(state);
  const next = tryMove(() => read_cell(typed))(state);
  return next.play.refusal ? next : typeMove("")(next);
};
