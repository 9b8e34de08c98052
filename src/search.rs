//! The one search: minimax, with or without alpha-beta pruning.
//!
//! It knows no game and keeps no count: a [`Game`] supplies the moves, and an [`Observer`] is told
//! each step. Lay `value`, `max_value` and `min_value` beside the handout's pseudocode and they
//! match line for line. Plain minimax is the same code without the lines under `if PRUNE`.
//! `chance_value` is the third case, which only a game with dice ever reaches.

mod budget;
mod chance;
mod game;
mod limited;
mod memory;
mod observer;
mod order;
mod plan;
mod stats;

pub(crate) use budget::Budget;
pub(crate) use chance::mean;
pub use game::{Game, Kind, Score, Turn};
pub(crate) use limited::search_within_limits;
pub use memory::Memory;
pub(crate) use memory::{Keys, Remembering};
pub use observer::Observer;
pub use order::Order;
pub(crate) use order::Sorted;
pub use plan::{Cutoff, Outcome, Plan, Window};
pub use stats::Stats;

/// Searches `game` from `root`, telling `observer` each step.
pub fn search<G: Game, O: Observer<G>>(
    game: &G,
    root: G::Position,
    plan: Plan<G::Score>,
    observer: O,
) -> Outcome<G, O> {
    match plan.pruning {
        Some(_) => Search::<G, O, true>::run(game, root, plan, observer),
        None => Search::<G, O, false>::run(game, root, plan, observer),
    }
}

struct Search<'a, G: Game, O, const PRUNE: bool> {
    game: &'a G,
    observer: O,
    pruning: Option<Cutoff>,
}

impl<'a, G: Game, O: Observer<G>, const PRUNE: bool> Search<'a, G, O, PRUNE> {
    fn run(game: &'a G, root: G::Position, plan: Plan<G::Score>, observer: O) -> Outcome<G, O> {
        let mut search = Self { game, observer, pruning: plan.pruning };
        let mut best = None;
        let choose = |played| best = Some(played);
        let Plan { depth, window: Window { alpha, beta }, turn, .. } = plan;
        let value = search.value(root, depth, alpha, beta, turn, choose);
        Outcome { value, best, observer: search.observer }
    }

    /// `choose` is told each move that is strictly better than those before it. Only the root
    /// listens: every other node passes `drop`.
    #[inline(always)]
    fn value(
        &mut self,
        node: G::Position,
        depth: u32,
        alpha: G::Score,
        beta: G::Score,
        turn: Turn,
        choose: impl FnMut(G::Move),
    ) -> G::Score {
        self.observer.enter(node, Window { alpha, beta });
        let kind = self.game.kind(node, turn);
        let value = if let Some(known) = self.observer.recall() {
            known
        } else if depth == 0 || self.game.is_terminal(node) || self.observer.has_stopped() {
            self.observer.evaluate();
            self.game.evaluate(node, turn)
        } else {
            match kind {
                Kind::Max => self.max_value(node, depth, alpha, beta, choose),
                Kind::Min => self.min_value(node, depth, alpha, beta, choose),
                Kind::Chance => self.chance_value(node, depth, turn),
            }
        };
        self.observer.leave(value, kind);
        value
    }

    fn max_value(
        &mut self,
        node: G::Position,
        depth: u32,
        mut alpha: G::Score,
        beta: G::Score,
        mut choose: impl FnMut(G::Move),
    ) -> G::Score {
        let mut max_eval = G::Score::MINUS_INFINITY;
        let mut moves = self.game.moves(node);
        while let Some(next) = moves.next() {
            let child = self.game.play(node, next);
            let eval = self.value(child, depth - 1, alpha, beta, Turn::Min, drop);
            self.observer.update(eval > max_eval);
            if eval > max_eval {
                choose(next);
            }
            max_eval = max(max_eval, eval);
            if PRUNE {
                alpha = max(alpha, eval);
                if beta <= alpha && self.cuts_off(beta == alpha, moves.len()) {
                    break;
                }
            }
        }
        max_eval
    }

    #[inline(always)] // halves the calls
    fn min_value(
        &mut self,
        node: G::Position,
        depth: u32,
        alpha: G::Score,
        mut beta: G::Score,
        mut choose: impl FnMut(G::Move),
    ) -> G::Score {
        let mut min_eval = G::Score::INFINITY;
        let mut moves = self.game.moves(node);
        while let Some(next) = moves.next() {
            let child = self.game.play(node, next);
            let eval = self.value(child, depth - 1, alpha, beta, Turn::Max, drop);
            self.observer.update(eval < min_eval);
            if eval < min_eval {
                choose(next);
            }
            min_eval = min(min_eval, eval);
            if PRUNE {
                beta = min(beta, eval);
                if beta <= alpha && self.cuts_off(beta == alpha, moves.len()) {
                    break;
                }
            }
        }
        min_eval
    }

    /// Any child can move the mean, so each gets a full window and none is cut off.
    fn chance_value(&mut self, node: G::Position, depth: u32, turn: Turn) -> G::Score {
        let Window { alpha, beta } = Window::FULL;
        let mut outcomes = Vec::new();
        for next in self.game.moves(node) {
            let child = self.game.play(node, next);
            let eval = self.value(child, depth - 1, alpha, beta, turn, drop);
            self.observer.update(false);
            outcomes.push((self.game.probability(node, next), eval.into()));
        }
        G::Score::nearest(mean(&outcomes))
    }

    /// Reports a cut-off, unless β only equals α and the rule in force is β < α.
    fn cuts_off(&mut self, is_tie: bool, moves_left: usize) -> bool {
        if self.pruning == Some(Cutoff::Strict) && is_tie {
            return false;
        }
        self.observer.cut_off(moves_left);
        true
    }
}

fn max<S: Score>(a: S, b: S) -> S {
    if b > a { b } else { a }
}

fn min<S: Score>(a: S, b: S) -> S {
    if b < a { b } else { a }
}
