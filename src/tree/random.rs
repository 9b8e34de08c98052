//! Seeded trees. Links store the seed, so the numbers drawn here must never change.

use oorandom::Rand32;

use super::builder::check_branching;
use super::{Node, Tree};
use crate::error::{ErrorCode, Result};
use crate::limits;

impl Tree {
    /// A complete tree with whole leaves from 0 to 99, the same for a seed in every release.
    pub fn random(seed: u32, branching: u32, height: u32) -> Result<Self> {
        let mut random = Rand32::new(seed.into());
        let shape = uniform_shape(branching, height, limits::LEAVES)?;
        Ok(Self::generate(&shape, || random.rand_range(0..100).into()))
    }

    /// The tree with `shape[level]` children at each node, its leaves drawn left to right.
    pub(crate) fn generate(shape: &[u32], mut leaf: impl FnMut() -> f64) -> Self {
        let leaves: u32 = shape.iter().product();
        let mut nodes =
            Vec::with_capacity(shape.iter().rev().fold(1, |size, b| 1 + b * size) as usize);
        nodes.extend((0..leaves).map(|_| Node::Leaf(leaf())));
        Self::uniform(nodes, shape)
    }
}

pub(super) fn uniform_shape(branching: u32, height: u32, most_leaves: usize) -> Result<Vec<u32>> {
    check_branching(branching)?;
    if height == 0 {
        return Err(ErrorCode::BadArgument.with(&[&"height", &"1 or more", &height]));
    }
    match branching.checked_pow(height) {
        Some(leaves) if leaves as usize <= most_leaves => Ok(vec![branching; height as usize]),
        _ => Err(ErrorCode::TooManyLeaves.with(&[&most_leaves])),
    }
}
