//! A recorded search, from which any step can be described and drawn at once.

mod picture;
mod record;
mod step;

pub use picture::{Drawn, Fold, Picture, State};
pub(crate) use record::Visit;
pub use step::{Step, StepKind};

use crate::error::Result;
use crate::game::{Game, Turn};
use crate::keyword::keywords;
use crate::options::{BoardOptions, TreeOptions};
use crate::tictactoe::{Board, BoardSearch};
use crate::tree::{Tree, TreeSearch};

keywords! {
    /// What the leaves read below a node prove about its true value.
    pub enum Bound {
        /// It is the number returned.
        Exact = "exact",
        /// It is that number or more.
        AtLeast = "at_least",
        /// It is that number or less.
        AtMost = "at_most",
    }
}

/// One search, recorded node by node.
///
/// Its steps are numbered from 0: *enter* a node; *update* after each child returns; *cut off*
/// when the rule fires, on the last child too; *return*. Links store these numbers.
pub struct Trace {
    search: TreeSearch,
    /// The board at each node of a game of tic-tac-toe; empty for a tree.
    boards: Vec<Board>,
    /// In order of entry.
    visits: Vec<Visit>,
}

/// A node, visited or not, and its place in the tree.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// Its number when the whole tree is listed in search order, parents first, from 0.
    pub id: u32,
    pub level: u32,
    pub turn: Turn,
    /// The move that leads here: the cell, or the child as written, from 1.
    pub number: u32,
    node: u32,
    visit: Option<u32>,
}

impl Trace {
    /// Records the search that [`Tree::solve`] runs.
    pub fn of_tree(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Result<Self> {
        Ok(Self::record(TreeSearch::new(tree, use_alpha_beta, options)?, Vec::new()))
    }

    /// Records the search that [`Board::find_best_move`] runs.
    pub fn of_board(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        let (search, boards) = BoardSearch::new(board, use_alpha_beta, options)?.into_tree();
        Ok(Self::record(search, boards))
    }

    fn record(search: TreeSearch, boards: Vec<Board>) -> Self {
        Self { visits: record::visits(&search), search, boards }
    }

    /// The number of the last step, at which the root returns.
    pub fn last_step(&self) -> u32 {
        self.visits[0].leave
    }

    /// The nodes visited under each of the root's children, in search order.
    pub(crate) fn nodes_per_root_move(&self) -> Vec<u32> {
        self.children(self.root()).map(|child| self.visit(child).map_or(0, |v| v.size)).collect()
    }

    pub(crate) fn root(&self) -> Spot {
        let (turn, node) = (self.search.plan.turn, self.search.root());
        Spot { id: 0, level: 0, turn, number: 0, node, visit: Some(0) }
    }

    /// All the children of `parent` in search order, the pruned ones last.
    pub(crate) fn children(&self, parent: Spot) -> impl Iterator<Item = Spot> {
        let tree = self.search.tree();
        let mut id = parent.id + 1;
        let mut visits = parent.visit.map_or(0..0, |v| v + 1..v + self.visits[v as usize].size);
        self.search.children(parent.node).map(move |node| {
            let number = match self.boards.get(node as usize) {
                Some(&board) => self.boards[parent.node as usize].move_to(board).number(),
                None => node - tree.children(parent.node).start + 1,
            };
            let visit = (!visits.is_empty()).then_some(visits.start);
            let spot = Spot {
                id,
                level: parent.level + 1,
                turn: parent.turn.other(),
                number,
                node,
                visit,
            };
            id += tree.size(node);
            visits.start += self.visit(spot).map_or(0, |visit| visit.size);
            spot
        })
    }

    /// The root, and each node down from it that `leads` there.
    pub(crate) fn path(&self, leads: &dyn Fn(Spot) -> bool) -> Vec<Spot> {
        let mut path = vec![self.root()];
        while let Some(next) = self.children(path[path.len() - 1]).find(|&child| leads(child)) {
            path.push(next);
        }
        path
    }

    /// What happened at `spot`; `None` if it was pruned.
    pub(crate) fn visit(&self, spot: Spot) -> Option<&Visit> {
        spot.visit.map(|index| &self.visits[index as usize])
    }

    /// The number at `spot`, if it is a leaf.
    pub(crate) fn leaf(&self, spot: Spot) -> Option<f64> {
        self.search.tree().value(spot.node)
    }

    /// How many nodes `spot` and all below it are, pruned ones included.
    pub(crate) fn size(&self, spot: Spot) -> u32 {
        self.search.tree().size(spot.node)
    }

    /// The child that holds `parent`'s best value at `step`.
    fn best_child(&self, parent: Spot, step: u32) -> Option<Spot> {
        let counts = |visit: &Visit| visit.improved && visit.leave < step;
        self.children(parent).filter(|&child| self.visit(child).is_some_and(counts)).last()
    }
}
