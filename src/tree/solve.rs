//! Searches a tree, in any order of children.

use std::mem::replace;

use super::Tree;
use crate::error::{ErrorCode, Result};
use crate::game::{Game, Observer, Turn, Window};
use crate::options::{Order, TreeOptions};
use crate::search::{Outcome, Plan, search};
use crate::stats::Stats;

/// What a search of a tree found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Solution {
    /// The root's value.
    pub value: f64,
    /// The first child of the root, in search order, to reach it. Counted from 1 as written.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
    pub child: u32,
    /// The work it took.
    pub stats: Stats,
}

impl Tree {
    /// The root's value and best move, from one search.
    pub fn solve(&self, use_alpha_beta: bool, options: &TreeOptions) -> Result<Solution> {
        Ok(TreeSearch::new(self, use_alpha_beta, options)?.run())
    }
}

impl TreeOptions {
    /// Refuses what cannot apply to `tree`.
    pub(crate) fn check(&self, tree: &Tree) -> Result<()> {
        if self.order == Order::Centre {
            return Err(ErrorCode::BoardsOnly.with(&[]));
        }
        if let Some(depth) = self.depth.filter(|depth| depth.get() < tree.height()) {
            return Err(ErrorCode::ShallowDepth.with(&[&depth.get(), &tree.height()]));
        }
        Ok(())
    }
}

/// A search of one tree, ready to run. Any sorting of children is already done.
#[derive(Clone)]
pub struct TreeSearch {
    tree: Tree,
    /// Each node's range of children, rearranged into search order.
    order: Vec<u32>,
    pub(crate) plan: Plan<f64>,
}

impl TreeSearch {
    /// Prepares the search that [`Tree::solve`] runs.
    pub fn new(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Result<Self> {
        options.check(tree)?;
        let plan = Plan::new(options.root, use_alpha_beta.then_some(options.cutoff));
        Ok(Self::planned(tree.clone(), plan, options.order))
    }

    pub(crate) fn planned(tree: Tree, plan: Plan<f64>, order: Order) -> Self {
        let mut search = Self { order: (0..tree.root() + 1).collect(), tree, plan };
        search.arrange(order);
        search
    }

    /// Puts every node's children in `order`; `Reverse` turns round the order they have now.
    pub(super) fn arrange(&mut self, order: Order) {
        match order {
            Order::Natural | Order::Centre => {}
            Order::Reverse => self.rearrange(&mut |children| children.reverse()),
            Order::Best => self.sort_by_value(1.0),
            Order::Worst => self.sort_by_value(-1.0),
        }
    }

    /// Runs the search, afresh each time.
    pub fn run(&self) -> Solution {
        let Outcome { value, best, observer: stats } = self.watch(Stats::default());
        let first = self.tree.children(self.root()).start;
        Solution { value, child: best.expect("a root has a child") - first + 1, stats }
    }

    pub(crate) fn watch<'a, O: Observer<&'a Self>>(&'a self, observer: O) -> Outcome<&'a Self, O> {
        search(self, self.root(), self.plan, observer)
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn root(&self) -> u32 {
        self.tree.root()
    }

    /// Learns every node's value from a plain minimax search, and puts the least `sign` × cost
    /// first.
    fn sort_by_value(&mut self, sign: f64) {
        let observer = Costs { path: Vec::new(), sign, costs: vec![0.0; self.order.len()] };
        let costs =
            search(&*self, self.root(), Plan::new(self.plan.turn, None), observer).observer.costs;
        let cost = |node: &u32| costs[*node as usize] + 0.0; // −0 ties with 0
        self.rearrange(&mut |children| children.sort_by(|a, b| cost(a).total_cmp(&cost(b))));
    }

    fn rearrange(&mut self, arrange: &mut dyn FnMut(&mut [u32])) {
        // In an unfolded game, several nodes can share their children.
        let mut done = vec![false; self.order.len()];
        for node in 0..self.order.len() as u32 {
            let children = self.tree.children(node);
            if !children.is_empty() && !replace(&mut done[children.start as usize], true) {
                arrange(&mut self.order[children.start as usize..children.end as usize]);
            }
        }
    }
}

impl Game for &TreeSearch {
    type Position = u32;
    type Score = f64;

    #[inline(always)]
    fn is_terminal(self, node: u32) -> bool {
        self.tree.value(node).is_some()
    }

    #[inline(always)]
    fn evaluate(self, node: u32, _: Turn) -> f64 {
        self.tree.value(node).unwrap_or(0.0)
    }

    #[inline(always)]
    fn children(self, node: u32) -> impl ExactSizeIterator<Item = u32> {
        let children = self.tree.children(node);
        self.order[children.start as usize..children.end as usize].iter().copied()
    }
}

/// Records `sign` × what each node costs the side that moves to it: its value, negated for MAX.
struct Costs {
    path: Vec<u32>,
    sign: f64,
    costs: Vec<f64>,
}

impl Observer<&TreeSearch> for Costs {
    fn enter(&mut self, node: u32, _: Window<f64>) {
        self.path.push(node);
    }

    fn leave(&mut self, value: f64, turn: Turn) {
        if let Some(node) = self.path.pop() {
            self.costs[node as usize] = self.sign * if turn == Turn::Min { -value } else { value };
        }
    }
}
