//! What the property tests draw from. The seed is fixed, so every run tries the same cases.

use minimax_lab::{Cutoff, Order, Tree, TreeOptions, Turn};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::oracle::{Node, Shape};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1975), failure_persistence: None, ..Config::default() }
}

pub fn shapes_of(leaf: impl Strategy<Value = f64> + 'static) -> impl Strategy<Value = Shape> {
    let below = leaf.prop_map(Shape::Leaf).prop_recursive(5, 48, 3, |inner| {
        prop::collection::vec(inner, 1..4).prop_map(Shape::Inner)
    });
    prop::collection::vec(below, 1..4).prop_map(Shape::Inner)
}

/// Uneven trees with so few different leaves that ties are everywhere.
pub fn shapes() -> impl Strategy<Value = Shape> {
    shapes_of((-3..4).prop_map(|n| f64::from(n) / 2.0))
}

pub fn tree_options() -> impl Strategy<Value = TreeOptions> {
    let orders = select(&[Order::Natural, Order::Reverse, Order::Best, Order::Worst]);
    (select(&[Cutoff::Equal, Cutoff::Strict]), orders, select(&[Turn::Max, Turn::Min]))
        .prop_map(|(cutoff, order, root)| TreeOptions { cutoff, order, root, ..Default::default() })
}

/// `shape` for the engine, and for the oracle.
pub fn both(shape: &Shape, root: Turn) -> (Tree, Node) {
    (
        Tree::read(&shape.text(), shape.branching()).unwrap(),
        Node::of_shape(shape, 0, root == Turn::Max),
    )
}
