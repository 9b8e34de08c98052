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
    /// Visited positions that were answered from memory.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub hits: u64,
}

impl Stats {
    /// The effective branching factor: the b for which a uniform tree of this `depth` would have
    /// as many nodes, 1 + b + b² + … It is found by halving.
    pub fn branching_factor(nodes: u64, depth: u32) -> f64 {
        let (mut low, mut high) = (0.0, nodes as f64);
        for _ in 0..80 {
            let b = (low + high) / 2.0;
            let size = (0..depth).fold(1.0, |below, _| 1.0 + b * below);
            (low, high) = if size < nodes as f64 { (b, high) } else { (low, b) };
        }
        high
    }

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

    fn hit(&mut self) {
        self.hits += 1;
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
            hits: self.hits + other.hits,
        }
    }
}
