//! What exams ask about a search: the order of visits, the leaves never read, and best play.

use super::{Tree, TreeOptions, TreeSearch};
use crate::error::Result;
use crate::search::{Game, Kind, Observer, Window, search};

/// The nodes that a search came to and the leaves that it did not, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct VisitOrder {
    /// In the order entered.
    pub visited: Vec<String>,
    /// As written. A node at the depth limit counts as a leaf.
    pub unread: Vec<String>,
}

/// The answers to the usual questions about one search.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Report {
    /// The root's value.
    pub value: f64,
    /// The root's children that are really worth it; none if the root is a chance node.
    pub best_moves: Names,
    /// The root and each best move below it, as far as a leaf or a chance node.
    pub line: Vec<String>,
    /// Whether the line stops at a chance node.
    pub ends_in_chance: bool,
    /// As in [`VisitOrder`].
    pub visited: Names,
    /// As in [`VisitOrder`].
    pub unread: Names,
}

/// A list of nodes that may be too long to give in full.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Names {
    /// The first of them. A move with a label reads like `left (B)`.
    pub first: Vec<String>,
    /// How many there are in all.
    pub count: usize,
}

impl Tree {
    /// The order of visits and the leaves never read, from one search.
    pub fn visit_order(&self, use_alpha_beta: bool, options: &TreeOptions) -> Result<VisitOrder> {
        let Report { visited, unread, .. } = self.report(use_alpha_beta, options, usize::MAX)?;
        Ok(VisitOrder { visited: visited.first, unread: unread.first })
    }

    /// What exams ask about the search, with at `most` so many names in each list.
    pub fn report(
        &self,
        use_alpha_beta: bool,
        options: &TreeOptions,
        most: usize,
    ) -> Result<Report> {
        let game = TreeSearch::new(self, use_alpha_beta, options)?;
        let (root, depth) = (self.root(), game.plan.depth);
        let Visits(visited) = search(&game, root, game.plan, Visits(Vec::new())).observer;
        let mut is_visited = vec![false; self.nodes.len()];
        visited.iter().for_each(|&node| is_visited[node as usize] = true);
        let mut unread = Vec::new();
        self.gather_leaves(root, depth, &mut unread);
        unread.retain(|&leaf| !is_visited[leaf as usize]);

        // Alpha-beta's own numbers may be only bounds, which seem to tie when they do not.
        let truth = game.values();
        let is_chance =
            |node: u32| truth[node as usize].1 == Kind::Chance && !game.is_terminal(node);
        let is_best = |parent: u32, child: u32| {
            !is_chance(parent) && truth[child as usize].0 == truth[parent as usize].0
        };
        let best_moves: Vec<_> =
            self.children(root).filter(|&child| is_best(root, child)).collect();
        let best_below = |&node: &u32| game.moves(node).find(|&child| is_best(node, child));
        let line = std::iter::successors(Some(root), best_below);
        let line: Vec<_> = line.take((depth as usize).saturating_add(1)).collect();

        let list = |nodes: &[u32], name: fn(&Self, u32) -> String| Names {
            first: nodes.iter().take(most).map(|&node| name(self, node)).collect(),
            count: nodes.len(),
        };
        Ok(Report {
            value: truth[root as usize].0,
            best_moves: list(&best_moves, Self::move_name),
            line: list(&line, Self::move_name).first,
            ends_in_chance: line.len() <= depth as usize && is_chance(line[line.len() - 1]),
            visited: list(&visited, Self::name),
            unread: list(&unread, Self::name),
        })
    }

    pub(crate) fn move_name(&self, node: u32) -> String {
        match &self.note(node).edge {
            Some(edge) => format!("{edge} ({})", self.name(node)),
            None => self.name(node),
        }
    }

    fn gather_leaves(&self, node: u32, depth: u32, leaves: &mut Vec<u32>) {
        if depth == 0 || self.value(node).is_some() {
            return leaves.push(node);
        }
        self.children(node).for_each(|child| self.gather_leaves(child, depth - 1, leaves));
    }
}

struct Visits(Vec<u32>);

impl Observer<TreeSearch> for Visits {
    fn enter(&mut self, node: u32, _: Window<f64>) {
        self.0.push(node);
    }
}
