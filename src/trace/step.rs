//! What happens at one step of a recorded search.

use super::{Path, Trace, Visit};
use crate::keyword::keywords;
use crate::search::{Kind, Stats, Window};

keywords! {
    /// The four things a search does.
    pub enum StepKind {
        /// It comes to a node.
        Enter = "enter",
        /// A child has returned; the best value and the window take it in.
        Update = "update",
        /// The cut-off rule fires.
        Cut = "cut",
        /// The node returns.
        Return = "return",
    }
}

/// One step.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Step {
    /// From 0.
    pub number: u32,
    /// What is done.
    pub kind: StepKind,
    /// Where.
    pub node: Path,
    /// The node's α after this step.
    pub alpha: f64,
    /// The node's β after this step.
    pub beta: f64,
    /// The node's best value so far.
    pub best: Option<f64>,
    /// The child that has just returned, at an update or a cut-off.
    pub child: Option<Path>,
    /// Whether that child gave a new best value.
    pub improved: bool,
    /// Whether that child also narrowed the window.
    pub narrowed: bool,
    /// At a cut-off, the children skipped.
    pub skipped: u32,
    /// At a cut-off, the ancestor that set the bound.
    pub setter: Option<Path>,
    /// The counts so far.
    pub stats: Stats,
    /// Of those, the positions answered from memory.
    pub hits: u64,
    /// The step after the subtree being entered, or about to be; otherwise the next step.
    pub over: u32,
    /// The next cut-off that skips a move.
    pub next_prune: Option<u32>,
}

impl Trace {
    /// Step `number`, or the last step if there are fewer.
    pub fn step(&self, number: u32) -> Step {
        let number = number.min(self.last_step());
        let (open, path) = self.open_at(number);
        let visit = open[open.len() - 1];
        let kind = match number {
            _ if number == visit.enter => StepKind::Enter,
            _ if number == visit.leave => StepKind::Return,
            _ if number == visit.leave - 1 && visit.cut => StepKind::Cut,
            _ => StepKind::Update,
        };
        let returned =
            (0..).zip(self.children(visit)).take_while(|(_, child)| child.leave < number);
        let child = returned.last().filter(|_| kind != StepKind::Return);
        let subtree = match kind {
            StepKind::Enter => Some(visit),
            _ => self.children(visit).find(|child| child.enter == number + 1),
        };
        let window = self.window(visit, number);
        let is_cut = kind == StepKind::Cut;
        let (stats, next_prune) = self.count_until(number);
        Step {
            number,
            kind,
            alpha: window.alpha,
            beta: window.beta,
            best: self.best_value(visit, number),
            child: child.map(|(place, _)| path.child(place)),
            improved: child.is_some_and(|(_, child)| child.improved),
            narrowed: kind == StepKind::Update && window != self.window(visit, number - 1),
            skipped: if is_cut { visit.skipped } else { 0 },
            setter: setter(&open).filter(|_| is_cut).map(|level| Path(path.0[..level].to_vec())),
            stats,
            hits: stats.hits,
            over: subtree.map_or(number + 1, |subtree| subtree.leave).min(self.last_step()),
            next_prune,
            node: path,
        }
    }

    pub(super) fn best_value(&self, visit: &Visit, number: u32) -> Option<f64> {
        self.best_child(visit, number).map(|(_, child)| child.value)
    }

    /// A node's window after step `number`.
    pub(super) fn window(&self, visit: &Visit, number: u32) -> Window<f64> {
        let Window { alpha, beta } = visit.window;
        match (self.best_value(visit, number).filter(|_| self.prunes), visit.kind) {
            (Some(best), Kind::Max) if best > alpha => Window { alpha: best, beta },
            (Some(best), Kind::Min) if best < beta => Window { alpha, beta: best },
            _ => visit.window,
        }
    }

    /// The counts up to and including step `number`, and the first pruning step after it.
    fn count_until(&self, number: u32) -> (Stats, Option<u32>) {
        let (mut stats, mut next_prune) = (Stats::default(), u32::MAX);
        for visit in &self.visits {
            if visit.enter > next_prune {
                break;
            }
            stats.nodes += u64::from(visit.enter <= number);
            stats.leaves += u64::from(visit.is_leaf() && visit.leave <= number);
            stats.hits += u64::from(visit.recalled && visit.leave <= number);
            if visit.cut && visit.leave - 1 <= number {
                stats.count_cut_off(visit.skipped.into());
            } else if visit.skipped > 0 {
                next_prune = next_prune.min(visit.leave - 1);
            }
        }
        (stats, (next_prune < u32::MAX).then_some(next_prune))
    }
}

/// The level of the ancestor that set the bound which the last `open` node can be cut off by: the
/// last one at which that side of the window moved.
fn setter(open: &[&Visit]) -> Option<usize> {
    let is_max = open.last()?.kind == Kind::Max;
    let bound = |visit: &Visit| if is_max { visit.window.beta } else { visit.window.alpha };
    open.array_windows().rposition(|[parent, child]| bound(parent) != bound(child))
}
