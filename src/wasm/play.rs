//! What the page needs for a game, and for Compare's ladder. None of this is public.

use std::num::NonZeroU32;

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::api::Move;
use super::args::{self, Arg};
use super::clock;
use super::output::{plain, untyped};
use crate::board::worth;
use crate::{Board, BoardOptions, BoardSearch, Cell, Fate, Mark, Ply, Result, Round, Stats};

/// A game after some moves.
#[derive(Serialize, Tsify)]
pub struct RoundState {
    #[tsify(type = "string")]
    board: Board,
    size: u32,
    line: u32,
    turn: Option<Mark>,
    winner: Option<Mark>,
    lines: Vec<Vec<Cell>>,
    history: Vec<Ply>,
}

/// The game that starts on `board`, with the options `line` and `player`, after `moves`.
fn round(board: &str, options: &JsValue, moves: &[u32]) -> Result<Round> {
    let options = args::board_options(options)?;
    let board = board.parse::<Board>()?.with_line(options.line)?;
    let mut round = Round::new(board, board.mover(options.player)?);
    moves.iter().try_for_each(|&number| round.play(Cell::on(board.size(), number)?))?;
    Ok(round)
}

/// Plays `moves` from `board`.
#[wasm_bindgen]
pub fn replay(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] moves: &[u32],
) -> Result<Ts<RoundState>> {
    let round = round(board, options, moves)?;
    let board = round.board();
    plain(RoundState {
        board,
        size: board.size(),
        line: board.line(),
        turn: round.turn(),
        winner: board.check_winner(),
        lines: board.winning_lines(),
        history: round.history().to_vec(),
    })
}

/// The move that lost that game, if one did.
#[wasm_bindgen(unchecked_return_type = "LosingMove | undefined")]
pub fn losing_move(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] moves: &[u32],
) -> Result<JsValue> {
    Ok(untyped(&round(board, options, moves)?.losing_move()))
}

/// What each move on `board` is worth.
#[wasm_bindgen(unchecked_return_type = "Rating[]")]
pub fn rate_moves(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
) -> Result<JsValue> {
    let options = args::board_options(options)?;
    let board = board.parse::<Board>()?.with_line(options.line)?;
    Ok(untyped(&board.rate_moves(board.mover(options.player)?)?))
}

/// The number of the cell typed as `5` or `1,1`.
#[wasm_bindgen]
pub fn read_cell(typed: &str, size: u32) -> Result<u32> {
    Ok(Cell::read(typed, size)?.number())
}

/// One side's part of the `lines` heuristic.
#[derive(Serialize, Tsify)]
pub struct OpenLines {
    terms: Vec<LinesTerm>,
    total: u32,
}

/// So many lines, each worth so much.
#[derive(Serialize, Tsify)]
pub struct LinesTerm {
    count: u32,
    worth: u32,
}

/// The lines that hold marks of `side` and none of the other's, grouped by what they are worth.
#[wasm_bindgen]
pub fn open_lines(
    board: &str,
    line: Option<u32>,
    #[wasm_bindgen(unchecked_param_type = "Mark")] side: &JsValue,
) -> Result<Ts<OpenLines>> {
    let counts = board.parse::<Board>()?.with_line(line)?.open_lines(Arg("side", side).keyword()?);
    let term = |(marks, count)| LinesTerm { count, worth: worth(marks) as u32 };
    let terms: Vec<_> = (1..).zip(counts).filter(|&(_, count)| count > 0).map(term).collect();
    plain(OpenLines { total: terms.iter().map(|term| term.count * term.worth).sum(), terms })
}

/// The opponent's answer to a board.
#[derive(Serialize, Tsify)]
pub struct Answered {
    cell: Cell,
    search: Move,
    depth: u32,
    fate: Option<Fate>,
}

/// What the opponent plays, and the search behind it.
#[wasm_bindgen]
pub fn reply(
    board: &str,
    use_alpha_beta: bool,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
) -> Result<Ts<Answered>> {
    let options = args::board_options(options)?;
    let reply = board.parse::<Board>()?.reply(use_alpha_beta, &options)?;
    plain(Answered {
        cell: reply.cell,
        search: Move::new(reply.search, &options),
        depth: reply.depth,
        fate: reply.fate,
    })
}

/// The moves that a search weighs at its root.
#[wasm_bindgen(unchecked_return_type = "Weighed[]")]
pub fn weigh(
    board: &str,
    use_alpha_beta: bool,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
) -> Result<JsValue> {
    Ok(untyped(&board.parse::<Board>()?.weigh(use_alpha_beta, &args::board_options(options)?)?))
}

/// A search, and how long it took.
#[derive(Serialize, Tsify)]
pub struct Timed {
    found: Move,
    time_ms: f64,
}

/// `find_best_move` and `stats` in one. A long search runs once, and calls `progress` as it goes.
#[wasm_bindgen]
pub fn timed_search(
    board: &str,
    use_alpha_beta: bool,
    #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "(nodes: number) => void")] progress: Option<
        Function,
    >,
) -> Result<Ts<Timed>> {
    let options = args::board_options(options)?;
    let search = BoardSearch::new(board.parse()?, use_alpha_beta, &options)?;
    let report = |nodes: u64| {
        _ = progress.as_ref().map(|call| call.call1(&JsValue::NULL, &(nodes as f64).into()))
    };
    let (found, time_ms) =
        clock::measure(&|| search.run_reporting(&report), |found| found.stats.nodes)?;
    plain(Timed { found: Move::new(found, &options), time_ms })
}

/// The effective branching factor of a search of `board` to `depth` that visited so many `nodes`.
#[wasm_bindgen]
pub fn branching_factor(board: &str, depth: Option<u32>, nodes: f64) -> Result<f64> {
    let options = BoardOptions { depth: depth.and_then(NonZeroU32::new), ..Default::default() };
    Ok(Stats::branching_factor(nodes as u64, board.parse::<Board>()?.reach(&options)))
}
