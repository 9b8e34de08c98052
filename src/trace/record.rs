//! The observer that writes down what happens at each node.

use crate::keyword::keywords;
use crate::limits;
use crate::search::{Game, Kind, Observer, Window};

keywords! {
    /// What the leaves read below a node prove about its true value.
    pub enum Bound {
        /// It is the number returned.
        Exact = "exact",
        /// It is that number or more.
        AtLeast = "at_least",
        /// It is that number or less.
        AtMost = "at_most",
    }
}

/// One node's part in a search.
#[derive(Clone, Copy)]
pub struct Visit {
    /// α and β on entry.
    pub window: Window<f64>,
    /// The number returned.
    pub value: f64,
    pub bound: Bound,
    /// The steps at which it was entered and returned. Its parent updates at `leave + 1`.
    pub enter: u32,
    pub leave: u32,
    /// Its place in the list of visits.
    pub index: u32,
    /// This visit and those below it, which follow it in the list.
    pub size: u32,
    /// Whether the cut-off rule fired, at step `leave - 1`, and the children that it skipped.
    pub cut: bool,
    pub skipped: u32,
    pub kind: Kind,
    /// Whether it became its parent's best child.
    pub improved: bool,
    /// Whether it was answered from memory.
    pub recalled: bool,
}

impl Visit {
    pub fn is_leaf(&self) -> bool {
        self.size == 1 && !self.recalled
    }
}

#[derive(Default)]
pub struct Recorder {
    pub visits: Vec<Visit>,
    path: Vec<Open>,
    /// The visit that returned last.
    returned: usize,
    step: u32,
    entered: u32,
    is_shallow: bool,
}

/// A node that has been entered and has not yet returned.
struct Open {
    visit: usize,
    /// Whether some child that returned the best value is known to be worth `[at least, at most]` it.
    attained: [bool; 2],
    /// Whether every child is known to be worth `[at least, at most]` what it returned.
    unanimous: [bool; 2],
}

impl Recorder {
    /// One that forgets all but the root and its children, and so has room for any search.
    pub fn shallow() -> Self {
        Self { is_shallow: true, ..Self::default() }
    }

    /// One that takes the memory for so many `nodes` at once. Growing to it takes up to four times
    /// as much in wasm, where memory is never given back.
    pub fn expecting(nodes: usize) -> Self {
        Self { visits: Vec::with_capacity(nodes.min(limits::NODES)), ..Self::default() }
    }

    /// The most nodes that it can be told of.
    pub fn room(&self) -> usize {
        if self.is_shallow { u32::MAX as usize / 4 } else { limits::NODES }
    }

    fn next_step(&mut self) -> u32 {
        self.step += 1;
        self.step - 1
    }
}

impl<G: Game> Observer<G> for Recorder {
    fn enter(&mut self, _: G::Position, window: Window<G::Score>) {
        let enter = self.next_step();
        self.path.push(Open {
            visit: self.visits.len(),
            attained: [true; 2],
            unanimous: [true; 2],
        });
        self.visits.push(Visit {
            window: window.to_real(),
            value: 0.0,
            bound: Bound::Exact,
            enter,
            leave: enter,
            index: self.entered,
            size: 1,
            cut: false,
            skipped: 0,
            kind: Kind::Max,
            improved: false,
            recalled: false,
        });
        self.entered += 1;
    }

    fn hit(&mut self) {
        if let Some(visit) = self.visits.last_mut() {
            visit.recalled = true;
        }
    }

    fn update(&mut self, improved: bool) {
        self.next_step();
        let child = &mut self.visits[self.returned];
        child.improved = improved;
        let Visit { value, bound, .. } = *child;
        let Some(open) = self.path.last_mut() else { return };
        let best = &mut self.visits[open.visit].value;
        if improved {
            (*best, open.attained) = (value, [false; 2]);
        }
        for (side, holds) in
            [bound != Bound::AtMost, bound != Bound::AtLeast].into_iter().enumerate()
        {
            open.attained[side] |= holds && value == *best;
            open.unanimous[side] &= holds;
        }
    }

    fn cut_off(&mut self, skipped: usize) {
        self.next_step();
        let Some(open) = self.path.last_mut() else { return };
        let visit = &mut self.visits[open.visit];
        (visit.cut, visit.skipped) = (true, skipped as u32);
        if skipped > 0 {
            open.unanimous = [false; 2];
        }
    }

    /// A MAX node is worth at least its number if one child is, and at most its number if all
    /// are. A MIN node is the mirror image. A chance node's children are all exact.
    fn leave(&mut self, value: G::Score, kind: Kind) {
        let leave = self.next_step();
        let Some(Open { visit, attained, unanimous }) = self.path.pop() else { return };
        let Visit { recalled, window, index, .. } = self.visits[visit];
        let (at_least, at_most) = match kind {
            _ if recalled => (value.into() > window.alpha, value.into() < window.beta),
            Kind::Max => (attained[0], unanimous[1]),
            Kind::Min => (unanimous[0], attained[1]),
            Kind::Chance => (true, true),
        };
        let bound = match (at_least, at_most) {
            (true, true) => Bound::Exact,
            (true, false) => Bound::AtLeast,
            (false, _) => Bound::AtMost,
        };
        let size = self.entered - index;
        self.visits[visit] =
            Visit { value: value.into(), bound, leave, size, kind, ..self.visits[visit] };
        self.returned = visit;
        if self.is_shallow && visit > 0 {
            self.visits.truncate(visit + 1);
        }
    }
}
