//! A search that is refused once it outgrows the [`limits`], for observers that keep every node.

use super::{Game, Kind, Observer, Plan, Window, search};
use crate::error::{Error, ErrorCode, Result};
use crate::limits;

/// Like [`search`], but gives back only the observer, and only if the limits held.
pub fn search_within_limits<G: Game, O: Observer<G>>(
    game: &G,
    root: G::Position,
    plan: Plan<G::Score>,
    observer: O,
    most_nodes: usize,
) -> Result<O> {
    let limited = Limited { observer: Ok(observer), nodes: 0, most_nodes, open: 0 };
    search(game, root, plan, limited).observer.observer
}

struct Limited<O> {
    observer: std::result::Result<O, Error>,
    nodes: usize,
    most_nodes: usize,
    /// Nodes entered and not yet left.
    open: usize,
}

impl<O> Limited<O> {
    fn tell(&mut self, news: impl FnOnce(&mut O)) {
        if let Ok(observer) = &mut self.observer {
            news(observer);
        }
    }
}

impl<G: Game, O: Observer<G>> Observer<G> for Limited<O> {
    fn enter(&mut self, position: G::Position, window: Window<G::Score>) {
        if self.observer.is_ok() && self.nodes == self.most_nodes {
            self.observer = Err(ErrorCode::TooManyNodes.with(&[&self.most_nodes]));
        } else if self.observer.is_ok() && self.open > limits::LEVELS {
            self.observer = Err(ErrorCode::TooDeep.with(&[&limits::LEVELS]));
        }
        self.nodes += 1;
        self.open += 1;
        self.tell(|observer| observer.enter(position, window));
    }

    fn recall(&mut self) -> Option<G::Score> {
        self.observer.as_mut().ok()?.recall()
    }

    fn evaluate(&mut self) {
        self.tell(O::evaluate);
    }

    fn update(&mut self, improved: bool) {
        self.tell(|observer| observer.update(improved));
    }

    fn cut_off(&mut self, skipped: usize) {
        self.tell(|observer| observer.cut_off(skipped));
    }

    fn leave(&mut self, value: G::Score, kind: Kind) {
        self.open -= 1;
        self.tell(|observer| observer.leave(value, kind));
    }

    fn has_stopped(&self) -> bool {
        self.observer.as_ref().map_or(true, O::has_stopped)
    }
}
