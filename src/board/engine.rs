//! The handout's search functions, as methods of [`Board`].

use std::num::NonZeroU32;

use super::bitboard::{Placing, Rules};
use super::real::Real;
use super::{Board, BoardOptions, Cell, Mark};
use crate::error::Result;
use crate::search::{Cutoff, Game, Order, Outcome, Plan, Sorted, Stats, Turn, Window, search};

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
        let plan = Plan { depth, ..Plan::new(turn, window.map(|_| options.cutoff)) };
        BoardSearch::planned(self, mover, plan, options)
            .value_within(window.unwrap_or(Window::FULL))
    }
}

/// A search of one board, ready to run. Moves that need sorting are sorted only in its first run.
pub struct BoardSearch {
    pub(super) rules: Rules,
    pub(super) sorted: Option<Sorted<Rules>>,
    pub(super) plan: Plan<i32>,
    mover: Mark,
}

impl BoardSearch {
    /// Prepares the search that [`Board::find_best_move`] runs.
    pub fn new(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        let depth = options.depth.map_or(u32::MAX, NonZeroU32::get);
        let plan = Plan { depth, ..Plan::new(Turn::Max, use_alpha_beta.then_some(options.cutoff)) };
        Ok(Self::planned(board, board.mover(options.player)?, plan, options))
    }

    fn planned(board: Board, mover: Mark, plan: Plan<i32>, options: &BoardOptions) -> Self {
        let rules = Rules::new(board, mover, options.scoring, options.order);
        let sorted = options.order.is_by_value().then(|| Sorted::new(rules, options.order));
        let plan = Plan { depth: plan.depth.min(rules.moves_left()), ..plan };
        Self { rules, sorted, plan, mover }
    }

    /// Runs the search, afresh each time.
    pub fn run(&self) -> BestMove {
        self.run_as(self.plan)
    }

    fn run_as(&self, plan: Plan<i32>) -> BestMove {
        let (root, stats) = (self.rules.root(), Stats::default());
        match &self.sorted {
            None => self.best_move(search(&self.rules, root, plan, stats)),
            Some(sorted) => {
                self.best_move(search(sorted, (root, plan.turn, plan.depth), plan, stats))
            }
        }
    }

    fn best_move<G: Game<Move = Placing, Score = i32>>(
        &self,
        found: Outcome<G, Stats>,
    ) -> BestMove {
        let cell = self.rules.cell(found.best.expect("an unfinished board has a move"));
        BestMove { cell, player: self.mover, score: found.value, stats: found.observer }
    }

    /// The number that the root returns when it starts with `window`.
    fn value_within(&self, window: Window<f64>) -> i32 {
        // A cast takes ±∞ to the ends of `i32`.
        let whole = Window { alpha: window.alpha as i32, beta: window.beta as i32 };
        if whole.to_real() == window {
            return self.run_as(Plan { window: whole, ..self.plan }).score;
        }
        let Plan { turn, depth, pruning, .. } = self.plan;
        let (root, plan) = (self.rules.root(), Plan { turn, depth, window, pruning });
        match &self.sorted {
            None => search(&Real(&self.rules), root, plan, ()).value as i32,
            Some(sorted) => search(&Real(sorted), (root, turn, depth), plan, ()).value as i32,
        }
    }

    /// Searches below each root move with a fresh window, as most students' programs do.
    pub(crate) fn run_each_move(&self) -> Vec<BestMove> {
        let Self { rules, plan, mover: player, .. } = *self;
        let plan = Plan { turn: Turn::Min, depth: plan.depth - 1, ..plan };
        let below = |next| {
            let found = search(&rules, rules.play(rules.root(), next), plan, Stats::default());
            BestMove { cell: rules.cell(next), player, score: found.value, stats: found.observer }
        };
        rules.moves(rules.root()).map(below).collect()
    }
}
