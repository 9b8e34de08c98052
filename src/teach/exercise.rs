//! Seeded exercises. Links store the level and seed, so what is drawn here must never change.

use oorandom::Rand32;

use crate::error::Result;
use crate::keyword::keywords;
use crate::search::{Cutoff, Kind, Turn};
use crate::trace::{Step, Trace};
use crate::tree::{Note, Tree, TreeBuilder, TreeOptions};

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

    /// The exercise in expected values with this `seed`. The root's moves lead to chance; from
    /// `Medium` the other side then moves, and in `Hard` chance has a second turn.
    pub fn chance_exercise(self, seed: u32) -> Result<Tree> {
        const HALVES: &[&str] = &["1/2 1/2", "1/4 3/4", "3/4 1/4"];
        const TENTHS: &[&str] = &["0.1 0.9", "0.2 0.8", "0.3 0.7", "0.4 0.6", "0.6 0.4", "0.8 0.2"];
        const THREE_WAYS: &[&str] = &["1/2 1/4 1/4", "1/4 1/2 1/4", "1/4 1/4 1/2"];
        // Thirds come only at the top, so that no answer is worked out from a rounded one.
        const THIRDS: &[&str] = &["1/3 2/3", "2/3 1/3", "1/6 5/6", "5/6 1/6"];
        let levels: &[Tier] = match self {
            Self::Easy => &[Tier::Moves(3), Tier::Odds(THREE_WAYS)],
            Self::Medium => &[Tier::Moves(3), Tier::Odds(TENTHS), Tier::Moves(2)],
            Self::Hard => &[Tier::Moves(2), Tier::Odds(THIRDS), Tier::Moves(2), Tier::Odds(HALVES)],
        };
        let mut random = Rand32::new_inc(seed.into(), 3 + self as u64);
        let mut builder = TreeBuilder::default();
        grow(&mut builder, levels, self == Self::Hard, &mut random)?;
        builder.finish_as_written()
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

/// What the nodes of one level have below them: so many moves, or one of these sets of odds.
enum Tier {
    Moves(usize),
    Odds(&'static [&'static str]),
}

/// Adds the children of the open node, and all below them.
fn grow(
    builder: &mut TreeBuilder,
    tiers: &[Tier],
    has_losses: bool,
    random: &mut Rand32,
) -> Result<()> {
    let Some((tier, below)) = tiers.split_first() else { return Ok(()) };
    let odds = match tier {
        Tier::Moves(count) => vec![None; *count],
        Tier::Odds(sets) => {
            sets[random.rand_range(0..sets.len() as u32) as usize].split(' ').map(Some).collect()
        }
    };
    for p in odds {
        let kind = matches!(below.first(), Some(Tier::Odds(_))).then_some(Kind::Chance);
        let note = Note { kind, p: p.map(str::parse).transpose()?, ..Note::BLANK };
        if below.is_empty() {
            builder
                .leaf(f64::from(random.rand_range(0..19)) - if has_losses { 6.0 } else { 0.0 })?;
            builder.note(note)?;
        } else {
            builder.open()?;
            builder.note(note)?;
            grow(builder, below, has_losses, random)?;
            builder.close()?;
        }
    }
    Ok(())
}
