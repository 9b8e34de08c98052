//! What happens at one step of a recorded search.

use super::{Spot, Trace, Visit};
use crate::game::{Turn, Window};
use crate::keyword::keywords;
use crate::stats::Stats;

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

/// One step. Nodes are given by their [`id`](super::Drawn::id).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Step {
    /// From 0.
    pub number: u32,
    /// What is done.
    pub kind: StepKind,
    /// Where.
    pub node: u32,
    /// The node's α after this step.
    pub alpha: f64,
    /// The node's β after this step.
    pub beta: f64,
    /// The node's best value so far.
    pub best: Option<f64>,
    /// The child that has just returned, at an update or a cut-off.
    pub child: Option<u32>,
    /// Whether that child gave a new best value.
    pub improved: bool,
    /// Whether that child also narrowed the window.
    pub narrowed: bool,
    /// At a cut-off, the children skipped.
    pub skipped: u32,
    /// At a cut-off, the ancestor that set the bound.
    pub setter: Option<u32>,
    /// The counts so far.
    pub stats: Stats,
    /// The step after the subtree being entered, or about to be; otherwise the next step.
    pub over: u32,
    /// The next cut-off that skips a move.
    pub next_prune: Option<u32>,
}

impl Trace {
    /// Step `number`, or the last step if there are fewer.
    pub fn step(&self, number: u32) -> Step {
        let number = number.min(self.last_step());
        let path = self.open_path(number);
        let spot = path[path.len() - 1];
        let visit = self.visit(spot).expect("an open node is visited");
        let kind = match number {
            _ if number == visit.enter => StepKind::Enter,
            _ if number == visit.leave => StepKind::Return,
            _ if number == visit.leave - 1 && visit.skipped.is_some() => StepKind::Cut,
            _ => StepKind::Update,
        };
        let has_returned = |child: &Spot| self.visit(*child).is_some_and(|v| v.leave < number);
        let child = self
            .children(spot)
            .take_while(has_returned)
            .last()
            .filter(|_| kind != StepKind::Return);
        let best = self.best_value(spot, number);
        let window = self.window(spot, visit, number);
        let is_cut = kind == StepKind::Cut;
        let (stats, next_prune) = self.count_until(number);
        let has_more = kind == StepKind::Update && number + 2 < visit.leave;
        let next_child =
            self.children(spot).find(|child| !has_returned(child)).filter(|_| has_more);
        let subtree = if kind == StepKind::Enter { Some(spot) } else { next_child };
        Step {
            number,
            kind,
            node: spot.id,
            alpha: window.alpha,
            beta: window.beta,
            best,
            child: child.map(|child| child.id),
            improved: child.and_then(|child| self.visit(child)).is_some_and(|v| v.improved),
            narrowed: kind == StepKind::Update && window != self.window(spot, visit, number - 1),
            skipped: visit.skipped.filter(|_| is_cut).unwrap_or(0),
            setter: self.setter(&path).filter(|_| is_cut).map(|setter| setter.id),
            stats,
            over: subtree
                .and_then(|s| self.visit(s))
                .map_or(number + 1, |v| v.leave)
                .min(self.last_step()),
            next_prune,
        }
    }

    /// The nodes that are open at step `number`, from the root down.
    pub(crate) fn open_path(&self, number: u32) -> Vec<Spot> {
        self.path(&|spot| self.visit(spot).is_some_and(|v| v.enter <= number && number <= v.leave))
    }

    /// The ancestor that set the bound which the last node of `path` can be cut off by: the last
    /// one at which that side of the window moved.
    fn setter(&self, path: &[Spot]) -> Option<Spot> {
        let is_max = path.last()?.turn == Turn::Max;
        let bound =
            |spot| self.visit(spot).map(|v| if is_max { v.window.beta } else { v.window.alpha });
        path.windows(2).rfind(|pair| bound(pair[0]) != bound(pair[1])).map(|pair| pair[0])
    }

    pub(super) fn best_value(&self, spot: Spot, number: u32) -> Option<f64> {
        Some(self.visit(self.best_child(spot, number)?)?.value)
    }

    fn window(&self, spot: Spot, visit: &Visit, number: u32) -> Window<f64> {
        let Window { alpha, beta } = visit.window;
        match (self.search.plan.pruning.and(self.best_value(spot, number)), spot.turn) {
            (Some(best), Turn::Max) if best > alpha => Window { alpha: best, beta },
            (Some(best), Turn::Min) if best < beta => Window { alpha, beta: best },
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
            stats.nodes += u32::from(visit.enter <= number);
            stats.leaves += u32::from(visit.size == 1 && visit.leave <= number);
            match visit.skipped {
                Some(skipped) if visit.leave - 1 <= number => stats.count_cut_off(skipped),
                Some(1..) => next_prune = next_prune.min(visit.leave - 1),
                _ => {}
            }
        }
        (stats, (next_prune < u32::MAX).then_some(next_prune))
    }
}
