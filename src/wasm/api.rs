//! The public functions: the handout's ten, under its names, and a few more.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::{self, Arg, Options};
use super::output::{plain, untyped, with_nulls};
use super::{clock, input, tree};
use crate::{
    BestMove, BoardOptions, BoardSearch, Cell, Counted, Keyword, Mark, Result, Solution, Stats,
    VisitOrder,
};

/// The move a search chose.
#[derive(Serialize, Tsify)]
pub struct Move {
    /// The cell, 1 to 9.
    r#move: Cell,
    /// Its row, 0 to 2.
    row: u32,
    /// Its column, 0 to 2.
    col: u32,
    /// Who moves.
    player: Mark,
    /// What the move is worth to that player.
    score: i32,
    /// The work it took.
    stats: Stats,
}

impl From<BestMove> for Move {
    fn from(BestMove { cell, player, score, stats }: BestMove) -> Self {
        Self { r#move: cell, row: cell.row(), col: cell.col(), player, score, stats }
    }
}

/// A search's counts, as in `Stats`, and its time.
#[derive(Serialize, Tsify)]
pub struct TimedStats {
    nodes: u64,
    leaves: u64,
    pruned: u64,
    cutoffs: u64,
    /// Milliseconds for one search, without reading the input or sorting the moves.
    time_ms: f64,
}

impl TimedStats {
    pub(super) fn measure(search: &dyn Fn() -> Stats) -> Result<Ts<Self>> {
        let (Stats { nodes, leaves, pruned, cutoffs, .. }, time_ms) = clock::measure(search);
        plain(Self { nodes, leaves, pruned, cutoffs, time_ms })
    }
}

/// A text grid with the free cells numbered. It reads back as the same board.
#[wasm_bindgen]
pub fn print_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<String> {
    Ok(input::board(board)?.print_board())
}

/// The side with three in a line, if any.
#[wasm_bindgen(unchecked_return_type = "Mark | null")]
pub fn check_winner(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<JsValue> {
    Ok(input::board(board)?.check_winner().map_or(JsValue::NULL, |winner| untyped(&winner)))
}

/// Whether the board is full and nobody has won.
#[wasm_bindgen]
pub fn is_draw(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<bool> {
    Ok(input::board(board)?.is_draw())
}

/// Whether somebody has won or the board is full.
#[wasm_bindgen]
pub fn is_game_over(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<bool> {
    Ok(input::board(board)?.is_game_over())
}

/// The free cells as `[row, col]`; none once the game is over.
#[wasm_bindgen(unchecked_return_type = "[row: number, col: number][]")]
pub fn get_available_moves(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<JsValue> {
    let moves = input::board(board)?.get_available_moves();
    Ok(untyped(&moves.iter().map(|cell| vec![cell.row(), cell.col()]).collect::<Vec<_>>()))
}

/// The board after the move, as nine characters of `X`, `O` and `.`.
#[wasm_bindgen]
pub fn make_move(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Mark")] player: &JsValue,
) -> Result<String> {
    let board = input::board(board)?;
    let (row, col) = (Arg("row", row).whole(0, 2)?, Arg("col", col).whole(0, 2)?);
    Ok(board.make_move(row, col, Arg("player", player).keyword()?)?.to_string())
}

/// +10 if `options.ai` (by default O) has won, −10 if it has lost, and otherwise 0.
#[wasm_bindgen]
pub fn evaluate(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ ai?: Mark }")] options: &JsValue,
) -> Result<i32> {
    Ok(input::board(board)?.evaluate(ai(&Options::new(options, &["ai"])?)?))
}

/// The minimax score for `options.ai` (by default O), who moves next if `is_max`.
#[wasm_bindgen]
pub fn minimax(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] depth: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "boolean")] is_max: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ScoreOptions")] options: &JsValue,
) -> Result<i32> {
    let (board, depth) = (input::board(board)?, Arg("depth", depth).depth(0)?);
    let (ai, options) = score_options(options)?;
    Ok(board.minimax(depth, Arg("is_max", is_max).boolean()?, ai, &options))
}

/// Like `minimax`, but pruning. A score outside (`alpha`, `beta`) is only a bound.
#[wasm_bindgen]
pub fn minimax_alpha_beta(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] depth: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] alpha: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] beta: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "boolean")] is_max: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ScoreOptions")] options: &JsValue,
) -> Result<i32> {
    let (board, depth) = (input::board(board)?, Arg("depth", depth).depth(0)?);
    let (alpha, beta) = (Arg("alpha", alpha).number()?, Arg("beta", beta).number()?);
    let (ai, options) = score_options(options)?;
    Ok(board.minimax_alpha_beta(depth, alpha, beta, Arg("is_max", is_max).boolean()?, ai, &options))
}

