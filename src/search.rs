//! The one search: minimax, with or without alpha-beta pruning.
//!
//! It knows no game and keeps no count. A [`Game`] supplies the positions and an [`Observer`]
//! is told each step. Lay `value`, `maximize` and `minimize` beside the handout's pseudocode
//! and they match line for line.

use crate::game::{Game, Observer, Score, Turn, Window};
use crate::options::Cutoff;

/// How to run a search.
#[derive(Clone, Copy, Debug)]
pub struct Plan<S> {
    /// Who moves at the root.
    pub turn: Turn,
    /// Moves to look ahead.
    pub depth: u32,
    /// α and β at the root.
    pub window: Window<S>,
    /// When to cut off, or `None` for plain minimax.
    pub pruning: Option<Cutoff>,
}

impl<S: Score> Plan<S> {
    /// A search to the end of the game, starting from (−∞, +∞).
    pub fn new(turn: Turn, pruning: Option<Cutoff>) -> Self {
        Self { turn, depth: u32::MAX, window: Window::FULL, pruning }
    }
}

/// What a search found.
pub struct Outcome<G: Game, O> {
    /// The number the root returned.
    pub value: G::Score,
    /// The first child to reach that number; `None` if the root is a leaf.
    pub best: Option<G::Position>,
    /// The observer, having seen every step.
    pub observer: O,
}

/// Searches `game` from `root`, telling `observer` each step.
pub fn search<G: Game, O: Observer<G>>(
    game: G,
    root: G::Position,
    plan: Plan<G::Score>,
    observer: O,
) -> Outcome<G, O> {
    match plan.pruning {
        Some(cutoff) => Search::<G, O, true> { game, observer, cutoff }.run(root, plan),
        None => Search::<G, O, false> { game, observer, cutoff: Cutoff::Equal }.run(root, plan),
    }
}

/// `PRUNE` is a constant so that plain minimax is compiled with no trace of α and β.
struct Search<G, O, const PRUNE: bool> {
    game: G,
    observer: O,
    cutoff: Cutoff,
}

/// The best score among a node's children, and the child that gave it.
type Best<G> = (<G as Game>::Score, Option<<G as Game>::Position>);

impl<G: Game, O: Observer<G>, const PRUNE: bool> Search<G, O, PRUNE> {
    fn run(mut self, root: G::Position, plan: Plan<G::Score>) -> Outcome<G, O> {
        let (value, best) = self.visit(root, plan.depth, plan.window, plan.turn);
        Outcome { value, best, observer: self.observer }
    }

    #[inline(always)]
    fn visit(
        &mut self,
        node: G::Position,
        depth: u32,
        window: Window<G::Score>,
        turn: Turn,
    ) -> Best<G> {
        self.observer.enter(node, window);
        let (value, best) = if depth == 0 || self.game.is_terminal(node) {
            self.observer.evaluate();
            (self.game.evaluate(node, turn), None)
        } else {
            match turn {
                Turn::Max => self.maximize(node, depth, window),
                Turn::Min => self.minimize(node, depth, window),
            }
        };
        self.observer.leave(value, turn);
        (value, best)
    }

    fn maximize(&mut self, node: G::Position, depth: u32, mut window: Window<G::Score>) -> Best<G> {
        let (mut max_eval, mut best) = (G::Score::MINUS_INFINITY, None);
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let (eval, _) = self.visit(child, depth - 1, window, Turn::Min);
            let improved = eval > max_eval;
            if improved {
                (max_eval, best) = (eval, Some(child));
            }
            if PRUNE && eval > window.alpha {
                window.alpha = eval;
            }
            self.observer.update(improved);
            if PRUNE && self.cutoff.fires(window) {
                self.observer.cut_off(children.len());
                break;
            }
        }
        (max_eval, best)
    }

    #[inline(always)]
    fn minimize(&mut self, node: G::Position, depth: u32, mut window: Window<G::Score>) -> Best<G> {
        let (mut min_eval, mut best) = (G::Score::INFINITY, None);
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let (eval, _) = self.visit(child, depth - 1, window, Turn::Max);
            let improved = eval < min_eval;
            if improved {
                (min_eval, best) = (eval, Some(child));
            }
            if PRUNE && eval < window.beta {
                window.beta = eval;
            }
            self.observer.update(improved);
            if PRUNE && self.cutoff.fires(window) {
                self.observer.cut_off(children.len());
                break;
            }
        }
        (min_eval, best)
    }
}
