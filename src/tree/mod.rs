//! Game trees written out node by node: typed, generated, or unfolded from a game.

mod builder;
mod check;
mod growth;
mod levels;
mod notation;
mod note;
mod print;
mod random;
mod report;
mod solve;
mod trace;
mod unfold;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use builder::TreeBuilder;
pub(crate) use builder::{branchings_for, check_branching, leaf_count_error};
pub use growth::{Growth, GrowthPoint, Series};
pub use levels::Levels;
pub(crate) use notation::Notation;
pub use note::{Note, Probability};
pub use report::{Names, Report, VisitOrder};
pub use solve::{Solution, TreeOptions, TreeSearch};

use crate::trace::automatic_name;

/// A game tree with a number at each leaf. Its root has at least one child. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Siblings lie side by side, and the root comes last.
    nodes: Arc<Vec<Node>>,
    /// By node, as far as the last that has one. A tree of numbers alone has none.
    notes: Arc<Vec<Option<Box<Note>>>>,
    /// Each node's level and its place in that level, worked out when a name is first needed.
    addresses: Arc<OnceLock<Vec<(u32, u32)>>>,
    /// Whether its shape came from a branching, and not from brackets.
    pub(crate) is_grouped: bool,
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
    fn new(nodes: Vec<Node>, notes: Vec<Option<Box<Note>>>) -> Self {
        Self {
            nodes: Arc::new(nodes),
            notes: Arc::new(notes),
            addresses: Arc::default(),
            is_grouped: false,
        }
    }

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

    /// A leaf's number, or an inner node's estimate.
    pub(crate) fn written(&self, node: u32) -> Option<f64> {
        self.value(node).or_else(|| self.note(node).estimate)
    }

    pub(crate) fn note(&self, node: u32) -> &Note {
        static BLANK: Note = Note::BLANK;
        self.notes.get(node as usize).and_then(Option::as_deref).unwrap_or(&BLANK)
    }

    /// The notes that are not blank.
    pub(crate) fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter_map(Option::as_deref)
    }

    /// The node's own name, or else its level's letter and its place in that level, as written.
    pub(crate) fn name(&self, node: u32) -> String {
        self.note(node).name.clone().unwrap_or_else(|| {
            let (level, place) =
                self.addresses.get_or_init(|| self.find_addresses())[node as usize];
            automatic_name(level, place)
        })
    }

    fn find_addresses(&self) -> Vec<(u32, u32)> {
        let mut addresses = vec![(0, 0); self.nodes.len()];
        let (mut row, mut level) = (vec![self.root()], 0);
        while !row.is_empty() {
            for (place, &node) in (1..).zip(&row) {
                addresses[node as usize] = (level, place);
            }
            (row, level) = (row.iter().flat_map(|&node| self.children(node)).collect(), level + 1);
        }
        addresses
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
        Self { is_grouped: true, ..Self::new(nodes, Vec::new()) }
    }
}
