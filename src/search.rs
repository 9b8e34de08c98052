//! The one search: minimax, with or without alpha-beta pruning.
//!
//! It knows no game and keeps no count. A [`Game`] supplies the positions and an [`Observer`]
//! is told each step. Lay `value`, `max_value` and `min_value` beside the handout's pseudocode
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
    let mut search =
        Search { game, observer, cutoff: plan.pruning.unwrap_or_default(), best: None };
    let value = match plan.pruning {
        Some(_) => search.value::<true, true>(root, plan.depth, plan.window, plan.turn),
        None => search.value::<false, true>(root, plan.depth, plan.window, plan.turn),
    };
    Outcome { value, best: search.best, observer: search.observer }
}

struct Search<G: Game, O> {
    game: G,
    observer: O,
    cutoff: Cutoff,
    best: Option<G::Position>,
}

// `PRUNE` and `ROOT` are constants, so plain minimax is compiled with no trace of α and β, and the
// levels below the root with no trace of the best move.
impl<G: Game, O: Observer<G>> Search<G, O> {
    #[inline(always)]
    fn value<const PRUNE: bool, const ROOT: bool>(
        &mut self,
        node: G::Position,
        depth: u32,
        window: Window<G::Score>,
        turn: Turn,
    ) -> G::Score {
        self.observer.enter(node, window);
        let value = if depth == 0 || self.game.is_terminal(node) {
            self.observer.evaluate();
            self.game.evaluate(node, turn)
        } else {
            match turn {
                Turn::Max => self.max_value::<PRUNE, ROOT>(node, depth, window),
                Turn::Min => self.min_value::<PRUNE, ROOT>(node, depth, window),
            }
        };
        self.observer.leave(value, turn);
        value
    }

    fn max_value<const PRUNE: bool, const ROOT: bool>(
        &mut self,
        node: G::Position,
        depth: u32,
        mut window: Window<G::Score>,
    ) -> G::Score {
        let mut max_eval = G::Score::MINUS_INFINITY;
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let eval = self.value::<PRUNE, false>(child, depth - 1, window, Turn::Min);
            self.update::<ROOT>(child, eval > max_eval);
            max_eval = max(max_eval, eval);
            if PRUNE {
                window.alpha = max(window.alpha, eval);
                if self.cutoff.fires(window) {
                    self.observer.cut_off(children.len());
                    break;
                }
            }
        }
        max_eval
    }

    fn min_value<const PRUNE: bool, const ROOT: bool>(
        &mut self,
        node: G::Position,
        depth: u32,
        mut window: Window<G::Score>,
    ) -> G::Score {
        let mut min_eval = G::Score::INFINITY;
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let eval = self.value::<PRUNE, false>(child, depth - 1, window, Turn::Max);
            self.update::<ROOT>(child, eval < min_eval);
            min_eval = min(min_eval, eval);
            if PRUNE {
                window.beta = min(window.beta, eval);
                if self.cutoff.fires(window) {
                    self.observer.cut_off(children.len());
                    break;
                }
            }
        }
        min_eval
    }

    /// Reports a child's return. At the root, only a strictly better child replaces the best move.
    #[inline(always)]
    fn update<const ROOT: bool>(&mut self, child: G::Position, improved: bool) {
        self.observer.update(improved);
        if ROOT && improved {
            self.best = Some(child);
        }
    }
}

#[inline(always)]
fn max<S: Score>(a: S, b: S) -> S {
    if b > a { b } else { a }
}

#[inline(always)]
fn min<S: Score>(a: S, b: S) -> S {
    if b < a { b } else { a }
}
