//! The one search: minimax, with or without alpha-beta pruning.
//!
//! It knows no game and keeps no count: a [`Game`] supplies the moves, and an [`Observer`] is told
//! each step. Lay `value`, `max_value` and `min_value` beside the handout's pseudocode and they
//! match line for line. Plain minimax is the same code without the lines under `if PRUNE`.

mod game;
mod limited;
mod observer;
mod order;
mod plan;
mod stats;

pub use game::{Game, Score, Turn};
pub(crate) use limited::search_within_limits;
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
    plan: Plan<G::Score>,
    best: Option<G::Move>,
}

impl<'a, G: Game, O: Observer<G>, const PRUNE: bool> Search<'a, G, O, PRUNE> {
    fn run(game: &'a G, root: G::Position, plan: Plan<G::Score>, observer: O) -> Outcome<G, O> {
        let mut search = Self { game, observer, plan, best: None };
        let value = search.value(root, plan.depth, plan.window.alpha, plan.window.beta, plan.turn);
        Outcome { value, best: search.best, observer: search.observer }
    }

    #[inline(always)]
    fn value(
        &mut self,
        node: G::Position,
        depth: u32,
        alpha: G::Score,
        beta: G::Score,
        turn: Turn,
    ) -> G::Score {
        self.observer.enter(node, Window { alpha, beta });
        let value = if depth == 0 || self.game.is_terminal(node) || self.observer.has_stopped() {
            self.observer.evaluate();
            self.game.evaluate(node, turn)
        } else {
            match turn {
                Turn::Max => self.max_value(node, depth, alpha, beta),
                Turn::Min => self.min_value(node, depth, alpha, beta),
            }
        };
        self.observer.leave(value, turn);
        value
    }

    fn max_value(
        &mut self,
        node: G::Position,
        depth: u32,
        mut alpha: G::Score,
        beta: G::Score,
    ) -> G::Score {
        let mut max_eval = G::Score::MINUS_INFINITY;
        let mut moves = self.game.moves(node);
        while let Some(next) = moves.next() {
            let child = self.game.play(node, next);
            let eval = self.value(child, depth - 1, alpha, beta, Turn::Min);
            self.note(next, depth, eval > max_eval);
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

    fn min_value(
        &mut self,
        node: G::Position,
        depth: u32,
        alpha: G::Score,
        mut beta: G::Score,
    ) -> G::Score {
        let mut min_eval = G::Score::INFINITY;
        let mut moves = self.game.moves(node);
        while let Some(next) = moves.next() {
            let child = self.game.play(node, next);
            let eval = self.value(child, depth - 1, alpha, beta, Turn::Max);
            self.note(next, depth, eval < min_eval);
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

    /// Reports a child's return. At the root, only a strictly better move replaces the best.
    fn note(&mut self, played: G::Move, depth: u32, improved: bool) {
        self.observer.update(improved);
        if depth == self.plan.depth && improved {
            self.best = Some(played);
        }
    }

    /// Reports a cut-off, unless β only equals α and the rule in force is β < α.
    fn cuts_off(&mut self, is_tie: bool, moves_left: usize) -> bool {
        if self.plan.pruning == Some(Cutoff::Strict) && is_tie {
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
