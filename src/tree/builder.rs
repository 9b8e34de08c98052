//! Builds a tree from brackets and numbers, whatever they were read from, within the limits.

use std::sync::Arc;

use super::{Node, Tree};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::number::Decimal;

/// Builds a [`Tree`] in the order it is written. The root is open from the start.
///
/// ```
/// let mut builder = minimax_lab::TreeBuilder::default();
/// builder.leaf(4.0)?;
/// builder.open()?;
/// builder.leaf(1.0)?;
/// builder.leaf(9.0)?;
/// builder.close()?;
/// assert_eq!(builder.finish(2)?.to_string(), "[4, [1, 9]]");
/// # Ok::<(), minimax_lab::Error>(())
/// ```
#[derive(Default)]
pub struct TreeBuilder {
    /// The children of every closed node.
    nodes: Vec<Node>,
    /// The children so far of every open node.
    pending: Vec<Node>,
    /// Where in `pending` the children of each open node, other than the root, begin.
    open: Vec<usize>,
    leaves: usize,
}

impl TreeBuilder {
    /// Starts a child that will have children of its own.
    pub fn open(&mut self) -> Result<()> {
        if self.open.len() + 1 == limits::LEVELS {
            return Err(ErrorCode::TooDeep.with(&[&limits::LEVELS]));
        }
        self.open.push(self.pending.len());
        Ok(())
    }

    /// Adds a leaf to the open node.
    pub fn leaf(&mut self, value: f64) -> Result<()> {
        if !value.is_finite() {
            return Err(ErrorCode::NotANumber.with(&[&Decimal(value)]));
        }
        self.leaves += 1;
        if self.leaves > limits::LEAVES {
            return Err(ErrorCode::TooManyLeaves.with(&[&limits::LEAVES]));
        }
        self.add(Node::Leaf(value + 0.0))
    }

    /// Ends the node last opened.
    pub fn close(&mut self) -> Result<()> {
        let start = self.open.pop().ok_or_else(|| ErrorCode::UnmatchedBracket.with(&[&"]"]))?;
        let parent = self.adopt(start)?;
        self.add(parent)
    }

    /// The tree. A flat list of leaves is grouped into a complete tree with this `branching`.
    pub fn finish(self, branching: u32) -> Result<Tree> {
        check_branching(branching)?;
        if self.open.is_empty() && self.nodes.is_empty() && self.leaves > 1 {
            return Ok(Tree::uniform(self.pending, &complete_shape(self.leaves, branching)?));
        }
        self.finish_as_written()
    }

    /// The tree, in which a flat list of leaves is one level.
    pub(crate) fn finish_as_written(mut self) -> Result<Tree> {
        if !self.open.is_empty() {
            return Err(ErrorCode::UnclosedBracket.with(&[&"["]));
        }
        if self.pending.is_empty() {
            return Err(ErrorCode::EmptyTree.with(&[]));
        }
        let root = self.adopt(0)?;
        self.nodes.push(root);
        Ok(Tree { nodes: Arc::new(self.nodes) })
    }

    /// Makes a parent for the pending nodes from `start` on.
    fn adopt(&mut self, start: usize) -> Result<Node> {
        if start == self.pending.len() {
            return Err(ErrorCode::EmptyNode.with(&[]));
        }
        let first = self.nodes.len();
        self.nodes.extend_from_slice(&self.pending[start..]);
        self.pending.truncate(start);
        Ok(Node::above(&self.nodes, first..self.nodes.len()))
    }

    fn add(&mut self, node: Node) -> Result<()> {
        self.pending.push(node);
        if self.nodes.len() + self.pending.len() >= limits::NODES {
            return Err(ErrorCode::TooManyNodes.with(&[&limits::NODES]));
        }
        Ok(())
    }
}

pub(super) fn check_branching(branching: u32) -> Result<()> {
    if branching < 2 {
        return Err(ErrorCode::BadArgument.with(&[&"branching", &"2 or more", &branching]));
    }
    Ok(())
}

fn complete_shape(leaves: usize, branching: u32) -> Result<Vec<u32>> {
    let (leaves, mut shape) = (leaves as u32, Vec::new());
    let (mut fewer, mut width) = (1, 1_u32);
    while width < leaves {
        shape.push(branching);
        (fewer, width) = (width, width.saturating_mul(branching));
    }
    if width > leaves {
        return Err(ErrorCode::LeafCount.with(&[&leaves, &branching, &fewer, &width]));
    }
    Ok(shape)
}
