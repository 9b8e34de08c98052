//! The sum that a chance node is working out.

use super::node::Spot;
use super::{Drawn, State};
use crate::search::mean;

/// A longer sum is not written out in full.
const MOST_TERMS: u32 = 8;

/// A chance node's sum, as far as its children have returned.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Sum {
    /// The first few terms.
    pub terms: Vec<Term>,
    /// What they add up to.
    pub total: f64,
    /// Whether later terms are left out.
    pub is_cut_short: bool,
}

/// One child's part in a [`Sum`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Term {
    /// As the tree's author wrote it.
    pub probability: String,
    /// The number that the child returned.
    pub value: f64,
}

impl Spot<'_> {
    /// `None` unless this is a chance node and a child has returned.
    pub fn sum(&self) -> Option<Sum> {
        let (mut terms, mut outcomes, mut is_cut_short) = (Vec::new(), Vec::new(), false);
        for child in self.children(0..self.count_moves().min(MOST_TERMS + 1)) {
            let p = self.trace.map.probability(&child.path.0)?;
            let Drawn {
                state: State::Done,
                probability: Some(probability),
                value: Some(value),
                ..
            } = child.draw()
            else {
                break;
            };
            is_cut_short = terms.len() == MOST_TERMS as usize;
            if !is_cut_short {
                terms.push(Term { probability, value });
                outcomes.push((p, value));
            }
        }
        (!terms.is_empty()).then(|| Sum { terms, total: mean(&outcomes), is_cut_short })
    }
}
