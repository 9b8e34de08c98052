//! How the leaves read grow with depth, measured on random trees.

use oorandom::Rand32;

use super::random::uniform_shape;
use super::{Tree, TreeOptions, TreeSearch};
use crate::error::Result;
use crate::keyword::{Keyword, keywords};
use crate::limits;
use crate::search::{Cutoff, Order};

keywords! {
    /// One line of the growth plot.
    pub enum Series {
        /// Plain minimax.
        Minimax = "minimax",
        /// Alpha-beta, in the order generated.
        Random = "random",
        /// Alpha-beta, best move first.
        Best = "best",
        /// Alpha-beta, worst move first.
        Worst = "worst",
    }
}

/// One search of one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct GrowthPoint {
    /// The tree's height, d.
    pub depth: u32,
    /// How it was searched.
    pub series: Series,
    /// The leaves that the search read.
    pub leaves: u32,
    /// b^d: all the leaves.
    pub most: u32,
    /// b^⌈d/2⌉ + b^⌊d/2⌋ − 1: the fewest that can prove the value (Knuth and Moore).
    pub fewest: u32,
}

/// Searches ever deeper trees, one search for each item, up to [`limits::GROWTH_LEAVES`].
pub struct Growth {
    branching: u32,
    random: Rand32,
    search: Option<TreeSearch>,
    done: usize,
}

impl Growth {
    /// The measurements for trees with this `branching`.
    pub fn new(branching: u32, seed: u32) -> Result<Self> {
        uniform_shape(branching, 1, limits::GROWTH_LEAVES)?;
        Ok(Self { branching, random: Rand32::new(seed.into()), search: None, done: 0 })
    }

    /// A leaf has a random whole part and a serial number after the point, so no two tie.
    fn distinct_tree(&mut self, depth: u32) -> Option<Tree> {
        let shape = uniform_shape(self.branching, depth, limits::GROWTH_LEAVES).ok()?;
        let mut serial = 0.0;
        Some(Tree::generate(&shape, || {
            serial += 1.0 / limits::GROWTH_LEAVES as f64;
            f64::from(self.random.rand_u32()) + serial
        }))
    }
}

impl Iterator for Growth {
    type Item = GrowthPoint;

    fn next(&mut self) -> Option<GrowthPoint> {
        let depth = (self.done / Series::ALL.len()) as u32 + 1;
        let series = Series::ALL[self.done % Series::ALL.len()];
        match series {
            Series::Minimax => {
                self.search = None; // frees the last tree before the next is made
                let tree = self.distinct_tree(depth)?;
                self.search = TreeSearch::new(&tree, false, &TreeOptions::default()).ok();
            }
            Series::Random => self.search.as_mut()?.plan.pruning = Some(Cutoff::Equal),
            Series::Best => self.search.as_mut()?.arrange(Order::Best),
            // With no ties, worst first is best first backwards.
            Series::Worst => self.search.as_mut()?.arrange(Order::Reverse),
        }
        self.done += 1;
        let leaves = self.search.as_ref()?.run().stats.leaves as u32;
        let power = |exponent| self.branching.pow(exponent);
        let fewest = power(depth.div_ceil(2)) + power(depth / 2) - 1;
        Some(GrowthPoint { depth, series, leaves, most: power(depth), fewest })
    }
}
