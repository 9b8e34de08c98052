//! The handout's search functions, as methods of [`Board`].

use std::num::NonZeroU32;

use super::bitboard::Rules;
use super::{Board, Cell, Mark};
use crate::error::Result;
use crate::game::{Game, Turn, Window};
use crate::options::{BoardOptions, Cutoff, Order};
use crate::search::{Plan, search};
use crate::stats::Stats;
use crate::tree::{Tree, TreeSearch};

/// The move a search chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestMove {
    /// The first cell, in search order, to reach the best score.
    pub cell: Cell,
    /// Who moves.
    pub player: Mark,
    /// What the move is worth to that player.
    pub score: i32,
    /// The work it took.
    pub stats: Stats,
}

/// The exact worth of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct MoveScore {
    /// The move.
    pub cell: Cell,
    /// What it is worth to the side that makes it.
    pub score: i32,
    /// Whether no other move scores more.
    pub best: bool,
}

impl Board {
    /// The minimax score for `ai`, who moves next if `is_max`.
    ///
    /// `depth` and `is_max` take the place of the options `depth` and `player`.
    pub fn minimax(self, depth: u32, is_max: bool, ai: Mark, options: &BoardOptions) -> i32 {
        self.score(depth, None, is_max, ai, options)
    }

    /// Like [`minimax`](Self::minimax), but pruning. A score outside (`alpha`, `beta`) is only
    /// a bound.
    pub fn minimax_alpha_beta(
        self,
        depth: u32,
        alpha: f64,
        beta: f64,
        is_max: bool,
        ai: Mark,
        options: &BoardOptions,
    ) -> i32 {
        self.score(depth, Some(Window { alpha, beta }), is_max, ai, options)
    }

    /// The best move for the side to move, from one search.
    pub fn find_best_move(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<BestMove> {
        Ok(BoardSearch::new(self, use_alpha_beta, options)?.run())
    }

    /// The score of every free cell, in cell order.
    ///
    /// Each move is searched with a full window. In a single alpha-beta search a move that
    /// seems to tie with the best may be only a bound, and lose.
    pub fn score_moves(self, options: &BoardOptions) -> Result<Vec<MoveScore>> {
        let options = BoardOptions { order: Order::Natural, cutoff: Cutoff::Equal, ..*options };
        let moves = BoardSearch::new(self, true, &options)?.run_each_move();
        let top = moves.iter().map(|each| each.score).max();
        let rate =
            |&BestMove { cell, score, .. }| MoveScore { cell, score, best: Some(score) == top };
        Ok(moves.iter().map(rate).collect())
    }

    fn score(
        self,
        depth: u32,
        window: Option<Window<f64>>,
        is_max: bool,
        ai: Mark,
        options: &BoardOptions,
    ) -> i32 {
        if depth == 0 || self.is_game_over() {
            return self.evaluate(ai);
        }
        let (turn, mover) = if is_max { (Turn::Max, ai) } else { (Turn::Min, ai.other()) };
        let pruning = window.map(|_| options.cutoff);
        let plan = Plan { turn, depth, window: window.unwrap_or(Window::FULL), pruning };
        BoardSearch::planned(self, mover, plan, options).run().score
    }
}

/// A search of one board, ready to run. Any sorting of moves is already done.
pub struct BoardSearch {
    rules: Rules,
    mover: Mark,
    plan: Plan<f64>,
    order: Order,
    /// Bitboards cannot hold a sorted order or a fractional bound; the written-out tree can.
    written: Option<(TreeSearch, Vec<Board>)>,
}

impl BoardSearch {
    /// Prepares the search that [`Board::find_best_move`] runs.
    pub fn new(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        let depth = options.depth.map_or(u32::MAX, NonZeroU32::get);
        let plan = Plan { depth, ..Plan::new(Turn::Max, use_alpha_beta.then_some(options.cutoff)) };
        Ok(Self::planned(board, board.mover(options.player)?, plan, options))
    }

    fn planned(board: Board, mover: Mark, plan: Plan<f64>, options: &BoardOptions) -> Self {
        let rules = Rules::new(board, mover, options.scoring, options.order);
        let plan = Plan { depth: plan.depth.min(rules.moves_left()), ..plan };
        let mut search = Self { rules, mover, plan, order: options.order, written: None };
        let whole = |bound: f64| bound.is_infinite() || (bound.fract() == 0.0 && bound.abs() < 1e9);
        if search.is_sorted() || !whole(plan.window.alpha) || !whole(plan.window.beta) {
            search.written = Some(search.write_out());
        }
        search
    }

    /// Runs the search, afresh each time.
    pub fn run(&self) -> BestMove {
        const HAS_A_MOVE: &str = "an unfinished board has a move";
        let (cell, score, stats) = match &self.written {
            Some((tree, boards)) => {
                let found = tree.watch(Stats::default());
                let [root, best] = [tree.root(), found.best.expect(HAS_A_MOVE)];
                let cell = boards[root as usize].move_to(boards[best as usize]);
                (cell, found.value as i32, found.observer)
            }
            None => {
                let found = search(self.rules, self.rules.root(), self.plan(), Stats::default());
                (self.rules.move_to(found.best.expect(HAS_A_MOVE)), found.value, found.observer)
            }
        };
        BestMove { cell, player: self.mover, score, stats }
    }

    /// Searches below each root move with a fresh window, as most students' programs do.
    pub(super) fn run_each_move(&self) -> Vec<BestMove> {
        let plan = Plan { turn: Turn::Min, depth: self.plan.depth - 1, ..self.plan() };
        let below = |child| {
            let found = search(self.rules, child, plan, Stats::default());
            let cell = self.rules.move_to(child);
            BestMove { cell, player: self.mover, score: found.value, stats: found.observer }
        };
        self.rules.children(self.rules.root()).map(below).collect()
    }

    /// The same search over an explicit tree, and the board at each of its nodes.
    pub(crate) fn into_tree(mut self) -> (TreeSearch, Vec<Board>) {
        self.written.take().unwrap_or_else(|| self.write_out())
    }

    fn write_out(&self) -> (TreeSearch, Vec<Board>) {
        let Self { rules, plan, .. } = *self;
        let (tree, positions) =
            Tree::unfold(rules, rules.root(), plan.turn, plan.depth, |p| p.key());
        let order = if self.is_sorted() { self.order } else { Order::Natural };
        let boards = positions.iter().map(|&position| rules.board(position)).collect();
        (TreeSearch::planned(tree, plan, order), boards)
    }

    fn is_sorted(&self) -> bool {
        matches!(self.order, Order::Best | Order::Worst)
    }

    /// The plan in whole numbers; a cast takes ±∞ to the ends of `i32`.
    fn plan(&self) -> Plan<i32> {
        let Plan { turn, depth, window: Window { alpha, beta }, pruning } = self.plan;
        Plan { turn, depth, window: Window { alpha: alpha as i32, beta: beta as i32 }, pruning }
    }
}
