/** The npm package's main entry: the public part of the engine. */

import * as engine from "./engine/index.ts";

let ready = false;

export default async function init(): Promise<void> {
  await engine.init();
  ready = true;
}

function afterInit<Args extends unknown[], Result>(call: (...args: Args) => Result) {
  return (...args: Args): Result => {
    if (ready) return call(...args);
    const error = new Error("The engine has not started. Await init() first.");
    throw Object.assign(error, { code: "not_started", details: [], candidates: [], place: null });
  };
}

export const print_board = afterInit(engine.print_board);
export const check_winner = afterInit(engine.check_winner);
export const is_draw = afterInit(engine.is_draw);
export const is_game_over = afterInit(engine.is_game_over);
export const get_available_moves = afterInit(engine.get_available_moves);
export const make_move = afterInit(engine.make_move);
export const evaluate = afterInit(engine.evaluate);
export const minimax = afterInit(engine.minimax);
export const minimax_alpha_beta = afterInit(engine.minimax_alpha_beta);
export const find_best_move = afterInit(engine.find_best_move);
export const deepen = afterInit(engine.deepen);
export const stats = afterInit(engine.stats);
export const score_moves = afterInit(engine.score_moves);
export const solve_tree = afterInit(engine.solve_tree);
export const visit_order = afterInit(engine.visit_order);
export const read_tree = afterInit(engine.read_tree);
export const print_tree = afterInit(engine.print_tree);
export const explain_count = afterInit(engine.explain_count);
export const check_answers = afterInit(engine.check_answers);
export const read_board = afterInit(engine.read_board);
