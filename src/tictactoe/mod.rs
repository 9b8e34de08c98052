//! Tic-tac-toe: the rules, the notation, and the questions the search can answer about a board.

mod bitboard;
mod board;
mod cell;
mod conventions;
mod engine;
mod notation;
mod round;
mod tokens;

pub use board::{Board, Mark};
pub use cell::Cell;
pub use conventions::{Branch, Convention, CountReport, Counted, Departure};
pub use engine::{BestMove, BoardSearch, MoveScore};
pub use round::{LosingMove, Ply, Reply, Round};
