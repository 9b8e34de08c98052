//! What the search asks of a game.

use crate::keyword::keywords;

/// A two-player, zero-sum game. The type holds the rules, and the state is in the positions.
pub trait Game {
    /// A node of the game tree.
    type Position: Copy;
    /// An edge of the game tree.
    type Move: Copy;
    /// What a leaf is worth to MAX.
    type Score: Score;

    /// Whether the game is over here.
    fn is_terminal(&self, position: Self::Position) -> bool;

    /// The finite score of a position that is over or at the depth limit, with `turn` to move.
    fn evaluate(&self, position: Self::Position, turn: Turn) -> Self::Score;

    /// The moves in search order. There is at least one unless the game is over.
    fn moves(&self, position: Self::Position) -> impl ExactSizeIterator<Item = Self::Move>;

    /// The position after one of its [`moves`](Self::moves).
    fn play(&self, position: Self::Position, played: Self::Move) -> Self::Position;
}

/// An ordered number with two ends that no leaf reaches.
pub trait Score: Copy + PartialOrd + Into<f64> + Send + Sync {
    /// Below every score.
    const MINUS_INFINITY: Self;
    /// Above every score.
    const INFINITY: Self;
}

impl Score for i32 {
    const MINUS_INFINITY: Self = i32::MIN;
    const INFINITY: Self = i32::MAX;
}

impl Score for f64 {
    const MINUS_INFINITY: Self = f64::NEG_INFINITY;
    const INFINITY: Self = f64::INFINITY;
}

keywords! {
    /// Whose move it is at a node.
    #[derive(Default)]
    pub enum Turn {
        /// The side that wants a high score.
        #[default]
        Max = "max",
        /// The side that wants a low score.
        Min = "min",
    }
}

impl Turn {
    /// Who moves next.
    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }
}
