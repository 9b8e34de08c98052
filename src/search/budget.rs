//! The observer that counts, and stops a search once it has visited too many nodes.

use super::{Game, Observer, Stats, Window};
use crate::error::{ErrorCode, Result};

/// Nodes between reports of progress.
const REPORT_EVERY: u64 = 1 << 20;

pub struct Budget<'a> {
    stats: Stats,
    most: u64,
    /// The count at which to report or stop, so that each node costs one comparison.
    next: u64,
    is_spent: bool,
    progress: &'a dyn Fn(u64),
}

impl<'a> Budget<'a> {
    pub fn new(most: u64, progress: &'a dyn Fn(u64)) -> Self {
        Self {
            stats: Stats::default(),
            most,
            next: most.min(REPORT_EVERY),
            is_spent: false,
            progress,
        }
    }

    /// The counts so far, unless they are over the budget.
    pub fn stats(&self) -> Result<Stats> {
        if self.is_spent { Err(ErrorCode::OverBudget.with(&[&self.most])) } else { Ok(self.stats) }
    }

    #[cold]
    fn pause(&mut self) {
        (self.progress)(self.stats.nodes);
        self.is_spent = self.stats.nodes > self.most;
        self.next = if self.is_spent { u64::MAX } else { self.most.min(self.next + REPORT_EVERY) };
    }
}

impl<G: Game> Observer<G> for Budget<'_> {
    fn enter(&mut self, _: G::Position, _: Window<G::Score>) {
        self.stats.nodes += 1;
        if self.stats.nodes > self.next {
            self.pause();
        }
    }

    fn hit(&mut self) {
        self.stats.hits += 1;
    }

    fn evaluate(&mut self) {
        self.stats.leaves += 1;
    }

    fn cut_off(&mut self, skipped: usize) {
        self.stats.count_cut_off(skipped as u64);
    }

    fn has_stopped(&self) -> bool {
        self.is_spent
    }
}
