//! The largest inputs accepted. Anything larger is refused before the work starts.

/// Bytes of text in a board or a tree.
pub const TEXT_BYTES: usize = 4_000_000;
/// Leaves in a typed or generated tree.
pub const LEAVES: usize = 1 << 18;
/// Nodes in a tree, leaves included.
pub const NODES: usize = 1_100_000;
/// Levels below the root.
pub const LEVELS: usize = 100;
/// Leaves in the largest tree of a growth plot.
pub const GROWTH_LEAVES: usize = 1_000_000;
/// Nodes in an exercise, which is always drawn whole.
pub const EXERCISE_NODES: usize = 130;
/// Characters in a node's name or an edge's label.
pub const LABEL: usize = 1000;
/// Nodes in the search of a board, unless its options say otherwise.
pub const SEARCH_NODES: u64 = 100_000_000;
