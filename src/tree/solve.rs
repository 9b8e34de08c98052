//! Searches a tree, in any order of children.

use std::num::NonZeroU32;

use super::{Levels, Probability, Tree};
use crate::error::Result;
use crate::search::{
    Cutoff, Game, Kind, Observer, Order, Outcome, Plan, Stats, Turn, Window, search,
};

/// How to search a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeOptions {
    /// Moves to look ahead. Each inner node that it stops at needs an estimate.
    pub depth: Option<NonZeroU32>,
    /// When alpha-beta stops searching a node.
    pub cutoff: Cutoff,
    /// Which child is tried first.
    pub order: Order,
    /// Who moves first, where neither the tree nor `levels` says.
    pub root: Turn,
    /// The kind of each node that has none of its own.
    pub levels: Option<Levels>,
}

/// What a search of a tree found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Solution {
    /// The root's value.
    pub value: f64,
    /// The first child of the root, in search order, to reach it. Counted from 1 as written. A
    /// chance node chooses none.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"), tsify(type = "number | null"))]
    pub child: Option<u32>,
    /// The work it took.
    pub stats: Stats,
}

impl Tree {
    /// The root's value and best move, from one search.
    pub fn solve(&self, use_alpha_beta: bool, options: &TreeOptions) -> Result<Solution> {
        Ok(TreeSearch::new(self, use_alpha_beta, options)?.run())
    }
}

/// A search of one tree, ready to run. Any sorting of children is already done.
#[derive(Clone)]
pub struct TreeSearch {
    pub(super) tree: Tree,
    /// Each node's range of children, rearranged into search order.
    order: Vec<u32>,
    /// By node. It is empty if MAX and MIN simply take turns.
    kinds: Vec<Kind>,
    pub(super) plan: Plan<f64>,
}

impl TreeSearch {
    /// Prepares the search that [`Tree::solve`] runs.
    pub fn new(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Result<Self> {
        let mut search = Self::unchecked(tree, use_alpha_beta, options);
        tree.check(options, &search.kinds)?;
        search.arrange(options.order);
        Ok(search)
    }

    /// A search in natural order that runs on any tree, though its numbers may mean nothing.
    pub(super) fn unchecked(tree: &Tree, use_alpha_beta: bool, options: &TreeOptions) -> Self {
        let depth = options.depth.map_or(u32::MAX, NonZeroU32::get);
        let pruning = use_alpha_beta.then_some(options.cutoff);
        let plan = Plan { depth, ..Plan::new(options.root, pruning) };
        let (order, kinds) = ((0..tree.nodes()).collect(), tree.kinds(options));
        Self { tree: tree.clone(), order, kinds, plan }
    }

    /// Whether any inner node is a chance node.
    pub fn has_chance(&self) -> bool {
        (0..).zip(&self.kinds).any(|(node, &kind)| kind == Kind::Chance && !self.is_terminal(node))
    }

    /// Puts every node's children in `order`; `Reverse` turns round the order they have now.
    pub(super) fn arrange(&mut self, order: Order) {
        match order {
            Order::Natural | Order::Centre | Order::Promising => {}
            Order::Reverse => self.rearrange(|_, children| children.reverse()),
            Order::Best | Order::Worst => {
                let found = self.values();
                self.rearrange(|node, children| {
                    order.sort(children, found[node].1, &|child| found[child as usize].0);
                });
            }
        }
    }

    /// Runs the search, afresh each time.
    pub fn run(&self) -> Solution {
        let Outcome { value, best, observer: stats } =
            search(self, self.tree.root(), self.plan, Stats::default());
        let first = self.tree.children(self.tree.root()).start;
        Solution { value, child: best.map(|child| child - first + 1), stats }
    }

    /// Every node's value and kind, from a plain minimax search.
    pub(super) fn values(&self) -> Vec<(f64, Kind)> {
        let values = Values { open: Vec::new(), found: vec![(0.0, Kind::Max); self.order.len()] };
        search(self, self.tree.root(), Plan { pruning: None, ..self.plan }, values).observer.found
    }

    fn rearrange(&mut self, mut arrange: impl FnMut(usize, &mut [u32])) {
        for node in 0..self.order.len() {
            let children = self.tree.children(node as u32);
            if children.len() > 1 {
                arrange(node, &mut self.order[children.start as usize..children.end as usize]);
            }
        }
    }
}

/// A move is the child that it leads to.
impl Game for TreeSearch {
    type Position = u32;
    type Move = u32;
    type Score = f64;

    fn is_terminal(&self, node: u32) -> bool {
        self.tree.value(node).is_some()
    }

    fn evaluate(&self, node: u32, _: Turn) -> f64 {
        self.tree.written(node).unwrap_or(0.0)
    }

    fn moves(&self, node: u32) -> impl ExactSizeIterator<Item = u32> {
        let children = self.tree.children(node);
        self.order[children.start as usize..children.end as usize].iter().copied()
    }

    fn play(&self, _: u32, child: u32) -> u32 {
        child
    }

    fn kind(&self, node: u32, turn: Turn) -> Kind {
        self.kinds.get(node as usize).copied().unwrap_or(turn.into())
    }

    fn probability(&self, node: u32, child: u32) -> f64 {
        let even = 1.0 / self.tree.children(node).len() as f64;
        self.tree.note(child).p.as_ref().map_or(even, Probability::value)
    }
}

/// Notes what each node returns.
struct Values {
    open: Vec<u32>,
    found: Vec<(f64, Kind)>,
}

impl Observer<TreeSearch> for Values {
    fn enter(&mut self, node: u32, _: Window<f64>) {
        self.open.push(node);
    }

    fn leave(&mut self, value: f64, kind: Kind) {
        if let Some(node) = self.open.pop() {
            self.found[node as usize] = (value, kind);
        }
    }
}
