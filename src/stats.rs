//! The observer that counts.

use crate::game::{Game, Observer, Window};

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Stats {
    /// Positions visited, root included.
    pub nodes: u32,
    /// Visited positions that were scored: finished, or at the depth limit.
    pub leaves: u32,
    /// Moves never searched because of a cut-off.
    pub pruned: u32,
    /// Cut-offs that skipped at least one move.
    pub cutoffs: u32,
    /// Times the cut-off rule fired, on a last move too.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub breaks: u32,
}

impl Stats {
    #[inline(always)]
    pub(crate) fn count_cut_off(&mut self, skipped: u32) {
        self.breaks += 1;
        self.pruned += skipped;
        self.cutoffs += u32::from(skipped > 0);
    }
}

impl<G: Game> Observer<G> for Stats {
    #[inline(always)]
    fn enter(&mut self, _: G::Position, _: Window<G::Score>) {
        self.nodes += 1;
    }

    #[inline(always)]
    fn evaluate(&mut self) {
        self.leaves += 1;
    }

    #[inline(always)]
    fn cut_off(&mut self, skipped: usize) {
        self.count_cut_off(skipped as u32);
    }
}

impl std::ops::Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            nodes: self.nodes + other.nodes,
            leaves: self.leaves + other.leaves,
            pruned: self.pruned + other.pruned,
            cutoffs: self.cutoffs + other.cutoffs,
            breaks: self.breaks + other.breaks,
        }
    }
}