/// The best move for the side to move, with its score and counts, from one search.
#[wasm_bindgen]
pub fn find_best_move(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<Ts<Move>> {
    plain(board_search(board, use_alpha_beta, options)?.run().into())
}

/// The counts and time of `find_best_move`'s search. It is repeated for about 20 ms.
#[wasm_bindgen]
pub fn stats(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<Ts<TimedStats>> {
    let search = board_search(board, use_alpha_beta, options)?;
    TimedStats::measure(&|| search.run().stats)
}

/// The exact score of every free cell, and which of them tie for best.
#[wasm_bindgen(unchecked_return_type = "MoveScore[]")]
pub fn score_moves(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<JsValue> {
    Ok(untyped(&input::board(board)?.score_moves(&args::board_options(options)?)?))
}

/// The root's value, its best child counted from 1, and the counts, from one search.
#[wasm_bindgen]
pub fn solve_tree(
    #[wasm_bindgen(unchecked_param_type = "TreeInput")] tree: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TreeOptions")] options: &JsValue,
) -> Result<Ts<Solution>> {
    let use_alpha_beta = args::use_alpha_beta(use_alpha_beta)?;
    let (options, branching) = args::tree_options(options)?;
    with_nulls(tree::read(tree, branching)?.solve(use_alpha_beta, &options)?)
}

/// The names of the nodes in the order entered, and of the leaves never read.
#[wasm_bindgen]
pub fn visit_order(
    #[wasm_bindgen(unchecked_param_type = "TreeInput")] tree: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TreeOptions")] options: &JsValue,
) -> Result<Ts<VisitOrder>> {
    let use_alpha_beta = args::use_alpha_beta(use_alpha_beta)?;
    let (options, branching) = args::tree_options(options)?;
    plain(tree::read(tree, branching)?.visit_order(use_alpha_beta, &options)?)
}

/// The tree as the engine understood it: an object for every node.
#[wasm_bindgen(unchecked_return_type = "NodeObject")]
pub fn read_tree(
    #[wasm_bindgen(unchecked_param_type = "TreeInput")] tree: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TreeOptions")] options: &JsValue,
) -> Result<JsValue> {
    let tree = tree::read(tree, args::tree_options(options)?.1)?;
    Ok(tree::write(&tree, tree.root()))
}

/// The tree on one line, which reads back as the same tree.
#[wasm_bindgen]
pub fn print_tree(
    #[wasm_bindgen(unchecked_param_type = "TreeInput")] tree: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TreeOptions")] options: &JsValue,
) -> Result<String> {
    Ok(tree::read(tree, args::tree_options(options)?.1)?.to_string())
}

/// The conventions under which a search of `board` prints `count`, simplest first.
#[wasm_bindgen(unchecked_return_type = "Convention[]")]
pub fn explain_count(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CountOptions")] options: &JsValue,
) -> Result<JsValue> {
    let (board, count) = (input::board(board)?, Arg("count", count).whole(0, u32::MAX)?);
    let (counted, options) = count_options(options)?;
    Ok(untyped(&board.explain_count(count.into(), counted, &options)?))
}

/// The board as the engine understood it: nine characters of `X`, `O` and `.`.
#[wasm_bindgen]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
) -> Result<String> {
    Ok(input::board(board)?.to_string())
}

fn board_search(
    board: &JsValue,
    use_alpha_beta: &JsValue,
    options: &JsValue,
) -> Result<BoardSearch> {
    let board = input::board(board)?;
    BoardSearch::new(board, args::use_alpha_beta(use_alpha_beta)?, &args::board_options(options)?)
}

fn ai(options: &Options) -> Result<Mark> {
    Ok(options.keyword("ai")?.unwrap_or(Mark::O))
}

fn score_options(options: &JsValue) -> Result<(Mark, BoardOptions)> {
    let options = Options::new(options, &["ai", "scoring", "cutoff", "order"])?;
    Ok((ai(&options)?, options.for_board()?))
}

pub(super) fn count_options(options: &JsValue) -> Result<(&'static [Counted], BoardOptions)> {
    let options = Options::new(options, &["counted", "depth", "player"])?;
    let (positions, prunes) = Counted::ALL.split_at(Counted::Pruned as usize);
    let words = [&["positions", "prunes"], Counted::WORDS].concat();
    let counted = match options.one_of("counted", &words)? {
        None => Counted::ALL,
        Some(0) => positions,
        Some(1) => prunes,
        Some(word) => std::slice::from_ref(&Counted::ALL[word - 2]),
    };
    Ok((counted, options.for_board()?))
}
