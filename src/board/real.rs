//! A board's scores are whole numbers, but a caller's α and β need not be.

use crate::search::{Game, Turn};

/// The same game, scored in floating point.
pub struct Real<'a, G>(pub &'a G);

impl<G: Game> Game for Real<'_, G> {
    type Position = G::Position;
    type Move = G::Move;
    type Score = f64;

    fn is_terminal(&self, position: G::Position) -> bool {
        self.0.is_terminal(position)
    }

    fn evaluate(&self, position: G::Position, turn: Turn) -> f64 {
        self.0.evaluate(position, turn).into()
    }

    fn moves(&self, position: G::Position) -> impl ExactSizeIterator<Item = G::Move> {
        self.0.moves(position)
    }

    fn play(&self, position: G::Position, played: G::Move) -> G::Position {
        self.0.play(position, played)
    }
}
