//! What the search tells whoever is watching.

use super::{Game, Kind, Window};

/// Watches a search. Each method does nothing, and costs nothing, unless it is overridden.
#[allow(unused_variables)]
pub trait Observer<G: Game> {
    /// The search has come to `position` with this window.
    fn enter(&mut self, position: G::Position, window: Window<G::Score>) {}

    /// What the node just entered should return without being searched, if that is known.
    fn recall(&mut self) -> Option<G::Score> {
        None
    }

    /// The node just entered has been answered from memory.
    fn hit(&mut self) {}

    /// The node just entered is a leaf.
    fn evaluate(&mut self) {}

    /// A child has returned, and has `improved` on its parent's best value or not.
    fn update(&mut self, improved: bool) {}

    /// The cut-off rule has fired with `skipped` children to go, which may be none.
    fn cut_off(&mut self, skipped: usize) {}

    /// The node, which is of this `kind`, returns `value`.
    fn leave(&mut self, value: G::Score, kind: Kind) {}

    /// Whether to give up. The search then unwinds at once, and what it returns means nothing.
    fn has_stopped(&self) -> bool {
        false
    }
}

/// Watches nothing, for a search that is run only for its value.
impl<G: Game> Observer<G> for () {}
