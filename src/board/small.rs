//! The search of a 3×3 board under the handout's options, on the tuned game.

use super::bitboard::{Placing, Rules};
use super::real::Real;
use super::{BestMove, Board, BoardOptions, Mark};
use crate::search::{Game, Outcome, Plan, Sorted, Stats, Turn, Window, search};

/// Moves that need sorting are sorted only in its first run.
pub struct Small {
    pub rules: Rules,
    pub sorted: Option<Sorted<Rules>>,
    pub plan: Plan<i32>,
    mover: Mark,
}

impl Small {
    pub fn new(board: Board, mover: Mark, plan: Plan<i32>, options: &BoardOptions) -> Self {
        let rules = Rules::new(board, mover, options.scoring, options.order);
        let sorted = options.order.is_by_value().then(|| Sorted::new(rules, options.order));
        let plan = Plan { depth: plan.depth.min(board.free_cells()), ..plan };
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
    pub fn value_within(&self, window: Window<f64>) -> i32 {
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
    pub fn run_each_move(&self) -> Vec<BestMove> {
        let Self { rules, plan, mover: player, .. } = *self;
        let plan = Plan { turn: Turn::Min, depth: plan.depth - 1, ..plan };
        let below = |next| {
            let found = search(&rules, rules.play(rules.root(), next), plan, Stats::default());
            BestMove { cell: rules.cell(next), player, score: found.value, stats: found.observer }
        };
        rules.moves(rules.root()).map(below).collect()
    }
}
