//! The conventions a search can follow. Every default is the handouts'.

use std::num::NonZeroU32;

use crate::game::{Score, Turn, Window};
use crate::keyword::keywords;
use crate::tictactoe::Mark;

/// How to search a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardOptions {
    /// Moves to look ahead; `None` looks to the end of the game.
    pub depth: Option<NonZeroU32>,
    /// What a win is worth.
    pub scoring: Scoring,
    /// When alpha-beta stops searching a node.
    pub cutoff: Cutoff,
    /// Which move is tried first.
    pub order: Order,
    /// Who moves, and so is MAX; `None` means the side with fewer marks, X if level.
    pub player: Option<Mark>,
}

/// How to search a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeOptions {
    /// Moves to look ahead. Only leaves have values, so it must reach them all.
    pub depth: Option<NonZeroU32>,
    /// When alpha-beta stops searching a node.
    pub cutoff: Cutoff,
    /// Which child is tried first.
    pub order: Order,
    /// Who moves at the root.
    pub root: Turn,
}

keywords! {
    /// What a won board is worth.
    #[derive(Default)]
    pub enum Scoring {
        /// +10 for a win and −10 for a loss.
        #[default]
        Flat = "flat",
        /// ±(10 − moves from the root): win soon, lose late.
        Quickest = "quickest",
    }

    /// When alpha-beta stops searching a node.
    #[derive(Default)]
    pub enum Cutoff {
        /// When β ≤ α.
        #[default]
        Equal = "equal",
        /// When β < α.
        Strict = "strict",
    }

    /// The order in which moves are tried.
    #[derive(Default)]
    pub enum Order {
        /// Cells 1 to 9, or children left to right.
        #[default]
        Natural = "natural",
        /// Cells 9 to 1, or children right to left.
        Reverse = "reverse",
        /// For boards only: 5, 1, 3, 7, 9, 2, 4, 6, 8.
        Centre = "centre",
        /// By minimax value, the mover's best first; ties in natural order.
        Best = "best",
        /// By minimax value, the mover's worst first; ties in natural order.
        Worst = "worst",
    }
}

impl Cutoff {
    /// Whether this rule stops the search of a node whose window has narrowed to `window`.
    #[inline(always)]
    pub fn fires<S: Score>(self, Window { alpha, beta }: Window<S>) -> bool {
        beta <= alpha && (self == Self::Equal || beta < alpha)
    }
}
