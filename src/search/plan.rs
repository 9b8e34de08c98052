//! What goes into a search, and what comes out.

use super::{Game, Score, Turn};
use crate::keyword::keywords;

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
    /// The first move to reach that number; `None` if the root is a leaf or a chance node.
    pub best: Option<G::Move>,
    /// The observer, having seen every step.
    pub observer: O,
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

    /// The same window in floating point, where the ends of a score type become ±∞.
    pub(crate) fn to_real(self) -> Window<f64> {
        Window {
            alpha: if self.alpha == S::MINUS_INFINITY {
                f64::NEG_INFINITY
            } else {
                self.alpha.into()
            },
            beta: if self.beta == S::INFINITY { f64::INFINITY } else { self.beta.into() },
        }
    }
}

keywords! {
    /// When alpha-beta stops searching a node.
    #[derive(Default)]
    pub enum Cutoff {
        /// When β ≤ α.
        #[default]
        Equal = "equal",
        /// When β < α.
        Strict = "strict",
    }
}
