//! Steps and pictures.

use minimax_lab::{
    Board, BoardOptions, Bound, Cutoff, Keyword, Path, Scoring, State, StepKind, Trace, Tree,
    TreeOptions,
};
use proptest::prelude::*;

use crate::boards::of_cells;
use crate::oracle::{self, Logged, Node, Oracle};
use crate::random::{both, config, shapes, tree_options};

const ALL: u32 = u32::MAX;

/// Checks every step, and every picture, against the oracle's log of the same search.
pub fn check_against(trace: &Trace, log: &[Logged]) {
    assert_eq!(trace.last_step() as usize, log.len() - 1);
    for (number, expected) in (0..).zip(log) {
        let picture = trace.picture(number, ALL, None);
        let step = &picture.step;
        assert_eq!(
            (step.kind, &step.node, (step.alpha, step.beta), &step.setter, step.stats),
            (expected.kind, &expected.node, expected.window, &expected.setter, expected.stats),
            "step {number}"
        );
        let later = || (0..).zip(log).skip(number as usize + 1);
        assert_eq!(
            step.next_prune,
            later().find(|(_, l)| l.stats.pruned > expected.stats.pruned).map(|(n, _)| n)
        );
        if step.kind == StepKind::Enter {
            let returns = later().find(|(_, l)| l.node == step.node && l.kind == StepKind::Return);
            assert_eq!(step.over, returns.unwrap().0);
        }

        let so_far = &log[..=number as usize];
        for node in &picture.nodes {
            let is_visited = log.iter().any(|l| l.node == node.id);
            let last = so_far.iter().rfind(|l| l.node == node.id);
            match (node.state, last.map(|l| l.result)) {
                (State::Waiting, None) | (State::Open, Some(None)) => assert_eq!(node.bound, None),
                (State::Pruned, None) => {
                    assert!(!is_visited && !node.chosen && node.window.is_none())
                }
                (State::Done, Some(Some(returned))) => {
                    let (value, (low, high)) = (returned.value, returned.range);
                    assert_eq!(node.value, Some(value));
                    match node.bound.unwrap() {
                        Bound::Exact => {
                            assert!(low == value && high == value && returned.truth == value)
                        }
                        Bound::AtLeast => {
                            assert!(low == value && high > value && returned.truth >= value)
                        }
                        Bound::AtMost => {
                            assert!(low < value && high == value && returned.truth <= value)
                        }
                    }
                }
                other => panic!("node {} at step {number} is {other:?}", node.id),
            }
            assert!(number < trace.last_step() || node.state != State::Waiting);
        }
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn every_step_and_bound_of_a_tree_is_true(shape in shapes(), options in tree_options(), prunes in prop::bool::weighted(0.9)) {
        let (tree, root) = both(&shape, options.root);
        let trace = Trace::of_tree(&tree, prunes, &options).unwrap();
        let mut oracle = Oracle::new(prunes.then_some(options.cutoff), options.order).logging();
        oracle.run(&root);
        check_against(&trace, &oracle.log.unwrap());

        let (end, solution) = (trace.picture(ALL, 0, None), tree.solve(prunes, &options).unwrap());
        prop_assert_eq!(end.step.stats, solution.stats);
        let line: Vec<_> = end.nodes.iter().filter(|node| node.chosen).collect();
        prop_assert_eq!((Some(line[0].number), line[line.len() - 1].value), (solution.child, Some(solution.value)));
    }
}

#[test]
fn every_step_and_bound_of_a_board_is_true() {
    let late = oracle::reachable().into_iter().filter(|(cells, _)| {
        !oracle::is_over(cells) && cells.iter().filter(|&&cell| cell == '.').count() == 4
    });
    for (index, (cells, mover)) in late.step_by(7).enumerate() {
        let (order, scoring) = (crate::oracle::ORDERS[index % 5], Scoring::ALL[index % 2]);
        let options = BoardOptions { order, scoring, ..BoardOptions::default() };
        let mut oracle = Oracle::new(Some(Cutoff::Equal), order).logging();
        oracle.run(&Node::of_board(cells, mover, true, 9, scoring == Scoring::Quickest));
        let trace = Trace::of_board(of_cells(&cells), true, &options).unwrap();
        check_against(&trace, &oracle.log.unwrap());

        let nodes = trace.picture(0, ALL, None).nodes;
        assert_eq!(nodes[0].board, Some(String::from_iter(cells)));
        for node in &nodes[1..] {
            let before = nodes.iter().find(|each| Some(&each.id) == node.parent.as_ref()).unwrap();
            let before: Board = before.board.as_ref().unwrap().parse().unwrap();
            let side =
                crate::boards::mark(if node.level % 2 == 1 { mover } else { oracle::other(mover) });
            assert_eq!(
                node.board,
                before
                    .make_move((node.number - 1) / 3, (node.number - 1) % 3, side)
                    .ok()
                    .map(|board| board.to_string())
            );
        }
    }
}

#[test]
fn in_the_handouts_tree_one_node_is_a_bound_and_one_leaf_is_skipped() {
    let tree = Tree::read("13 8 24 -5 23 15 -14 -20", 2).unwrap();
    let nodes =
        Trace::of_tree(&tree, true, &TreeOptions::default()).unwrap().picture(ALL, ALL, None).nodes;
    let unusual = nodes.iter().filter(|node| node.bound != Some(Bound::Exact));
    assert_eq!(
        unusual.map(|node| (node.value, node.bound, node.state)).collect::<Vec<_>>(),
        [(Some(24.0), Some(Bound::AtLeast), State::Done), (Some(-5.0), None, State::Pruned)]
    );
}

#[test]
fn any_node_of_the_empty_boards_minimax_can_be_shown_in_a_small_picture() {
    let trace = Trace::of_board(Board::default(), false, &BoardOptions::default()).unwrap();
    assert_eq!((trace.last_step(), trace.step(ALL).stats.nodes), (1_649_836, 549_946));
    for number in (0..trace.last_step()).step_by(29_989) {
        let id = trace.step(number).node;
        let picture = trace.picture(0, 9, Some(&id));
        let node = picture.nodes.iter().find(|node| node.id == id).unwrap();
        assert!(picture.nodes.len() <= 46);
        assert_eq!(trace.step(node.step).node, id);
    }
}

#[test]
fn a_fold_counts_the_nodes_below_it_pruned_or_not() {
    for (&order, prunes) in crate::oracle::ORDERS.iter().zip([false, true, true, true, true]) {
        let options = BoardOptions { order, ..BoardOptions::default() };
        let nodes =
            Trace::of_board(Board::default(), prunes, &options).unwrap().picture(0, 9, None).nodes;
        assert_eq!(nodes.iter().find(|node| node.number == 5).unwrap().below, Some(55_504));
    }
}

#[test]
fn wide_and_deep_trees_are_folded_and_the_folds_open() {
    let trace = |text: &str, b| {
        Trace::of_tree(&Tree::read(text, b).unwrap(), true, &Default::default()).unwrap()
    };
    let wide = trace(&"1 ".repeat(1000), 1000);
    let later = wide.picture(0, 20, None).nodes[0].later.clone().unwrap();
    let next = wide.picture(0, 20, Some(&later.id)).nodes;
    assert_eq!(
        (later.count, next.len(), next[1].number, next[0].earlier.as_ref().unwrap().count),
        (990, 11, 11, 10)
    );

    let deep = trace(&format!("{}1{}", "[0, ".repeat(64), "]".repeat(64)), 2);
    let bottom = deep.picture(0, 20, Some(&Path(vec![1; 64])));
    let above = bottom.above.unwrap();
    assert_eq!((above.count, bottom.nodes.len()), (55, 19));
    assert_eq!(deep.picture(0, 20, Some(&above.id)).above.unwrap().count, 46);
}
