//! Published crates, as wasm exports for the benchmarks.

pub mod larger;
pub mod small;
