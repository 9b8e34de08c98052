//! The observer that counts.

use super::{Game, Observer, Window};

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Stats {
    /// Positions visited, root included.
    pub nodes: u64,
    /// Visited positions that were scored: finished, or at the depth limit.
    pub leaves: u64,
    /// Moves never searched because of a cut-off.
    pub pruned: u64,
    /// Cut-offs that skipped at least one move.
    pub cutoffs: u64,
    /// Times the cut-off rule fired, on a last move too.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub breaks: u64,
}

impl Stats {
    pub(crate) fn count_cut_off(&mut self, skipped: u64) {
        self.breaks += 1;
        self.pruned += skipped;
        self.cutoffs += u64::from(skipped > 0);
    }
}

impl<G: Game> Observer<G> for Stats {
    fn enter(&mut self, _: G::Position, _: Window<G::Score>) {
        self.nodes += 1;
    }

    fn evaluate(&mut self) {
        self.leaves += 1;
    }

    fn cut_off(&mut self, skipped: usize) {
        self.count_cut_off(skipped as u64);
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
