// Two npm packages' best move from the empty board, and a baseline of our own.

import { minmax } from "minmax-wt-alpha-beta-pruning";
import { Player, default as ticTacToe } from "tic-tac-toe-minimax-engine";

const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const WINS = new Uint8Array(512).map((_, bits) => LINES.some((line) => (bits & line) === line));

export const npmMinimax = () =>
  new (ticTacToe.default ?? ticTacToe)(Player.PLAYER_ONE).getBestMove();

// This package is a search with no game, so it is given bitboards: [mover, other].
const rules = {
  listMoves: ([mover, other]) =>
    [1, 2, 4, 8, 16, 32, 64, 128, 256].filter((bit) => !((mover | other) & bit)),
  nextState: ([mover, other], bit) => [other, mover | bit],
  terminalStateEval: ([mover, other]) => (WINS[other] ? -10 : (mover | other) === 511 ? 0 : null),
};
export const npmAlphaBeta = () => minmax([0, 0], rules, () => 0, 9).bestMove;

// The baseline is as fast as we can make JavaScript: bitboards, negamax, the leaf test inlined,
// one counter and no options. Each returns its node count.

let nodes = 0;

function minimax(mover, other) {
  let best = -99;
  for (let free = 511 & ~(mover | other); free; free &= free - 1) {
    const marks = mover | (free & -free);
    nodes++;
    const value = WINS[marks] ? 10 : (marks | other) === 511 ? 0 : (0 - minimax(other, marks)) | 0;
    if (value > best) best = value;
  }
  return best;
}

function alphaBeta(mover, other, alpha, beta) {
  let best = -99;
  for (let free = 511 & ~(mover | other); free; free &= free - 1) {
    const marks = mover | (free & -free);
    nodes++;
    const value = WINS[marks]
      ? 10
      : (marks | other) === 511
        ? 0
        : (0 - alphaBeta(other, marks, (0 - beta) | 0, (0 - alpha) | 0)) | 0;
    if (value > best) best = value;
    if (value > alpha) alpha = value;
    if (beta <= alpha) break;
  }
  return best;
}

export function baseline(prunes) {
  nodes = 1;
  if (prunes) alphaBeta(0, 0, -99, 99);
  else minimax(0, 0);
  return nodes;
}
