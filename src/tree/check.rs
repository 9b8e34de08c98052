//! Settles each node's kind under the options, and refuses what cannot then be searched.

use super::{Probability, Tree, TreeOptions};
use crate::error::{ErrorCode, Result};
use crate::keyword::Keyword;
use crate::search::{Kind, Order, Turn, mean};

/// Probabilities that a program worked out, such as `1 - 0.7`, can miss 1 by this much.
const ROUNDING: f64 = 1e-12;

impl Tree {
    /// Every node's kind; or none, if MAX and MIN simply take turns.
    pub(super) fn kinds(&self, options: &TreeOptions) -> Vec<Kind> {
        let mut kinds = Vec::new();
        if options.levels.is_some() || self.notes().any(|note| note.kind.is_some()) {
            kinds.resize(self.nodes.len(), Kind::Max);
            self.settle(self.root(), 0, options.root, options, &mut kinds);
        }
        kinds
    }

    fn settle(&self, node: u32, level: u32, turn: Turn, options: &TreeOptions, kinds: &mut [Kind]) {
        let of_level = options.levels.as_ref().map(|levels| levels.at(level));
        let kind = self.note(node).kind.or(of_level).unwrap_or(turn.into());
        kinds[node as usize] = kind;
        for child in self.children(node) {
            self.settle(child, level + 1, kind.turn_below(turn), options, kinds);
        }
    }

    /// Refuses options that do not suit this tree, and probabilities that do not add up.
    pub(super) fn check(&self, options: &TreeOptions, kinds: &[Kind]) -> Result<()> {
        if matches!(options.order, Order::Centre | Order::Promising) {
            return Err(ErrorCode::BoardsOnly.with(&[&options.order.word()]));
        }
        if self.note(self.root()).p.is_some() {
            return Err(ErrorCode::StrayProbability.with(&[&self.name(self.root())]));
        }
        if self.notes().any(|note| note.p.is_some()) {
            for node in 0..self.nodes.len() {
                self.check_odds(node as u32, kinds.get(node) == Some(&Kind::Chance))?;
            }
        }
        let Some(depth) = options.depth else { return Ok(()) };
        match self.find_unestimated(self.root(), depth.get()) {
            Some(node) => {
                Err(ErrorCode::ShallowDepth.with(&[&depth.get(), &self.height(), &self.name(node)]))
            }
            None => Ok(()),
        }
    }

    fn check_odds(&self, node: u32, is_chance: bool) -> Result<()> {
        let Some(given) = self.children(node).find(|&child| self.note(child).p.is_some()) else {
            return Ok(());
        };
        if !is_chance {
            return Err(ErrorCode::StrayProbability.with(&[&self.name(given)]));
        }
        let mut outcomes = Vec::new();
        for child in self.children(node) {
            let Some(p) = &self.note(child).p else {
                return Err(
                    ErrorCode::MissingProbability.with(&[&self.name(child), &self.name(node)])
                );
            };
            if p.value() < 0.0 {
                return Err(ErrorCode::NegativeProbability.with(&[&self.name(child), p]));
            }
            outcomes.push((p.value(), 1.0));
        }
        let sum = mean(&outcomes);
        if (sum - 1.0).abs() <= ROUNDING {
            return Ok(());
        }
        Err(ErrorCode::ProbabilitySum.with(&[&self.name(node), &Probability::from(sum)]))
    }

    /// The first node, `depth` below `node`, that has no number to give.
    fn find_unestimated(&self, node: u32, depth: u32) -> Option<u32> {
        match depth {
            0 => self.written(node).is_none().then_some(node),
            _ => self.children(node).find_map(|child| self.find_unestimated(child, depth - 1)),
        }
    }
}
