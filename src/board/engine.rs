//! The handout's search functions, as methods of [`Board`].

use std::num::NonZeroU32;

use super::grid::Grid;
use super::small::Small;
use super::symmetry::BoardKeys;
use super::{Board, BoardOptions, Cell, Heuristic, Mark};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::search::{
    Budget, Memory, Order, Outcome, Plan, Remembering, Stats, Turn, Window, search,
};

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

impl Board {
    /// The minimax score for `ai`, who moves next if `is_max`.
    ///
    /// `depth` and `is_max` take the place of the options `depth` and `player`.
    pub fn minimax(
        self,
        depth: u32,
        is_max: bool,
        ai: Mark,
        options: &BoardOptions,
    ) -> Result<i32> {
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
    ) -> Result<i32> {
        self.score(depth, Some(Window { alpha, beta }), is_max, ai, options)
    }

    /// The best move for the side to move, from one search.
    pub fn find_best_move(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<BestMove> {
        BoardSearch::new(self, use_alpha_beta, options)?.run()
    }

    fn score(
        self,
        depth: u32,
        window: Option<Window<f64>>,
        is_max: bool,
        ai: Mark,
        options: &BoardOptions,
    ) -> Result<i32> {
        let board = self.with_line(options.line)?;
        if depth == 0 || board.is_game_over() {
            return Ok(board.evaluate_by(ai, options.heuristic));
        }
        let (turn, mover) = if is_max { (Turn::Max, ai) } else { (Turn::Min, ai.other()) };
        let (pruning, window) = (window.map(|_| options.cutoff), window.unwrap_or(Window::FULL));
        // Scores are whole, and a cast takes ±∞ to the ends of `i32`.
        let whole = Window { alpha: window.alpha.floor() as i32, beta: window.beta.ceil() as i32 };
        let search = BoardSearch::planned(
            board,
            mover,
            Plan { turn, depth, window: whole, pruning },
            options,
        );
        match &search.engine {
            Engine::Small(small) => Ok(small.value_within(window)),
            Engine::Any(_) => Ok(search.run()?.score),
        }
    }
}

/// A search of one board, ready to run. Moves that need sorting are sorted only in its first run.
pub struct BoardSearch {
    pub(super) engine: Engine,
    pub(super) plan: Plan<i32>,
    pub(super) most_nodes: u64,
    mover: Mark,
}

pub(super) enum Engine {
    Small(Box<Small>),
    Any(Box<Grid>),
}

impl BoardSearch {
    /// Prepares the search that [`Board::find_best_move`] runs.
    pub fn new(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        let board = board.with_line(options.line)?;
        let depth = options.depth.map_or(u32::MAX, NonZeroU32::get);
        let plan = Plan { depth, ..Plan::new(Turn::Max, use_alpha_beta.then_some(options.cutoff)) };
        Ok(Self::planned(board, board.mover(options.player)?, plan, options))
    }

    fn planned(board: Board, mover: Mark, plan: Plan<i32>, options: &BoardOptions) -> Self {
        /// No 3×3 search has more nodes, so the tuned game needs no budget.
        const ALL_NODES: u64 = 549_946;
        let most_nodes = options.max_nodes.unwrap_or(limits::SEARCH_NODES);
        let is_plain = options.heuristic == Heuristic::None
            && options.memory == Memory::None
            && options.order != Order::Promising;
        let engine = match board.size() == 3 && is_plain && most_nodes >= ALL_NODES {
            true => Engine::Small(Box::new(Small::new(board, mover, plan, options))),
            false => Engine::Any(Box::new(Grid::new(board, mover, plan.depth, options))),
        };
        Self {
            engine,
            plan: Plan { depth: plan.depth.min(board.free_cells()), ..plan },
            most_nodes,
            mover,
        }
    }

    /// Runs the search, afresh each time.
    pub fn run(&self) -> Result<BestMove> {
        self.run_reporting(&|_| {})
    }

    /// The same, telling `progress` the nodes so far after every million.
    pub fn run_reporting(&self, progress: &dyn Fn(u64)) -> Result<BestMove> {
        let grid = match &self.engine {
            Engine::Small(small) => return Ok(small.run()),
            Engine::Any(grid) => &**grid,
        };
        let budget = Budget::new(self.most_nodes, progress);
        let (value, best, budget) = if grid.options.memory == Memory::None {
            let Outcome { value, best, observer } = search(grid, grid.root(), self.plan, budget);
            (value, best, observer)
        } else {
            let keys = BoardKeys::new(grid, self.plan.pruning.is_some());
            let found = search(
                grid,
                grid.root(),
                self.plan,
                Remembering::new(budget, grid.options.cutoff, keys),
            );
            (found.value, found.best, found.observer.observer)
        };
        let stats = grid.ranker.check().and(budget.stats())?;
        Ok(BestMove {
            cell: grid.cell(best.expect("an unfinished board has a move")),
            player: self.mover,
            score: value,
            stats,
        })
    }

    /// On 3×3, searches below each root move with a fresh window, as most students' programs do.
    pub(crate) fn run_each_move(&self) -> Result<Vec<BestMove>> {
        match &self.engine {
            Engine::Small(small) => Ok(small.run_each_move()),
            Engine::Any(_) => Err(ErrorCode::NotThreeByThree.with(&[])),
        }
    }
}
