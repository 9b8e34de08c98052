//! The observer that writes down what happens at each node.

use super::Bound;
use crate::game::{Observer, Turn, Window};
use crate::tree::TreeSearch;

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
    /// This visit and those below it, which follow it in the list.
    pub size: u32,
    /// If the cut-off rule fired, at step `leave - 1`: the children it skipped.
    pub skipped: Option<u32>,
    /// Whether it became its parent's best child.
    pub improved: bool,
}

/// Runs `search` and lists its visits in order of entry.
pub fn visits(search: &TreeSearch) -> Vec<Visit> {
    // Room for every node takes less time than regrowing the list, and half the memory.
    let visits = Vec::with_capacity(search.tree().nodes() as usize);
    search.watch(Recorder { visits, path: Vec::new(), returned: 0, step: 0 }).observer.visits
}

struct Recorder {
    visits: Vec<Visit>,
    path: Vec<Open>,
    /// The visit that returned last.
    returned: usize,
    step: u32,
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
    fn next_step(&mut self) -> u32 {
        self.step += 1;
        self.step - 1
    }
}

impl Observer<&TreeSearch> for Recorder {
    fn enter(&mut self, _: u32, window: Window<f64>) {
        let enter = self.next_step();
        self.path.push(Open {
            visit: self.visits.len(),
            attained: [true; 2],
            unanimous: [true; 2],
        });
        self.visits.push(Visit {
            window,
            value: 0.0,
            bound: Bound::Exact,
            enter,
            leave: enter,
            size: 1,
            skipped: None,
            improved: false,
        });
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
        self.visits[open.visit].skipped = Some(skipped as u32);
        if skipped > 0 {
            open.unanimous = [false; 2];
        }
    }

    /// A MAX node is worth at least its number if one child is, and at most its number if all
    /// are. A MIN node is the mirror image.
    fn leave(&mut self, value: f64, turn: Turn) {
        let leave = self.next_step();
        let Some(Open { visit, attained, unanimous }) = self.path.pop() else { return };
        let (at_least, at_most) = match turn {
            Turn::Max => (attained[0], unanimous[1]),
            Turn::Min => (unanimous[0], attained[1]),
        };
        let bound = match (at_least, at_most) {
            (true, true) => Bound::Exact,
            (true, false) => Bound::AtLeast,
            (false, _) => Bound::AtMost,
        };
        let size = (self.visits.len() - visit) as u32;
        let visited = &mut self.visits[visit];
        (visited.value, visited.bound, visited.leave, visited.size) = (value, bound, leave, size);
        self.returned = visit;
    }
}
