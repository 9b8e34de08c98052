//! The search of trees.

use std::num::NonZeroU32;

use minimax_lab::{ErrorCode, Growth, Order, Series, Tree, TreeOptions};
use proptest::prelude::*;

use crate::oracle::{Oracle, Shape};
use crate::random::{both, config, shapes, tree_options};

#[test]
fn published_figures() {
    for (text, value, leaves) in
        [("[13, 8, 24, -5, 23, 15, -14, -20]", 13.0, 7), ("[[3,12,8],[2,4,6],[14,5,2]]", 3.0, 7)]
    {
        let solution = Tree::read(text, 2).unwrap().solve(true, &TreeOptions::default()).unwrap();
        assert_eq!(
            (solution.value, solution.child, solution.stats.leaves),
            (value, Some(1), leaves)
        );
    }
}

#[test]
fn decimals_are_not_floored() {
    let solution = Tree::read("0.2 0.9", 2).unwrap().solve(true, &TreeOptions::default()).unwrap();
    assert_eq!((solution.value, solution.child), (0.9, Some(2)));
}

#[test]
fn options_that_a_tree_cannot_follow_are_refused() {
    let tree = Tree::read("[1, [2, [3]]]", 2).unwrap();
    let solve = |options| tree.solve(true, &options).map_err(|error| error.code()).map(|s| s.value);
    let at = |depth| TreeOptions { depth: NonZeroU32::new(depth), ..TreeOptions::default() };
    assert_eq!(solve(at(2)), Err(ErrorCode::ShallowDepth));
    assert_eq!(solve(at(3)), Ok(2.0));
    assert_eq!(solve(TreeOptions { order: Order::Centre, ..at(0) }), Err(ErrorCode::BoardsOnly));
}

/// Links store these seeds. Never change the expected trees.
#[test]
fn a_seed_gives_the_same_tree_in_every_release() {
    assert_eq!(
        Tree::random(1, 2, 3).unwrap().to_string(),
        "[[[42, 15], [47, 55]], [[66, 50], [78, 24]]]"
    );
    assert_eq!(
        Tree::random(u32::MAX, 3, 2).unwrap().to_string(),
        "[[43, 10, 44], [64, 42, 78], [42, 82, 48]]"
    );
    assert_eq!(Tree::random(1, 1000, 1000).unwrap_err().code(), ErrorCode::TooManyLeaves);
}

#[test]
fn growth_runs_to_a_million_leaves_between_its_two_curves() {
    let points: Vec<_> = Growth::new(10, 1).unwrap().collect();
    assert_eq!((points.len(), points[23].most), (24, 1_000_000));
    let deepest = |series| points.iter().rfind(|point| point.series == series).unwrap().leaves;
    assert!(deepest(Series::Worst) > 5 * deepest(Series::Random));
    for point in points {
        match point.series {
            Series::Minimax => assert_eq!(point.leaves, 10_u32.pow(point.depth)),
            Series::Best => assert_eq!(point.leaves, point.fewest),
            _ => assert!((point.fewest..=point.most).contains(&point.leaves)),
        }
    }
}

/// Up to 60 children at the root.
fn wide_shapes() -> impl Strategy<Value = Shape> {
    prop::collection::vec(shapes(), 20..60).prop_map(Shape::Inner)
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn both_algorithms_agree_with_the_oracle_and_each_other(
        shape in prop_oneof![20 => shapes(), 1 => wide_shapes()],
        options in tree_options(),
    ) {
        let (tree, root) = both(&shape, options.root);
        let [full, pruning] = [false, true].map(|prunes| {
            let solution = tree.solve(prunes, &options).unwrap();
            let mut oracle = Oracle::new(prunes.then_some(options.cutoff), options.order);
            let expected = oracle.run(&root);
            assert_eq!((solution.value, solution.child, solution.stats), (expected.value, Some(expected.best), oracle.stats));
            (solution.value, solution.child)
        });
        prop_assert_eq!(full, pruning);
        prop_assert_eq!(full.0, root.truth);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn best_order_meets_the_knuth_moore_number(
        (b, d, leaves) in (2..6_u32, 1..6_u32).prop_flat_map(|(b, d)| {
            (Just(b), Just(d), Just(Vec::from_iter(0..b.pow(d))).prop_shuffle())
        }),
        options in tree_options(),
    ) {
        let tree = Tree::read(&format!("{leaves:?}"), b).unwrap();
        let read = tree.solve(true, &TreeOptions { order: Order::Best, ..options }).unwrap().stats.leaves;
        prop_assert_eq!(read as u32, b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1);
    }
}
