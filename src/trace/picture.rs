//! The nodes to draw at one step: all of a small tree, or one path of a large one with its siblings.

use super::{Bound, Spot, Step, Trace};
use crate::game::{Turn, Window};
use crate::keyword::keywords;
use crate::tictactoe::Board;

/// Siblings shown side by side when a tree is folded.
const PAGE: usize = 10;
/// Levels shown at once when a tree is folded.
const LEVELS: usize = 10;

keywords! {
    /// How far the search has come with a node.
    pub enum State {
        /// Not reached yet.
        Waiting = "waiting",
        /// Entered, and not yet returned.
        Open = "open",
        /// Returned.
        Done = "done",
        /// Skipped by a cut-off.
        Pruned = "pruned",
    }
}

/// Everything needed to draw and describe one step.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Picture {
    /// What happens.
    pub step: Step,
    /// The number of the last step.
    pub last: u32,
    /// Whether every node is shown.
    pub whole: bool,
    /// The nodes shown, parents first, in search order.
    pub nodes: Vec<Drawn>,
    /// The step's node, child and setter, and the root's best child, shown or not.
    pub cast: Vec<Drawn>,
    /// The root's best child so far.
    pub choice: Option<u32>,
    /// The levels left out above the first node.
    pub above: Option<Fold>,
}

/// Nodes left out of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Fold {
    /// How many siblings or levels.
    pub count: u32,
    /// The focus that brings the nearest of them into view.
    pub id: u32,
}

/// A node as it stands at one step.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Drawn {
    /// Its number when the whole tree is listed in search order, parents first, from 0.
    pub id: u32,
    /// Its parent's `id`.
    pub parent: Option<u32>,
    /// Moves from the root.
    pub level: u32,
    /// The move that leads here: the cell, or the child as written, from 1.
    pub number: u32,
    /// Who moves here.
    pub turn: Turn,
    /// For tic-tac-toe, the position.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | undefined"))]
    pub board: Option<Board>,
    /// Whether it is a leaf only because the search looks no further.
    pub horizon: bool,
    /// How far the search has come with it.
    pub state: State,
    /// Whether it is its parent's best child, on a line that is still the best.
    pub chosen: bool,
    /// The number returned, or the best so far. A tree's leaves always show theirs.
    pub value: Option<f64>,
    /// What that number proves, once the node is done.
    pub bound: Option<Bound>,
    /// α and β on entry, once it is entered, if the search prunes.
    pub window: Option<Window<f64>>,
    /// The step that enters it, or that prunes it.
    pub step: u32,
    /// The nodes below it; 0 for a leaf.
    pub below: u32,
    /// How many of those the search visited, once it is done.
    pub visited: Option<u32>,
    /// Its children left out before those shown.
    pub earlier: Option<Fold>,
    /// Its children left out after those shown.
    pub later: Option<Fold>,
}

impl Trace {
    /// The picture at step `number`.
    ///
    /// A tree of up to `room` leaves is shown whole. Of a larger one, the path to `focus` is
    /// shown: by default the current node, or at the end the chosen line.
    pub fn picture(&self, number: u32, room: u32, focus: Option<u32>) -> Picture {
        let step = self.step(number);
        let tree = self.search.tree();
        let whole = tree.nodes() <= room.saturating_mul(4) && tree.leaves() <= room;
        let focus = focus.unwrap_or_else(|| self.usual_focus(&step));
        let path = self.path_to(focus);
        let top = if whole { 0 } else { path.len().saturating_sub(LEVELS) };
        let mut painter =
            Painter { trace: self, step: step.number, whole, focus, nodes: Vec::new() };
        painter.paint(path[top], self.draw(&path[..=top], step.number));

        let choice = self.best_child(self.root(), step.number).map(|child| child.id);
        let cast = [Some(step.node), step.child, step.setter, choice].into_iter().flatten();
        Picture {
            last: self.last_step(),
            whole,
            nodes: painter.nodes,
            cast: cast.map(|id| self.draw(&self.path_to(id), step.number)).collect(),
            choice,
            above: (top > 0).then(|| Fold { count: top as u32, id: path[top].id }),
            step,
        }
    }

