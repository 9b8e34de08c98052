//! The crate, tested natively against a naive oracle and the published figures.

#![cfg(not(target_arch = "wasm32"))]

mod board_notation;
mod boards;
mod counts;
mod courses;
mod games;
mod larger;
mod opponent;
mod oracle;
mod practice;
mod programs;
mod random;
mod traces;
mod tree_notation;
mod trees;
