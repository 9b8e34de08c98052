//! The conventions that the search of a board can follow. Every default is the handout's.

use std::num::NonZeroU32;

use super::Mark;
use crate::keyword::keywords;
use crate::search::{Cutoff, Memory, Order};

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
    /// How many marks in a row win; `None` means as the board has it, which at first is its side.
    pub line: Option<u32>,
    /// What an unfinished board at the depth limit is worth.
    pub heuristic: Heuristic,
    /// What the search remembers.
    pub memory: Memory,
    /// Past this many nodes a search is refused; `None` means [`SEARCH_NODES`](crate::limits::SEARCH_NODES).
    pub max_nodes: Option<u64>,
}

impl BoardOptions {
    /// Every technique at once: the `lines` heuristic, the `promising` order and `symmetry`.
    pub fn strongest() -> Self {
        let (heuristic, order, memory) = (Heuristic::Lines, Order::Promising, Memory::Symmetry);
        Self { heuristic, order, memory, ..Self::default() }
    }
}

keywords! {
    /// What a won board is worth.
    #[derive(Default)]
    pub enum Scoring {
        /// The same for every win: 10 on 3×3, 100 on larger boards, and 1,000,000 with a heuristic.
        #[default]
        Flat = "flat",
        /// That, less the moves from the root: win soon, lose late.
        Quickest = "quickest",
    }

    /// What an unfinished board at the depth limit is worth.
    #[derive(Default)]
    pub enum Heuristic {
        /// Nothing.
        #[default]
        None = "none",
        /// A line with m marks of one side and none of the other is worth 3^(m − 1) to that side.
        Lines = "lines",
    }
}
