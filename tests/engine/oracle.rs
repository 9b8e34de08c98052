//! A second implementation, as naive as can be, that shares no code with the engine: boards are
//! arrays of characters, and every game tree is built in full before it is searched.

use std::collections::BTreeSet;

use minimax_lab::{Cutoff, Order, Path, Stats, StepKind};

pub type Cells = [char; 9];

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The orders that it can put a finished tree in.
pub const ORDERS: [Order; 5] =
    [Order::Natural, Order::Reverse, Order::Centre, Order::Best, Order::Worst];

pub fn winner(cells: &Cells) -> Option<char> {
    ['X', 'O'].into_iter().find(|&mark| LINES.iter().any(|l| l.iter().all(|&i| cells[i] == mark)))
}

pub fn is_over(cells: &Cells) -> bool {
    winner(cells).is_some() || !cells.contains(&'.')
}

pub fn other(mark: char) -> char {
    if mark == 'X' { 'O' } else { 'X' }
}

/// Every position of every game that X starts, with the side to move.
pub fn reachable() -> BTreeSet<(Cells, char)> {
    let (mut seen, mut queue) = (BTreeSet::new(), vec![(['.'; 9], 'X')]);
    while let Some((cells, mark)) = queue.pop() {
        if seen.insert((cells, mark)) && !is_over(&cells) {
            for index in (0..9).filter(|&index| cells[index] == '.') {
                let mut next = cells;
                next[index] = mark;
                queue.push((next, other(mark)));
            }
        }
    }
    seen
}

/// A tree as written: a leaf, or children.
#[derive(Clone, Debug)]
pub enum Shape {
    Leaf(f64),
    Inner(Vec<Shape>),
}

