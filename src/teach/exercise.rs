//! Seeded exercises. Links store the level and seed, so what is drawn here must never change.

use oorandom::Rand32;

use crate::keyword::keywords;
use crate::search::{Cutoff, Turn};
use crate::trace::{Step, Trace};
use crate::tree::{Tree, TreeOptions};

keywords! {
    /// How hard an exercise is.
    pub enum Level {
        /// Two levels, nine different leaves.
        Easy = "1",
        /// Three levels, twelve different leaves, and cut-offs for both sides.
        Medium = "2",
        /// Four levels, sixteen leaves, a deep cut-off and a tie between α and β.
        Hard = "3",
    }
}

impl Level {
    /// The exercise with this `seed`. It prunes something under either cut-off rule.
    ///
    /// With MIN at the `root` the leaves are mirrored, so the same edges are pruned.
    pub fn exercise(self, seed: u32, root: Turn) -> Tree {
        let (shape, low, high): (&[u32], i32, i32) = match self {
            Self::Easy => (&[3, 3], 1, 15),
            Self::Medium => (&[3, 2, 2], -5, 20),
            Self::Hard => (&[2, 2, 2, 2], -9, 9),
        };
        let mut random = Rand32::new_inc(seed.into(), self as u64);
        loop {
            let mut used = Vec::new();
            let tree = Tree::generate(shape, || {
                loop {
                    let leaf = low + random.rand_range(0..(high - low + 1) as u32) as i32;
                    if self == Self::Hard || !used.contains(&leaf) {
                        used.push(leaf);
                        break f64::from(if root == Turn::Max { leaf } else { low + high - leaf });
                    }
                }
            });
            if self.suits(&tree, root, Cutoff::Equal) && self.suits(&tree, root, Cutoff::Strict) {
                return tree;
            }
        }
    }

    fn suits(self, tree: &Tree, root: Turn, cutoff: Cutoff) -> bool {
        let options = TreeOptions { root, cutoff, ..TreeOptions::default() };
        let Ok(trace) = Trace::of_tree(tree, true, &options) else { return false };
        let (mut sides, mut deep, mut tie) = ([false; 2], false, cutoff == Cutoff::Strict);
        let mut step = trace.step(0);
        while let Some(number) = step.next_prune {
            step = trace.step(number);
            let Step { alpha, beta, .. } = step;
            if let [.., parent, node] = trace.open_at(number).0[..] {
                sides[node.kind as usize] = true;
                // The parent has no value yet, so only a bound from further up can cut here.
                deep |= node.index == parent.index + 1;
            }
            tie |= alpha == beta;
        }
        match self {
            Self::Easy => sides.contains(&true),
            Self::Medium => !sides.contains(&false),
            Self::Hard => deep && tie,
        }
    }
}
