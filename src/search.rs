//! The one search: minimax, with or without alpha-beta pruning.
//!
//! It knows no game and keeps no count. A [`Game`] supplies the positions and an [`Observer`]
//! is told each step. Lay `value`, `max_value` and `min_value` beside the handout's pseudocode
//! and they match line for line; the parts in `::<…>` can be skipped on a first reading.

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
    let mut search = Search {
        game,
        observer,
        cutoff: plan.pruning.unwrap_or_default(),
        root_depth: plan.depth,
        best: None,
    };
    let value = match plan.pruning {
        Some(_) => search.value::<true, START>(root, plan.depth, plan.window, plan.turn),
        None => search.value::<false, START>(root, plan.depth, plan.window, plan.turn),
    };
    Outcome { value, best: search.best, observer: search.observer }
}

struct Search<G: Game, O> {
    game: G,
    observer: O,
    cutoff: Cutoff,
    root_depth: u32,
    best: Option<G::Position>,
}

impl<G: Game, O: Observer<G>> Search<G, O> {
    #[inline(always)]
    fn value<const PRUNE: bool, const AT: Level>(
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
            self.descend::<PRUNE, AT>(node, depth, window, turn)
        };
        self.observer.leave(value, turn);
        value
    }

    fn max_value<const PRUNE: bool, const AT: Level>(
        &mut self,
        node: G::Position,
        depth: u32,
        mut window: Window<G::Score>,
    ) -> G::Score {
        let mut max_eval = G::Score::MINUS_INFINITY;
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let eval = self.value::<PRUNE, AT>(child, depth - 1, window, Turn::Min);
            self.update::<AT>(child, depth, eval > max_eval);
            max_eval = max(max_eval, eval);
            window.alpha = if PRUNE { max(window.alpha, eval) } else { window.alpha };
            if self.stops::<PRUNE, AT>(window, children.len()) {
                break;
            }
        }
        max_eval
    }

    fn min_value<const PRUNE: bool, const AT: Level>(
        &mut self,
        node: G::Position,
        depth: u32,
        mut window: Window<G::Score>,
    ) -> G::Score {
        let mut min_eval = G::Score::INFINITY;
        let mut children = self.game.children(node);
        while let Some(child) = children.next() {
            let eval = self.value::<PRUNE, AT>(child, depth - 1, window, Turn::Max);
            self.update::<AT>(child, depth, eval < min_eval);
            min_eval = min(min_eval, eval);
            window.beta = if PRUNE { min(window.beta, eval) } else { window.beta };
            if self.stops::<PRUNE, AT>(window, children.len()) {
                break;
            }
        }
        min_eval
    }

    /// Reports a child's return. At the root, only a strictly better child replaces the best move.
    #[inline(always)]
    fn update<const AT: Level>(&mut self, child: G::Position, depth: u32, improved: bool) {
        self.observer.update(improved);
        if AT == GENERAL && depth == self.root_depth && improved {
            self.best = Some(child);
        }
    }

    /// Whether a node is finished: by a cut-off, if β ≤ α, or with no children `left`.
    #[inline(always)]
    fn stops<const PRUNE: bool, const AT: Level>(
        &mut self,
        window: Window<G::Score>,
        left: usize,
    ) -> bool {
        let left = if AT == ONE_LEFT { 0 } else { left };
        if PRUNE && self.cutoff.fires(window) {
            self.observer.cut_off(left);
            return true;
        }
        left == 0
    }
}

// The rest is for speed, and changes no result. The functions above are compiled several times
// over, and their constants say which copy is which. Without `PRUNE`, a copy has no trace of α and
// β. The last three moves of a game and the last before a depth limit, where most of the nodes are,
// have copies small enough to cost no calls. The root always gets the general copy.

type Level = u8;
const ONE_LEFT: Level = 1;
const TWO_LEFT: Level = 2;
const THREE_LEFT: Level = 3;
const HORIZON: Level = 4;
const GENERAL: Level = 5;
const START: Level = 6;

impl<G: Game, O: Observer<G>> Search<G, O> {
    /// Searches the children of `node`, whose parent is `AT` some level, with the right copy.
    #[inline(always)]
    fn descend<const PRUNE: bool, const AT: Level>(
        &mut self,
        node: G::Position,
        depth: u32,
        window: Window<G::Score>,
        turn: Turn,
    ) -> G::Score {
        let game = self.game;
        match AT {
            GENERAL if G::UNROLL && depth == 3 && game.children(node).len() == 3 => {
                self.by_turn::<PRUNE, THREE_LEFT>(node, 3, window, turn)
            }
            THREE_LEFT if game.children(node).len() == 2 => {
                self.by_turn::<PRUNE, TWO_LEFT>(node, 2, window, turn)
            }
            TWO_LEFT if game.children(node).len() == 1 => {
                self.by_turn::<PRUNE, ONE_LEFT>(node, 1, window, turn)
            }
            GENERAL if G::UNROLL && depth == 1 => {
                self.by_turn::<PRUNE, HORIZON>(node, 1, window, turn)
            }
            _ => self.by_turn::<PRUNE, GENERAL>(node, depth, window, turn),
        }
    }

    #[inline(always)]
    fn by_turn<const PRUNE: bool, const AT: Level>(
        &mut self,
        node: G::Position,
        depth: u32,
        window: Window<G::Score>,
        turn: Turn,
    ) -> G::Score {
        match turn {
            Turn::Max => self.max_value::<PRUNE, AT>(node, depth, window),
            Turn::Min => self.min_value::<PRUNE, AT>(node, depth, window),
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
