//! How the leaves read grow with depth, measured on random trees.

use oorandom::Rand32;

use super::Tree;
use super::random::uniform_shape;
use crate::error::Result;
use crate::keyword::{Keyword, keywords};
use crate::limits;
use crate::options::{Order, TreeOptions};

keywords! {
    /// One line of the growth plot.
    pub enum Series {
        /// Plain minimax.
        Minimax = "minimax",
        /// Alpha-beta, worst move first.
        Worst = "worst",
        /// Alpha-beta, in the order generated.
        Random = "random",
        /// Alpha-beta, best move first.
        Best = "best",
    }
}

/// One search of one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    tree: Option<Tree>,
    done: usize,
}

impl Growth {
    /// The measurements for trees with this `branching`.
    pub fn new(branching: u32, seed: u32) -> Result<Self> {
        uniform_shape(branching, 1, limits::GROWTH_LEAVES)?;
        Ok(Self { branching, random: Rand32::new(seed.into()), tree: None, done: 0 })
    }
}

impl Iterator for Growth {
    type Item = GrowthPoint;

    fn next(&mut self) -> Option<GrowthPoint> {
        let depth = (self.done / Series::ALL.len()) as u32 + 1;
        let series = Series::ALL[self.done % Series::ALL.len()];
        if series == Series::Minimax {
            self.tree = None;
            let shape = uniform_shape(self.branching, depth, limits::GROWTH_LEAVES).ok()?;
            // A random whole part and a serial number after the point: no two leaves tie.
            let mut serial = 0.0;
            self.tree = Some(Tree::generate(&shape, || {
                serial += 1.0 / limits::GROWTH_LEAVES as f64;
                f64::from(self.random.rand_u32()) + serial
            }));
        }
        self.done += 1;
        let order = match series {
            Series::Minimax | Series::Random => Order::Natural,
            Series::Worst => Order::Worst,
            Series::Best => Order::Best,
        };
        let options = TreeOptions { order, ..TreeOptions::default() };
        let leaves =
            self.tree.as_ref()?.solve(series != Series::Minimax, &options).ok()?.stats.leaves;
        let power = |exponent| self.branching.pow(exponent);
        let fewest = power(depth.div_ceil(2)) + power(depth / 2) - 1;
        Some(GrowthPoint { depth, series, leaves, most: power(depth), fewest })
    }
}
