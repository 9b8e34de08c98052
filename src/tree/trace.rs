//! Records the search of a tree.

use super::{Tree, TreeOptions, TreeSearch};
use crate::error::Result;
use crate::trace::{Arrival, Guide, Label, Trace};

impl Trace {
    /// Records the search that [`Tree::solve`] runs.
    pub fn of_tree(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Result<Self> {
        let search = TreeSearch::new(tree, use_alpha_beta, options)?;
        let plan = search.plan;
        Self::record(search, tree.root(), plan, Guide { label, count_below })
    }
}

fn label(TreeSearch { tree, .. }: &TreeSearch, at: &Arrival<TreeSearch>) -> Label {
    let written = tree.value(at.position);
    Label {
        number: at.parent.map_or(0, |parent| at.position - tree.children(parent).start + 1),
        is_over: written.is_some(),
        written,
        ..Label::default()
    }
}

fn count_below(search: &TreeSearch, at: &Arrival<TreeSearch>) -> Option<u32> {
    Some(search.tree.size(at.position) - 1)
}
