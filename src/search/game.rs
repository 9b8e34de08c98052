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

    /// Who decides here. It is `turn`, the opposite of the last side to move, unless a game has
    /// dice or lets a side move twice.
    fn kind(&self, _position: Self::Position, turn: Turn) -> Kind {
        turn.into()
    }

    /// How likely a move is at a chance node. By default the odds are even.
    fn probability(&self, position: Self::Position, _played: Self::Move) -> f64 {
        1.0 / self.moves(position).len() as f64
    }
}

/// An ordered number with two ends that no leaf reaches.
pub trait Score: Copy + PartialOrd + Into<f64> + Send + Sync {
    /// Below every score.
    const MINUS_INFINITY: Self;
    /// Above every score.
    const INFINITY: Self;

    /// The score closest to a chance node's `mean`. A game with chance should score in `f64`.
    fn nearest(mean: f64) -> Self;
}

impl Score for i32 {
    const MINUS_INFINITY: Self = i32::MIN;
    const INFINITY: Self = i32::MAX;

    fn nearest(mean: f64) -> Self {
        mean.round() as Self
    }
}

impl Score for f64 {
    const MINUS_INFINITY: Self = f64::NEG_INFINITY;
    const INFINITY: Self = f64::INFINITY;

    fn nearest(mean: f64) -> Self {
        mean
    }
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

    /// Who decides at a node.
    pub enum Kind {
        /// The side that wants a high score.
        Max = "max",
        /// The side that wants a low score.
        Min = "min",
        /// Nobody: the node is worth the weighted mean of its children.
        Chance = "chance",
    }
}

impl From<Turn> for Kind {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Max => Self::Max,
            Turn::Min => Self::Min,
        }
    }
}

impl Kind {
    /// Whose turn it is below a node of this kind, at which it was `turn`'s.
    pub(crate) fn turn_below(self, turn: Turn) -> Turn {
        match self {
            Self::Max => Turn::Min,
            Self::Min => Turn::Max,
            Self::Chance => turn,
        }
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
