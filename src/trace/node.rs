//! One node as it stands at one step.

use super::{Bound, Path, Trace, Visit, automatic_name};
use crate::keyword::keywords;
use crate::number::Odds;
use crate::search::{Kind, Window};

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

/// Nodes left out of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Fold {
    /// How many siblings or levels.
    pub count: u32,
    /// The focus that brings the nearest of them into view.
    pub id: Path,
}

/// A node as it stands at one step.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Drawn {
    /// Which node it is.
    pub id: Path,
    /// Its parent's `id`.
    pub parent: Option<Path>,
    /// Moves from the root.
    pub level: u32,
    /// The move that leads here: the cell, or the child as written, from 1.
    pub number: u32,
    /// Its own name, or else its level's letter and a number.
    pub name: String,
    /// That move in words, if it has any.
    pub edge: Option<String>,
    /// How likely that move is, if its parent is a chance node.
    pub probability: Option<String>,
    /// Who decides here.
    pub kind: Kind,
    /// For tic-tac-toe, the position.
    pub board: Option<String>,
    /// Whether it is a leaf only because the search looks no further.
    pub horizon: bool,
    /// Whether it is answered from memory, and so has no children.
    pub recalled: bool,
    /// How far the search has come with it.
    pub state: State,
    /// Whether it is its parent's best child, on a line that is still the best.
    pub chosen: bool,
    /// The number returned, or the best so far. A tree's leaves always show theirs.
    pub value: Option<f64>,
    /// The estimate written on it, if the search looks below it.
    pub estimate: Option<f64>,
    /// What that number proves, once the node is done.
    pub bound: Option<Bound>,
    /// If the search prunes: α and β as they now are while it is open, and then as they were on entry.
    pub window: Option<Window<f64>>,
    /// The step that enters it, or that prunes it.
    pub step: u32,
    /// How many children it has; 0 for a leaf.
    pub moves: u32,
    /// If its children are folded away, how many nodes lie below it, where the game can tell.
    pub below: Option<u32>,
    /// How many nodes below it the search visited, once it is done.
    pub visited: Option<u32>,
    /// Its children left out before those shown.
    pub earlier: Option<Fold>,
    /// Its children left out after those shown.
    pub later: Option<Fold>,
}

/// A node, visited or not, on the way down from the root at one step.
#[derive(Clone)]
pub struct Spot<'a> {
    pub trace: &'a Trace,
    now: u32,
    pub path: Path,
    visit: Option<&'a Visit>,
    /// The step that enters it, or the cut-off that prunes it.
    step: u32,
    chosen: bool,
}

impl<'a> Spot<'a> {
    pub fn root(trace: &'a Trace, now: u32) -> Self {
        Self {
            trace,
            now,
            path: Path::default(),
            visit: Some(trace.root()),
            step: 0,
            chosen: false,
        }
    }

    pub fn count_moves(&self) -> u32 {
        if self.is_recalled() { 0 } else { self.trace.map.count_moves(&self.path.0) }
    }

    fn is_recalled(&self) -> bool {
        self.visit.is_some_and(|visit| visit.recalled)
    }

    /// Its children at `places`.
    pub fn children(&self, places: std::ops::Range<u32>) -> impl Iterator<Item = Self> {
        let visited = self.visit.into_iter().flat_map(|visit| self.trace.children(visit));
        let mut visited = visited.skip(places.start as usize);
        let cut_off = self.visit.map_or(self.step, |visit| visit.leave - 1);
        let leads = self.chosen || self.state() == State::Open || self.path.0.is_empty();
        let best = self.best_place().filter(|_| leads);
        places.map(move |place| {
            let visit = visited.next();
            let step = visit.map_or(cut_off, |visit| visit.enter);
            Self { path: self.path.child(place), visit, step, chosen: best == Some(place), ..*self }
        })
    }

    pub fn child(&self, place: u32) -> Option<Self> {
        self.children(place..self.count_moves()).next()
    }

    pub fn best_child(&self) -> Option<Self> {
        self.child(self.best_place()?)
    }

    /// The node at `path`, or as far along it as there are nodes.
    pub fn follow(self, path: &[u32]) -> Self {
        match path.split_first().and_then(|(&place, rest)| Some((self.child(place)?, rest))) {
            Some((child, rest)) => child.follow(rest),
            None => self,
        }
    }

    pub fn draw(&self) -> Drawn {
        let (label, kind) = self.trace.map.label(&self.path.0);
        let level = self.path.0.len() as u32;
        let odds = || self.trace.map.probability(&self.path.0).map(|p| Odds(p).to_string());
        let (state, moves) = (self.state(), self.count_moves());
        let entered = self.visit.filter(|_| state != State::Waiting);
        let done = self.visit.filter(|_| state == State::Done);
        let so_far = entered.and_then(|visit| self.trace.best_value(visit, self.now));
        Drawn {
            id: self.path.clone(),
            parent: self.path.parent(),
            level,
            name: label.name.unwrap_or_else(|| automatic_name(level, label.number)),
            number: label.number,
            edge: label.edge,
            probability: label.probability.or_else(odds),
            kind,
            board: label.board,
            horizon: moves == 0 && !label.is_over && !self.is_recalled(),
            recalled: self.is_recalled(),
            state,
            chosen: self.chosen,
            value: done
                .map(|visit| visit.value)
                .or(so_far)
                .or(label.written.filter(|_| moves == 0)),
            estimate: label.written.filter(|_| moves > 0),
            bound: done.map(|visit| visit.bound),
            window: entered.filter(|_| self.trace.prunes && kind != Kind::Chance).map(|visit| {
                if done.is_some() { visit.window } else { self.trace.window(visit, self.now) }
            }),
            step: self.step,
            moves,
            below: None,
            visited: done.map(|visit| visit.size - 1),
            earlier: None,
            later: None,
        }
    }

    /// How many nodes lie below it, if that is known.
    pub fn count_below(&self) -> Option<u32> {
        match self.visit {
            Some(visit) if !self.trace.prunes => Some(visit.size - 1),
            _ => self.trace.map.count_below(&self.path.0),
        }
    }

    fn best_place(&self) -> Option<u32> {
        self.trace.best_child(self.visit?, self.now).map(|(place, _)| place)
    }

    fn state(&self) -> State {
        match self.visit {
            _ if self.now < self.step => State::Waiting,
            None => State::Pruned,
            Some(visit) if self.now < visit.leave => State::Open,
            Some(_) => State::Done,
        }
    }
}
