// What users of the npm package see of `api.ts`. Bundled, it becomes dist/engine.d.ts.

/** Starts the engine. Await it once before any other call. */
export default function init(): Promise<void>;

export type {
  BoardInput,
  BoardOptions,
  Cell,
  CellInput,
  Convention,
  Counted,
  CountOptions,
  Cutoff,
  Departure,
  EngineError,
  ErrorCode,
  Mark,
  Move,
  MoveScore,
  NestedTree,
  Order,
  Place,
  ScoreOptions,
  Scoring,
  Solution,
  Stats,
  TimedStats,
  TreeInput,
  TreeOptions,
  Turn,
} from "../../../build/engine.js";
export {
  check_winner,
  evaluate,
  explain_count,
  find_best_move,
  get_available_moves,
  is_draw,
  is_game_over,
  make_move,
  minimax,
  minimax_alpha_beta,
  print_board,
  read_board,
  score_moves,
  solve_tree,
  stats,
} from "../../../build/engine.js";
