/** Actions on the game. Whether a move is legal is for the engine to say: see work/play.ts. */

import type { Mark } from "../engine/index.ts";
import { showView } from "./shell.ts";
import { type Action, type Game, moveOn, type Play, type State, update } from "./state.ts";
import { afterGameChange } from "./study.ts";
import { limitsFor, type Rules, techniquesFor } from "./subject.ts";

/** How far each opponent looks ahead. The strongest has no limit. */
export const OPPONENTS = { easy: 1, medium: 2, hard: 4, strongest: undefined };

const MOST_EARLIER_GAMES = 20;

const ON_HANDOUTS_BOARD = { board: undefined, player: undefined, size: undefined, line: undefined };

const other = (mark: Mark): Mark => (mark === "X" ? "O" : "X");

/** How the computer searches in `game`, on a board of this `size`. */
export function opponentOf(game: Game, size: number) {
  const usual = techniquesFor(size);
  const { depth, scoring, cutoff, line } = game;
  const { order = usual.order, heuristic = usual.heuristic, memory = usual.memory } = game;
  return { depth, scoring, cutoff, line, order, heuristic, memory };
}

function withGame(state: State, game: Game, earlier = state.play.earlier): State {
  return afterGameChange(
    update(state, "play", { game, earlier, refusal: undefined, queued: undefined }),
  );
}

/** The computer's opening move alone is not worth bringing back. */
function isWorthKeeping({ board, human, first, player, moves }: Game): boolean {
  const starter = player ?? first ?? (board ? human : "X");
  return moves.length > (starter === human ? 0 : 1);
}

/** Puts the game aside for Undo, and goes on with `next`. */
export function replaceGame(state: State, next: Game): State {
  const { game, earlier } = state.play;
  const kept = isWorthKeeping(game) ? [...earlier, game].slice(-MOST_EARLIER_GAMES) : earlier;
  return withGame(state, next, kept);
}

/** Adds a legal move by either side. */
export function addMove(cell: number): Action {
  return (state) => {
    const { game } = state.play;
    return withGame(state, { ...game, moves: [...game.moves, cell] });
  };
}

export function restart(changes: Partial<Game> = {}): Action {
  return (state) => replaceGame(moveOn(state), { ...state.play.game, ...changes, moves: [] });
}

export function chooseRules({ size, line }: Rules): Action {
  return (state) => {
    const { board } = state.study;
    const follower = board.text === undefined ? { ...board, ...limitsFor(size) } : board;
    const start = restart({ ...ON_HANDOUTS_BOARD, size, line: line < size ? line : undefined });
    return start(update(state, "study", { board: follower }));
  };
}

/** Opens Play on `board`, where it is the user's move as `player`. */
export function playFrom(board: string, player: Mark): Action {
  return (state) =>
    showView("play")(
      restart({ ...ON_HANDOUTS_BOARD, board, player, human: player, depth: undefined })(state),
    );
}

/** The algorithm, the cut-off rule and memory change only the counts. All else starts a new game. */
export function changeSettings(changes: Partial<Game>): Action {
  const keepsMoves = Object.keys(changes).every((name) =>
    ["algorithm", "cutoff", "memory"].includes(name),
  );
  if (!keepsMoves) return restart(changes);
  return (state) => update(moveOn(state), "play", { game: { ...state.play.game, ...changes } });
}

/** X starts, unless the user has said whether they or the computer should. `starter` does now. */
export function chooseSide(human: Mark, starter: Mark): Action {
  return (state) => restart({ human, first: state.play.game.first && other(starter) })(state);
}

export function chooseStarter(first: Mark): Action {
  return restart({ first, player: undefined });
}

/** Takes back the human's last move, at index `own`. With none, brings back the game before. */
export function undo(own: number | undefined): Action {
  return (state) => {
    const { game, earlier } = state.play;
    if (own !== undefined) {
      return withGame(moveOn(state), { ...game, moves: game.moves.slice(0, own) });
    }
    const before = earlier.at(-1);
    return before ? withGame(moveOn(state), before, earlier.slice(0, -1)) : state;
  };
}

export function refuseMove(refusal: Play["refusal"]): Action {
  return (state) => update(moveOn(state), "play", { refusal });
}

export function queueMove(queued: number): Action {
  return (state) => update(moveOn(state), "play", { queued });
}

/** The same rules, from no marks. `size` is that of the board in play. */
export function emptyTheBoard(size: number): Action {
  return restart({ board: undefined, player: undefined, size });
}

export function typeMove(typed: string): Action {
  return (state) => update(moveOn(state), "play", { typed });
}

export const toggleScores: Action = (state) =>
  update(moveOn(state), "play", { showScores: !state.play.showScores });
