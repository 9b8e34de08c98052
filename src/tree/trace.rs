//! Records the search of a tree.

use super::{Tree, TreeOptions, TreeSearch};
use crate::error::Result;
use crate::trace::{Arrival, Guide, Label, Recorder, Trace};

impl Trace {
    /// Records the search that [`Tree::solve`] runs.
    pub fn of_tree(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Result<Self> {
        let search = TreeSearch::new(tree, use_alpha_beta, options)?;
        Ok(Self::of_search(search)?.drawn_for(options.order))
    }

    /// A trace to draw `tree` by while it is being edited, and perhaps cannot yet be searched.
    pub fn sketch(tree: &Tree, options: &TreeOptions) -> Result<Self> {
        Self::of_search(TreeSearch::unchecked(
            tree,
            false,
            &TreeOptions { depth: None, ..*options },
        ))
    }

    fn of_search(search: TreeSearch) -> Result<Self> {
        let (root, plan) = (search.tree.root(), search.plan);
        let count_below = |search: &TreeSearch, at: &Arrival<_>| {
            Some(size_within(&search.tree, at.position, at.depth) - 1)
        };
        let nodes = if plan.pruning.is_none() { search.tree.nodes() } else { 0 };
        Self::record(
            Recorder::expecting(nodes as usize),
            search,
            root,
            plan,
            Guide { label, count_below },
        )
    }
}

fn label(TreeSearch { tree, .. }: &TreeSearch, at: &Arrival<TreeSearch>) -> Label {
    let (node, note) = (at.position, tree.note(at.position));
    Label {
        number: at.parent.map_or(0, |parent| node - tree.children(parent).start + 1),
        name: Some(tree.name(node)),
        edge: note.edge.clone(),
        probability: note.p.as_ref().map(ToString::to_string),
        board: None,
        written: tree.written(node),
        is_over: tree.value(node).is_some(),
    }
}

/// How many nodes `node` and its descendants are, down to `depth` below it.
fn size_within(tree: &Tree, node: u32, depth: u32) -> u32 {
    match depth {
        0 => 1,
        _ if depth >= tree.size(node) => tree.size(node),
        _ => tree.children(node).fold(1, |size, child| size + size_within(tree, child, depth - 1)),
    }
}
