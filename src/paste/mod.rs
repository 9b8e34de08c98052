//! Text as people have it, read as a board, a cell or a tree.

mod board;
mod board_tokens;
mod cell;
mod separators;
pub(crate) mod text;
mod tree;
mod tree_tokens;
