//! Builds a tree from brackets and numbers, whatever they were read from, within the limits.

use super::{Node, Note, Tree};
use crate::error::{Error, ErrorCode, Result};
use crate::limits;
use crate::number::Decimal;
use crate::trace::automatic_name;

/// Builds a [`Tree`] in the order it is written. The root is open from the start.
///
/// ```
/// use minimax_lab::{Note, TreeBuilder};
///
/// let mut builder = TreeBuilder::default();
/// builder.leaf(4.0)?;
/// builder.open()?;
/// builder.note(Note::named("B"))?;
/// builder.leaf(1.0)?;
/// builder.leaf(9.0)?;
/// builder.close()?;
/// assert_eq!(builder.finish(2)?.to_string(), "[4, B[1, 9]]");
/// # Ok::<(), minimax_lab::Error>(())
/// ```
pub struct TreeBuilder {
    /// The children of every closed node.
    done: Row,
    /// Every open node, each followed by its children so far.
    pending: Row,
    /// Where in `pending` each open node is, other than the root.
    open: Vec<usize>,
    /// How many nodes each level below the root has so far.
    widths: [u32; limits::LEVELS + 1],
    leaves: usize,
}

#[derive(Default)]
struct Row {
    nodes: Vec<Node>,
    /// It stops at the last node that has a note.
    notes: Vec<Option<Box<Note>>>,
}

/// Holds an open node's place until its children are known.
const OPEN: Node = Node::Leaf(0.0);

impl Default for TreeBuilder {
    fn default() -> Self {
        let pending = Row { nodes: vec![OPEN], notes: Vec::new() };
        let widths = [0; limits::LEVELS + 1];
        Self { done: Row::default(), pending, open: Vec::new(), widths, leaves: 0 }
    }
}

impl TreeBuilder {
    /// Starts a child that will have children of its own.
    pub fn open(&mut self) -> Result<()> {
        if self.open.len() + 1 == limits::LEVELS {
            return Err(ErrorCode::TooDeep.with(&[&limits::LEVELS]));
        }
        self.add(OPEN)?;
        self.open.push(self.pending.nodes.len() - 1);
        Ok(())
    }

    /// Adds a leaf to the open node.
    pub fn leaf(&mut self, value: f64) -> Result<()> {
        self.leaves += 1;
        if self.leaves > limits::LEAVES {
            return Err(ErrorCode::TooManyLeaves.with(&[&limits::LEAVES]));
        }
        self.add(Node::Leaf(finite(value)?))
    }

    /// Writes `note` on the leaf just added or the node just opened, which at first is the root.
    pub fn note(&mut self, mut note: Note) -> Result<()> {
        if note == Note::BLANK {
            return Ok(());
        }
        for label in [&mut note.name, &mut note.edge] {
            label.take_if(|text| text.is_empty());
            if label.as_ref().is_some_and(|text| text.chars().nth(limits::LABEL).is_some()) {
                return Err(ErrorCode::LabelTooLong.with(&[&self.latest_name(), &limits::LABEL]));
            }
        }
        note.estimate = note.estimate.map(finite).transpose()?;
        note.p.as_ref().map(|p| finite(p.value())).transpose()?;
        if note != Note::BLANK {
            let Row { nodes, notes } = &mut self.pending;
            notes.resize(nodes.len() - 1, None);
            notes.push(Some(Box::new(note)));
        }
        Ok(())
    }

    /// Ends the node last opened.
    pub fn close(&mut self) -> Result<()> {
        let parent = self.open.pop().ok_or_else(|| ErrorCode::UnmatchedBracket.with(&[&"]"]))?;
        self.adopt(parent)
    }