impl Shape {
    pub fn text(&self) -> String {
        match self {
            Self::Leaf(value) if *value == 0.0 || (1e-6..1e21).contains(&value.abs()) => {
                value.to_string()
            }
            Self::Leaf(value) => format!("{value:e}"),
            Self::Inner(all) => {
                format!("[{}]", all.iter().map(Self::text).collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// As the engine prints it, so that a flat list reads back under any branching.
    pub fn printed(&self) -> String {
        let text = self.text();
        if self.branching() > 2 && text.matches('[').count() == 1 {
            format!("root{text}")
        } else {
            text
        }
    }

    /// The `branching` under which the text reads as this very tree.
    pub fn branching(&self) -> u32 {
        match self {
            Self::Inner(children) => children.len().max(2) as u32,
            Self::Leaf(_) => 2,
        }
    }
}

/// A node that knows its true minimax value.
#[derive(Clone)]
pub struct Node {
    pub number: u32,
    pub is_max: bool,
    /// At a chance node, the odds of each child in twelfths.
    pub twelfths: Option<Vec<u32>>,
    pub truth: f64,
    pub children: Vec<Node>,
}

/// The weighted mean, worked in whole numbers. Every value is a multiple of 1 / `UNITS`.
fn mean(terms: impl Iterator<Item = (u32, f64)>) -> f64 {
    const UNITS: f64 = 2.0 * 248_832.0; // 2 × 12⁵
    terms.map(|(twelfths, value)| f64::from(twelfths) * (value * UNITS).round()).sum::<f64>()
        / (12.0 * UNITS)
        + 0.0
}

impl Node {
    pub fn leaf(number: u32, truth: f64) -> Self {
        Self { number, is_max: true, twelfths: None, truth, children: vec![] }
    }

    pub fn chance(number: u32, twelfths: Vec<u32>, children: Vec<Node>) -> Self {
        let truth = mean(twelfths.iter().copied().zip(children.iter().map(|child| child.truth)));
        Self { number, is_max: true, twelfths: Some(twelfths), truth, children }
    }

    pub fn over(number: u32, is_max: bool, children: Vec<Node>) -> Self {
        let truth =
            children.iter().map(|c| c.truth).reduce(if is_max { f64::max } else { f64::min });
        Self { number, is_max, twelfths: None, truth: truth.unwrap(), children }
    }

    pub fn of_shape(shape: &Shape, number: u32, is_max: bool) -> Self {
        match shape {
            Shape::Leaf(truth) => Self::leaf(number, *truth),
            Shape::Inner(all) => {
                let children = (1..).zip(all).map(|(n, child)| Self::of_shape(child, n, !is_max));
                Self::over(number, is_max, children.collect())
            }
        }
    }

    pub fn of_board(cells: Cells, ai: char, is_max: bool, depth: u32, quickest: bool) -> Self {
        fn grow(
            cells: Cells,
            number: u32,
            ai: char,
            is_max: bool,
            depth: u32,
            win: f64,
            fade: f64,
        ) -> Node {
            if depth == 0 || is_over(&cells) {
                let truth = winner(&cells).map_or(0.0, |mark| if mark == ai { win } else { -win });
                return Node::leaf(number, truth);
            }
            let child = |index: usize| {
                let mut next = cells;
                next[index] = if is_max { ai } else { other(ai) };
                grow(next, index as u32 + 1, ai, !is_max, depth - 1, win - fade, fade)
            };
            Node::over(number, is_max, (0..9).filter(|&i| cells[i] == '.').map(child).collect())
        }
        grow(cells, 0, ai, is_max, depth, 10.0, if quickest { 1.0 } else { 0.0 })
    }

    pub fn size(&self) -> u32 {
        1 + self.children.iter().map(Self::size).sum::<u32>()
    }

    pub fn ordered(&self, order: Order) -> Vec<&Node> {
        let mut children: Vec<_> = self.children.iter().collect();
        let gain = |node: &Node| if self.is_max { node.truth } else { -node.truth };
        match order {
            Order::Natural => {}
            Order::Best | Order::Worst if self.twelfths.is_some() => {}
            Order::Promising => unreachable!("such a tree is grown in order"),
            Order::Reverse => children.reverse(),
            Order::Centre => children.sort_by_key(|c| "513792468".find(&c.number.to_string())),
            Order::Best => children.sort_by(|a, b| gain(b).partial_cmp(&gain(a)).unwrap()),
            Order::Worst => children.sort_by(|a, b| gain(a).partial_cmp(&gain(b)).unwrap()),
        }
        children
    }
}

/// One step.
#[derive(Debug)]
pub struct Logged {
    pub kind: StepKind,
    pub node: Path,
    pub window: (f64, f64),
    pub setter: Option<Path>,
    pub stats: Stats,
    /// On return.
    pub result: Option<Returned>,
}

#[derive(Clone, Copy, Debug)]
pub struct Returned {
    pub value: f64,
    pub best: u32,
    /// The range that the leaves read leave for the true value.
    pub range: (f64, f64),
    pub truth: f64,
}

/// A bound, and the level of the node that set it.
type Edge = (f64, Option<usize>);

pub struct Oracle {
    pub pruning: Option<Cutoff>,
    pub order: Order,
    pub stats: Stats,
    pub log: Option<Vec<Logged>>,
    path: Vec<u32>,
}

impl Oracle {
    pub fn new(pruning: Option<Cutoff>, order: Order) -> Self {
        Self { pruning, order, stats: Stats::default(), log: None, path: vec![] }
    }

    pub fn logging(self) -> Self {
        Self { log: Some(vec![]), ..self }
    }

    pub fn run(&mut self, root: &Node) -> Returned {
        self.search(root, (f64::NEG_INFINITY, None), (f64::INFINITY, None))
    }

    pub fn search(&mut self, node: &Node, mut alpha: Edge, mut beta: Edge) -> Returned {
        self.stats.nodes += 1;
        self.note(StepKind::Enter, (alpha.0, beta.0), None, None);
        let truth = node.truth;
        let mut found = Returned { value: truth, best: 0, range: (truth, truth), truth };
        let children = node.ordered(self.order);
        self.stats.leaves += u64::from(children.is_empty());
        if let Some(twelfths) = &node.twelfths {
            let mut terms = vec![];
            for (index, child) in children.iter().enumerate() {
                self.path.push(index as u32);
                let below = self.search(child, (f64::NEG_INFINITY, None), (f64::INFINITY, None));
                self.path.pop();
                assert_eq!(below.range, (below.value, below.value));
                terms.push((twelfths[child.number as usize - 1], below.value));
                self.note(StepKind::Update, (alpha.0, beta.0), None, None);
            }
            found.value = mean(terms.into_iter());
            self.note(StepKind::Return, (alpha.0, beta.0), None, Some(found));
            return found;
        }
        let better = if node.is_max { f64::max } else { f64::min };
        for (index, child) in children.iter().enumerate() {
            self.path.push(index as u32);
            let below = self.search(child, alpha, beta);
            self.path.pop();
            if index == 0 {
                found.range = below.range;
            }
            if index == 0 || better(found.value, below.value) != found.value {
                (found.value, found.best) = (below.value, child.number);
            }
            found.range =
                (better(found.range.0, below.range.0), better(found.range.1, below.range.1));
            let edge = if node.is_max { &mut alpha } else { &mut beta };
            if self.pruning.is_some() && better(edge.0, below.value) != edge.0 {
                *edge = (below.value, Some(self.path.len()));
            }
            self.note(StepKind::Update, (alpha.0, beta.0), None, None);
            let stops = match self.pruning {
                None => false,
                Some(Cutoff::Equal) => beta.0 <= alpha.0,
                Some(Cutoff::Strict) => beta.0 < alpha.0,
            };
            if stops {
                let skipped = (children.len() - index - 1) as u64;
                self.stats.breaks += 1;
                if skipped > 0 {
                    self.stats.cutoffs += 1;
                    self.stats.pruned += skipped;
                    let (low, high) = found.range;
                    found.range = (better(low, f64::NEG_INFINITY), better(high, f64::INFINITY));
                }
                let setter = if node.is_max { beta.1 } else { alpha.1 };
                self.note(StepKind::Cut, (alpha.0, beta.0), setter, None);
                break;
            }
        }
        self.note(StepKind::Return, (alpha.0, beta.0), None, Some(found));
        found
    }

    fn note(
        &mut self,
        kind: StepKind,
        window: (f64, f64),
        setter: Option<usize>,
        result: Option<Returned>,
    ) {
        if let Some(log) = &mut self.log {
            let (node, setter) =
                (Path(self.path.clone()), setter.map(|level| Path(self.path[..level].to_vec())));
            log.push(Logged { kind, node, window, setter, stats: self.stats, result });
        }
    }
}
