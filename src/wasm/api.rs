//! The public functions: the handout's ten, under its names, and a few more.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::{self, Arg, Options};
use super::output::{plain, untyped, with_nulls};
use super::{clock, input, tree};
use crate::{
    BestMove, Board, BoardOptions, BoardSearch, Cell, Counted, Keyword, Mark, Memory, Result,
    Solution, Stats, VisitOrder,
};

/// The move a search chose.
#[derive(Serialize, Tsify)]
pub struct Move {
    /// The cell, from 1.
    r#move: Cell,
    /// Its row, from 0.
    row: u32,
    /// Its column, from 0.
    col: u32,
    /// Who moves.
    player: Mark,
    /// What the move is worth to that player.
    score: i32,
    /// The work it took.
    stats: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
}

impl Move {
    pub(super) fn new(
        BestMove { cell, player, score, stats }: BestMove,
        options: &BoardOptions,
    ) -> Self {
        let stats = Counts::new(stats, options);
        Self { r#move: cell, row: cell.row(), col: cell.col(), player, score, stats, depth: None }
    }
}

/// A search's counts, as in `Stats`.
#[derive(Default, Serialize, Tsify)]
pub struct Counts {
    nodes: u64,
    leaves: u64,
    pruned: u64,
    cutoffs: u64,
    /// With `memory`, the positions answered from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
    /// Milliseconds for one search, without reading the input or sorting the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_ms: Option<f64>,
}

impl Counts {
    pub(super) fn new(
        Stats { nodes, leaves, pruned, cutoffs, hits, .. }: Stats,
        options: &BoardOptions,
    ) -> Self {
        Self {
            nodes,
            leaves,
            pruned,
            cutoffs,
            hits: (options.memory != Memory::None).then_some(hits),
            time_ms: None,
        }
    }
}

/// A search's counts, and its time.
#[derive(Serialize, Tsify)]
#[tsify(type = "Counts & { time_ms: number }")]
pub struct TimedStats(Counts);

impl TimedStats {
    pub(super) fn new(counts: Counts, time_ms: f64) -> Self {
        Self(Counts { time_ms: Some(time_ms), ..counts })
    }
}

/// A text grid with the free cells numbered. It reads back as the same board.
#[wasm_bindgen]
pub fn print_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<String> {
    Ok(ruled(board, options)?.print_board())
}

/// The side with a line, if any.
#[wasm_bindgen(unchecked_return_type = "Mark | null")]
pub fn check_winner(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<JsValue> {
    Ok(ruled(board, options)?.check_winner().map_or(JsValue::NULL, |winner| untyped(&winner)))
}

/// Whether the board is full and nobody has won.
#[wasm_bindgen]
pub fn is_draw(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<bool> {
    Ok(ruled(board, options)?.is_draw())
}

/// Whether somebody has won or the board is full.
#[wasm_bindgen]
pub fn is_game_over(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<bool> {
    Ok(ruled(board, options)?.is_game_over())
}

/// The free cells as `[row, col]`; none once the game is over.
#[wasm_bindgen(unchecked_return_type = "[row: number, col: number][]")]
pub fn get_available_moves(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<JsValue> {
    let moves = ruled(board, options)?.get_available_moves();
    Ok(untyped(&moves.iter().map(|cell| vec![cell.row(), cell.col()]).collect::<Vec<_>>()))
}

/// The board after the move, as a character for each cell, of `X`, `O` and `.`.
#[wasm_bindgen]
pub fn make_move(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Mark")] player: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<String> {
    let board = ruled(board, options)?;
    let (row, col) =
        (Arg("row", row).whole(0, board.size() - 1)?, Arg("col", col).whole(0, board.size() - 1)?);
    Ok(board.make_move(row, col, Arg("player", player).keyword()?)?.to_string())
}

/// What the board is worth to `options.ai`, by default O. On 3×3 that is +10, −10 or 0.
#[wasm_bindgen]
pub fn evaluate(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ ai?: Mark; line?: number; heuristic?: Heuristic }"
    )]
    options: &JsValue,
) -> Result<i32> {
    let (board, options) =
        (input::board(board)?, Options::new(options, &["ai", "line", "heuristic"])?);
    let BoardOptions { line, heuristic, .. } = options.for_board()?;
    Ok(board.with_line(line)?.evaluate_by(ai(&options)?, heuristic))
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
    board.minimax(depth, Arg("is_max", is_max).boolean()?, ai, &options)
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
    board.minimax_alpha_beta(depth, alpha, beta, Arg("is_max", is_max).boolean()?, ai, &options)
}

/// The best move for the side to move, with its score and counts, from one search.
#[wasm_bindgen]
pub fn find_best_move(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<Ts<Move>> {
    let (search, options) = board_search(board, use_alpha_beta, options)?;
    plain(Move::new(search.run()?, &options))
}

/// The result of each depth that is finished, searching to depth 1, 2, 3… within `max_nodes` in all.
#[wasm_bindgen(unchecked_return_type = "(Move & { depth: number })[]")]
pub fn deepen(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<JsValue> {
    let (board, options) = (input::board(board)?, args::board_options(options)?);
    let found = board.deepen(args::use_alpha_beta(use_alpha_beta)?, &options)?;
    Ok(untyped(
        &(1..)
            .zip(found)
            .map(|(depth, each)| Move { depth: Some(depth), ..Move::new(each, &options) })
            .collect::<Vec<_>>(),
    ))
}

/// The counts and time of `find_best_move`'s search. It is repeated for about 20 ms.
#[wasm_bindgen]
pub fn stats(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] use_alpha_beta: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
) -> Result<Ts<TimedStats>> {
    let (search, options) = board_search(board, use_alpha_beta, options)?;
    let (found, time_ms) = clock::measure(&|| search.run(), |found| found.stats.nodes)?;
    plain(TimedStats::new(Counts::new(found.stats, &options), time_ms))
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

/// The board as the engine understood it: a character for each cell, of `X`, `O` and `.`.
#[wasm_bindgen]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: &JsValue,
) -> Result<String> {
    Ok(ruled(board, options)?.to_string())
}

fn board_search(
    board: &JsValue,
    use_alpha_beta: &JsValue,
    options: &JsValue,
) -> Result<(BoardSearch, BoardOptions)> {
    let (board, options) = (input::board(board)?, args::board_options(options)?);
    Ok((BoardSearch::new(board, args::use_alpha_beta(use_alpha_beta)?, &options)?, options))
}

/// The board, under the `line` that `options` may give.
fn ruled(board: &JsValue, options: &JsValue) -> Result<Board> {
    input::board(board)?.with_line(Options::new(options, &["line"])?.for_board()?.line)
}

fn ai(options: &Options) -> Result<Mark> {
    Ok(options.keyword("ai")?.unwrap_or(Mark::O))
}

fn score_options(options: &JsValue) -> Result<(Mark, BoardOptions)> {
    let options = Options::new(
        options,
        &["ai", "scoring", "cutoff", "order", "line", "heuristic", "memory", "max_nodes"],
    )?;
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