    /// The tree. A flat list of leaves with no notes is grouped into a complete tree with this
    /// `branching`.
    pub fn finish(mut self, branching: u32) -> Result<Tree> {
        check_branching(branching)?;
        let is_flat = self.pending.nodes.len() == self.leaves + 1 && self.done.nodes.is_empty();
        if is_flat && self.pending.notes.is_empty() && self.leaves > 1 {
            let (leaves, fitting) = (self.pending.nodes.split_off(1), branchings_for(self.leaves));
            let group = |leaves: Vec<Node>, branching: usize| {
                let height = leaves.len().ilog(branching) as usize;
                Tree::uniform(leaves, &vec![branching as u32; height])
            };
            if fitting.contains(&(branching as usize)) {
                return Ok(group(leaves, branching as usize));
            }
            let others = fitting.iter().filter(|&&each| each < leaves.len() || each <= 12);
            let others = others.map(|&each| group(leaves.clone(), each).to_string()).collect();
            return Err(leaf_count_error(leaves.len() as u32, branching).offering(others));
        }
        self.finish_as_written()
    }

    /// The tree, in which a flat list of leaves is one level.
    pub fn finish_as_written(mut self) -> Result<Tree> {
        if !self.open.is_empty() {
            return Err(ErrorCode::UnclosedBracket.with(&[&"["]));
        }
        if self.leaves == 0 {
            return Err(ErrorCode::EmptyTree.with(&[]));
        }
        self.adopt(0)?;
        self.move_to_done(0);
        Ok(Tree::new(self.done.nodes, self.done.notes))
    }

    /// The automatic name of the next child.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn next_name(&self) -> String {
        automatic_name(self.open.len() as u32 + 1, self.widths[self.open.len()] + 1)
    }

    fn latest_name(&self) -> String {
        let is_open = self.open.last().unwrap_or(&0) + 1 == self.pending.nodes.len();
        let level = self.open.len() + usize::from(!is_open);
        automatic_name(level as u32, self.widths[level.saturating_sub(1)])
    }

    fn add(&mut self, node: Node) -> Result<()> {
        self.pending.nodes.push(node);
        self.widths[self.open.len()] += 1;
        if self.done.nodes.len() + self.pending.nodes.len() > limits::NODES {
            return Err(ErrorCode::TooManyNodes.with(&[&limits::NODES]));
        }
        Ok(())
    }

    /// Gives the open node at `parent` the pending nodes after it as its children.
    fn adopt(&mut self, parent: usize) -> Result<()> {
        if parent + 1 == self.pending.nodes.len() {
            return Err(ErrorCode::EmptyNode.with(&[]));
        }
        let first = self.done.nodes.len();
        self.move_to_done(parent + 1);
        self.pending.nodes[parent] = Node::above(&self.done.nodes, first..self.done.nodes.len());
        Ok(())
    }

    fn move_to_done(&mut self, start: usize) {
        let Self { done, pending, .. } = self;
        if start < pending.notes.len() {
            done.notes.resize(done.nodes.len(), None);
            done.notes.extend(pending.notes.drain(start..));
        }
        done.nodes.extend_from_slice(&pending.nodes[start..]);
        pending.nodes.truncate(start);
    }
}

fn finite(number: f64) -> Result<f64> {
    match number.is_finite() {
        true => Ok(number + 0.0), // −0 becomes 0
        false => Err(ErrorCode::NotANumber.with(&[&Decimal(number)])),
    }
}

pub fn check_branching(branching: u32) -> Result<()> {
    if branching < 2 {
        return Err(ErrorCode::BadArgument.with(&[&"branching", &"2 or more", &branching]));
    }
    Ok(())
}

/// Each branching under which so many `leaves` fill a complete tree, the smallest first.
pub fn branchings_for(leaves: usize) -> Vec<usize> {
    let fills = |&branching: &usize| branching.pow(leaves.ilog(branching)) == leaves;
    (2..=leaves.isqrt()).filter(fills).chain([leaves]).collect()
}

/// Why so many `leaves` do not fill a tree with this `branching`.
pub fn leaf_count_error(leaves: u32, branching: u32) -> Error {
    let fewer = branching.pow(leaves.ilog(branching));
    ErrorCode::LeafCount.with(&[&leaves, &branching, &fewer, &fewer.saturating_mul(branching)])
}