    fn usual_focus(&self, step: &Step) -> u32 {
        if step.number < self.last_step() {
            return step.child.unwrap_or(step.node);
        }
        let line = std::iter::successors(Some(self.root()), |&s| self.best_child(s, step.number));
        line.last().map_or(0, |leaf| leaf.id)
    }

    fn path_to(&self, id: u32) -> Vec<Spot> {
        self.path(&|spot| self.holds(spot, id))
    }

    fn holds(&self, spot: Spot, id: u32) -> bool {
        (spot.id..spot.id + self.size(spot)).contains(&id)
    }

    /// The last node of `path`, which starts at the root.
    fn draw(&self, path: &[Spot], step: u32) -> Drawn {
        let mut drawn = self.draw_below(None, path[0], step);
        for pair in path.windows(2) {
            let best = self.best_child(pair[0], step).map(|best| best.id);
            drawn =
                self.draw_below(Some(Parent { spot: pair[0], drawn: &drawn, best }), pair[1], step);
        }
        drawn
    }

    fn draw_below(&self, parent: Option<Parent>, spot: Spot, step: u32) -> Drawn {
        let visit = self.visit(spot);
        // A pruned node's step is the cut-off at its nearest visited ancestor.
        let own_step = match (visit, parent) {
            (None, Some(parent)) => {
                self.visit(parent.spot).map_or(parent.drawn.step, |v| v.leave - 1)
            }
            _ => visit.map_or(0, |visit| visit.enter),
        };
        let state = match visit {
            _ if step < own_step => State::Waiting,
            None => State::Pruned,
            Some(visit) if step < visit.leave => State::Open,
            Some(_) => State::Done,
        };
        let done = visit.filter(|_| state == State::Done);
        let entered =
            visit.filter(|_| state != State::Waiting && self.search.plan.pruning.is_some());
        let board = self.boards.get(spot.node as usize).copied();
        Drawn {
            id: spot.id,
            parent: parent.map(|parent| parent.spot.id),
            level: spot.level,
            number: spot.number,
            turn: spot.turn,
            board,
            horizon: self.leaf(spot).is_some() && board.is_some_and(|board| !board.is_game_over()),
            state,
            chosen: parent.is_some_and(|Parent { spot: above, drawn, best }| {
                best == Some(spot.id)
                    && (drawn.chosen || drawn.state == State::Open || above.id == 0)
            }),
            value: match state {
                State::Done => done.map(|visit| visit.value),
                State::Open if self.leaf(spot).is_none() => self.best_value(spot, step),
                _ => self.leaf(spot).filter(|_| board.is_none()),
            },
            bound: done.map(|visit| visit.bound),
            window: entered.map(|visit| visit.window),
            step: own_step,
            below: self.size(spot) - 1,
            visited: done.map(|visit| visit.size - 1),
            earlier: None,
            later: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Parent<'a> {
    spot: Spot,
    drawn: &'a Drawn,
    /// Its best child so far.
    best: Option<u32>,
}

struct Painter<'a> {
    trace: &'a Trace,
    step: u32,
    whole: bool,
    focus: u32,
    nodes: Vec<Drawn>,
}

impl Painter<'_> {
    fn paint(&mut self, spot: Spot, mut drawn: Drawn) {
        let Self { trace, step, whole, focus, .. } = *self;
        let mut page = 0..0;
        if whole {
            page.end = usize::MAX;
        } else if trace.holds(spot, focus) {
            let place = trace.children(spot).position(|child| trace.holds(child, focus));
            let start = place.unwrap_or(0) / PAGE * PAGE;
            page = start..start + PAGE;
            let fold = |nearest: usize, count: usize| {
                let child = trace.children(spot).nth(nearest)?;
                Some(Fold { count: count as u32, id: child.id })
            };
            drawn.earlier = start.checked_sub(1).and_then(|nearest| fold(nearest, start));
            drawn.later = fold(page.end, trace.children(spot).skip(page.end).count());
        }
        self.nodes.push(drawn.clone());
        if !page.is_empty() {
            let parent =
                Parent { spot, drawn: &drawn, best: trace.best_child(spot, step).map(|b| b.id) };
            for child in trace.children(spot).take(page.end).skip(page.start) {
                self.paint(child, trace.draw_below(Some(parent), child, step));
            }
        }
    }
}
