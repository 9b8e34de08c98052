//! Exercises: work alpha-beta through a tree by hand, and be marked against the real search.

mod exercise;
mod marking;

pub use exercise::Level;
pub use marking::{Answer, Marks, Mistake, MistakeKind};
