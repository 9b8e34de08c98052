//! Matching a student's count.

use minimax_lab::{
    Board, BoardOptions, Convention, Counted, Cutoff, Departure, Keyword, Order, Scoring, Stats,
};

use crate::boards::{board, of_cells};
use crate::oracle::{self, Node, Oracle};

fn explain(board: Board, count: u64) -> Vec<Convention> {
    board.explain_count(count, Counted::ALL, &BoardOptions::default()).unwrap()
}

#[test]
fn the_empty_boards_usual_counts_are_explained_once_each() {
    use Departure::*;
    for (count, counted, departures) in [
        (549_946, Counted::Nodes, vec![Minimax]),
        (549_945, Counted::Nodes, vec![Minimax, NoRoot]),
        (255_168, Counted::Leaves, vec![Minimax]),
        (18_297, Counted::Nodes, vec![]),
        (30_709, Counted::Nodes, vec![NoRoot, FreshWindow]),
        (20_866, Counted::Nodes, vec![Quickest]),
        (146_120, Counted::Nodes, vec![Strict]),
        (16_811, Counted::Nodes, vec![FirstWin]),
        (16_167, Counted::Nodes, vec![Minimax, NoRoot, Table]),
        (10_116, Counted::Nodes, vec![NoRoot, AfterBreak]),
        (8_180, Counted::Breaks, vec![]),
        (4_237, Counted::Cutoffs, vec![]),
        (6_930, Counted::Pruned, vec![]),
        (519_236, Counted::Saved, vec![FreshWindow]),
    ] {
        let matches: Vec<_> = explain(Board::default(), count)
            .into_iter()
            .map(|m| (m.counted, m.departures))
            .collect();
        assert_eq!(matches, [(counted, departures)], "{count}");
    }
    assert_eq!(explain(Board::default(), 18_297)[0].same_with, [Reverse]);
}

/// What a student's program that follows `convention` would print.
fn student_count(cells: oracle::Cells, mover: char, convention: &Convention) -> u64 {
    let root = Node::of_board(cells, mover, true, 9, convention.scoring == Scoring::Quickest);
    let mut oracle =
        Oracle::new(convention.use_alpha_beta.then_some(convention.cutoff), convention.order);
    if convention.fresh_window {
        oracle.stats.nodes = 1;
        root.children.iter().for_each(|child| _ = oracle.run(child));
    } else {
        oracle.run(&root);
    }
    let Stats { nodes, leaves, pruned, cutoffs, breaks, .. } = oracle.stats;
    match convention.counted {
        Counted::Nodes => nodes - u64::from(!convention.root_counted),
        Counted::Leaves => leaves,
        Counted::Pruned => pruned,
        Counted::Cutoffs => cutoffs,
        Counted::Breaks => breaks,
        Counted::Saved => u64::from(root.size()) - nodes,
    }
}

#[test]
fn any_conventions_count_is_matched_and_every_match_is_true() {
    let positions = oracle::reachable().into_iter().filter(|(cells, _)| !oracle::is_over(cells));
    for (index, (cells, mover)) in positions.skip(5).step_by(3).enumerate() {
        let bit = |n: usize| (index / 18) >> n & 1;
        let student = Convention {
            counted: Counted::ALL[index % 6],
            order: [Order::Natural, Order::Reverse, Order::Centre][index / 6 % 3],
            root_counted: bit(0) == 0,
            fresh_window: bit(1) == 1,
            scoring: Scoring::ALL[bit(2)],
            cutoff: Cutoff::ALL[bit(3)],
            use_alpha_beta: bit(4) == 0,
            departures: vec![],
            same_with: vec![],
        };
        let count = student_count(cells, mover, &student);
        let matches = explain(of_cells(&cells), count);
        assert!(
            matches
                .iter()
                .any(|each| each.counted == student.counted || student.counted == Counted::Saved),
            "{cells:?} {student:?}"
        );
        let is_option = |&departure: &Departure| (departure as u8) < Departure::PythonSet as u8;
        let mut by_options = matches.iter().filter(|each| each.departures.iter().all(is_option));
        assert!(by_options.all(|each| student_count(cells, mover, each) == count));
        assert!(matches.is_sorted_by_key(|each| each.departures.len()));
    }
}

#[test]
fn a_report_warns_of_weak_matches_and_lists_the_root_moves() {
    let report =
        |text, count| board(text).report_count(count, Counted::ALL, &Default::default()).unwrap();
    assert!(report("OXX.O.X..", 21).weak);
    assert!(!report(".........", 18_297).weak);

    let misfiled = |count| {
        board(".........").report_count(count, &[Counted::Pruned], &Default::default()).unwrap()
    };
    assert_eq!(misfiled(18_297).matches[0].counted, Counted::Nodes);
    assert_eq!(misfiled(18_296).matches, []);

    let unmatched = report(".........", 12_345);
    assert_eq!(unmatched.matches, []);
    let sum = |of: fn(&minimax_lab::Branch) -> u64| unmatched.branches.iter().map(of).sum::<u64>();
    assert_eq!(
        [sum(|b| b.minimax), sum(|b| b.one_window), sum(|b| b.fresh_window)],
        [549_945, 18_296, 30_709]
    );
}

/// The counts were printed by real programs under CPython 3.11.
#[test]
fn habits_are_named_and_a_coincidence_is_not() {
    let departures = |text, count| -> Vec<_> {
        explain(board(text), count)
            .into_iter()
            .map(|each| (each.counted, each.departures))
            .collect()
    };
    let found = departures("XX..O....", 314);
    assert!(
        found
            .iter()
            .all(|(counted, each)| *counted == Counted::Nodes
                && each.contains(&Departure::PythonSet))
            && !found.is_empty(),
        "{found:?}"
    );
    assert_eq!(departures(".........", 22_847), [(Counted::Nodes, vec![Departure::PythonSet])]);
    assert_eq!(departures(".........", 48_383), [(Counted::Nodes, vec![Departure::InnerBreak])]);
}
