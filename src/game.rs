//! What the search asks of a game, and what it tells an observer.

use crate::keyword::keywords;

/// A two-player, zero-sum game in which the sides take turns.
///
/// The type is a small handle that holds the rules; the state is in the positions.
pub trait Game: Copy {
    /// A node of the game tree.
    type Position: Copy;
    /// What a leaf is worth to MAX.
    type Score: Score;

    /// Whether the search gets extra code for the last few moves. It pays in a game that fills a
    /// board, where those are most of the nodes.
    const UNROLL: bool = false;

    /// Whether the game is over here.
    fn is_terminal(self, position: Self::Position) -> bool;

    /// The finite score of a position that is over or at the depth limit, with `turn` to move.
    fn evaluate(self, position: Self::Position, turn: Turn) -> Self::Score;

    /// The positions one move on, in search order. There is at least one unless the game is over.
    fn children(self, position: Self::Position) -> impl ExactSizeIterator<Item = Self::Position>;
}

/// Watches a search. Each method does nothing, and costs nothing, unless it is overridden.
#[allow(unused_variables)]
pub trait Observer<G: Game> {
    /// The search has come to `position` with this window.
    fn enter(&mut self, position: G::Position, window: Window<G::Score>) {}

    /// The node just entered is a leaf.
    fn evaluate(&mut self) {}

    /// A child has returned, and has `improved` on its parent's best value or not.
    fn update(&mut self, improved: bool) {}

    /// The cut-off rule has fired with `skipped` children to go, which may be none.
    fn cut_off(&mut self, skipped: usize) {}

    /// The node, at which it is `turn`'s move, returns `value`.
    fn leave(&mut self, value: G::Score, turn: Turn) {}
}

/// An ordered number with two ends that no leaf reaches.
pub trait Score: Copy + PartialOrd {
    /// Below every score.
    const MINUS_INFINITY: Self;
    /// Above every score.
    const INFINITY: Self;
}

impl Score for i32 {
    const MINUS_INFINITY: Self = i32::MIN;
    const INFINITY: Self = i32::MAX;
}

impl Score for f64 {
    const MINUS_INFINITY: Self = f64::NEG_INFINITY;
    const INFINITY: Self = f64::INFINITY;
}

/// What each side is already sure of, somewhere on the path from the root.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Window<S> {
    /// MAX can get at least this.
    pub alpha: S,
    /// MIN can hold MAX to this.
    pub beta: S,
}

impl<S: Score> Window<S> {
    /// (−∞, +∞): nothing is sure yet.
    pub const FULL: Self = Self { alpha: S::MINUS_INFINITY, beta: S::INFINITY };
}

keywords! {
    /// Whose move it is at a node.
    #[derive(Default)]
    pub enum Turn {
        /// The side that wants a high score.
        #[default]
        Max = "max",
        /// The side that wants a low score.
        Min = "min",
    }
}

impl Turn {
    /// Who moves next.
    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }
}
