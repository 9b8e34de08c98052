//! Text as people have it, read as a board, a cell or a tree.
//!
//! A reading must account for everything in the text that could matter. Where two readings do, the
//! text is refused with both, for the user to choose from.

pub(crate) mod board;
mod cell;
mod doubt;
mod literal;
pub(crate) mod text;
mod tree;
