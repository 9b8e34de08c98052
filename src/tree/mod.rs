//! Game trees written out node by node: typed, generated, or unfolded from a game.

mod builder;
mod growth;
mod notation;
mod random;
mod solve;
mod trace;
mod unfold;

use std::ops::Range;
use std::sync::Arc;

pub use builder::TreeBuilder;
pub use growth::{Growth, GrowthPoint, Series};
pub use solve::{Solution, TreeOptions, TreeSearch};

/// A game tree with a number at each leaf. Its root has at least one child. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Siblings lie side by side, and the root comes last.
    nodes: Arc<Vec<Node>>,
}

#[derive(Clone, Copy, Debug)]
enum Node {
    Leaf(f64),
    /// The children are nodes `first..end`; `size` counts this node and all below it.
    Inner {
        first: u32,
        end: u32,
        size: u32,
    },
}

impl Node {
    fn size(self) -> u32 {
        match self {
            Self::Leaf(_) => 1,
            Self::Inner { size, .. } => size,
        }
    }

    /// The parent of `nodes[children]`.
    fn above(nodes: &[Self], children: Range<usize>) -> Self {
        let (first, end) = (children.start as u32, children.end as u32);
        let size = nodes[children].iter().fold(1, |size, child| size + child.size());
        Self::Inner { first, end, size }
    }
}

impl Tree {
    /// The number of leaves.
    pub fn leaves(&self) -> u32 {
        self.leaves_below(self.root())
    }

    /// The number of moves from the root to the deepest leaf.
    pub fn height(&self) -> u32 {
        self.height_of(self.root())
    }

    /// The number of nodes, root and leaves included.
    pub fn nodes(&self) -> u32 {
        self.size(self.root())
    }

    pub(crate) fn root(&self) -> u32 {
        self.nodes.len() as u32 - 1
    }

    /// The children of `node` in natural order; none for a leaf.
    pub(crate) fn children(&self, node: u32) -> Range<u32> {
        match self.nodes[node as usize] {
            Node::Leaf(_) => 0..0,
            Node::Inner { first, end, .. } => first..end,
        }
    }

    /// The number at `node`, if it is a leaf.
    pub(crate) fn value(&self, node: u32) -> Option<f64> {
        match self.nodes[node as usize] {
            Node::Leaf(value) => Some(value),
            Node::Inner { .. } => None,
        }
    }

    /// How many nodes `node` and its descendants are.
    pub(crate) fn size(&self, node: u32) -> u32 {
        self.nodes[node as usize].size()
    }

    fn leaves_below(&self, node: u32) -> u32 {
        self.children(node).map(|child| self.leaves_below(child)).sum::<u32>().max(1)
    }

    fn height_of(&self, node: u32) -> u32 {
        self.children(node).map(|child| 1 + self.height_of(child)).max().unwrap_or(0)
    }

    /// The tree over `leaves` whose nodes have `shape[0]` children at the root, `shape[1]` on the
    /// next level, and so on. The shape must multiply out to the number of leaves.
    fn uniform(leaves: Vec<Node>, shape: &[u32]) -> Self {
        let mut nodes = leaves;
        let mut level = 0..nodes.len();
        for &branching in shape.iter().rev() {
            let branching = branching as usize;
            nodes.reserve_exact(level.len() / branching);
            let next = nodes.len();
            for first in level.step_by(branching) {
                nodes.push(Node::above(&nodes, first..first + branching));
            }
            level = next..nodes.len();
        }
        Self { nodes: Arc::new(nodes) }
    }
}
