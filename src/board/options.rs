//! The conventions that the search of a board can follow. Every default is the handout's.

use std::num::NonZeroU32;

use super::Mark;
use crate::keyword::keywords;
use crate::search::{Cutoff, Order};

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
}
