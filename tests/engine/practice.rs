//! Exercises and their marking.

use std::collections::BTreeMap;

use minimax_lab::{
    Answer, Cutoff, Drawn, Keyword, Kind, Level, Marks, MistakeKind, Path, Probability, StepKind,
    Trace, Tree, TreeOptions, Turn,
};
use proptest::prelude::*;

use crate::oracle::{Logged, Oracle};
use crate::random::{both, config, shapes, tree_options};

/// The same answer at every node.
fn everywhere(trace: &Trace, answer: Answer) -> BTreeMap<Path, Answer> {
    trace
        .picture(0, u32::MAX, None)
        .nodes
        .into_iter()
        .map(|node| (node.id, answer.clone()))
        .collect()
}

/// The true answers, worked out from the oracle's log.
fn true_answers(trace: &Trace, log: &[Logged]) -> BTreeMap<Path, Answer> {
    let mut answers = everywhere(trace, Answer { pruned: true, ..Answer::default() });
    for step in log {
        let answer = answers.get_mut(&step.node).unwrap();
        answer.pruned = false;
        if step.kind == StepKind::Enter {
            (answer.alpha, answer.beta) = (step.window.0.to_string(), step.window.1.to_string());
        }
        if let Some(returned) = step.result {
            answer.value = returned.value.to_string();
        }
    }
    answers
}

fn mark(trace: &Trace, answers: &BTreeMap<Path, Answer>, windows: bool) -> Marks {
    trace.mark(&Vec::from_iter(answers.clone()), windows).unwrap()
}

fn found(marks: Marks) -> Vec<(MistakeKind, Path)> {
    assert_eq!(marks.mistakes.is_empty(), marks.score == marks.total);
    assert!(marks.mistakes.is_sorted_by_key(|mistake| mistake.step));
    marks.mistakes.into_iter().map(|mistake| (mistake.kind, mistake.node)).collect()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn the_truth_gets_full_marks_and_every_single_change_is_caught_in_place(shape in shapes(), options in tree_options()) {
        let (tree, root) = both(&shape, options.root);
        prop_assume!(root.size() <= 130);
        let mut oracle = Oracle::new(Some(options.cutoff), options.order).logging();
        oracle.run(&root);
        let trace = Trace::of_tree(&tree, true, &options).unwrap();
        let truth = true_answers(&trace, &oracle.log.unwrap());
        prop_assert_eq!(found(mark(&trace, &truth, true)), []);
        let nodes = trace.picture(0, u32::MAX, None).nodes;
        let marking = |is_marked: &dyn Fn(&Drawn) -> bool| {
            let mut answers = truth.clone();
            nodes.iter().for_each(|node| answers.get_mut(&node.id).unwrap().pruned &= is_marked(node));
            answers
        };
        let by_leaves = marking(&|node| node.moves == 0);
        let by_edges = marking(&|node| node.parent.as_ref().is_some_and(|parent| !truth[parent].pruned));
        prop_assert_eq!(mark(&trace, &by_leaves, true), mark(&trace, &truth, true));
        prop_assert_eq!(mark(&trace, &by_edges, true), mark(&trace, &truth, true));
        for (leaf, _) in by_leaves.iter().filter(|(_, answer)| answer.pruned) {
            let mut answers = by_leaves.clone();
            answers.get_mut(leaf).unwrap().pruned = false;
            let mistakes = found(mark(&trace, &answers, true));
            prop_assert!(matches!(&mistakes[..], [(MistakeKind::MissingPrune, above)] if leaf.0.starts_with(&above.0)));
        }

        for node in nodes {
            let (id, was_pruned) = (&node.id, truth[&node.id].pruned);
            let with = |change: &dyn Fn(&mut Answer)| {
                let mut answers = by_edges.clone();
                change(answers.get_mut(id).unwrap());
                found(mark(&trace, &answers, true))
            };
            if let Some(parent) = &node.parent {
                let expected = match (truth[parent].pruned, was_pruned) {
                    (true, _) => vec![],
                    (_, true) => vec![(MistakeKind::MissingPrune, id.clone())],
                    (_, false) => vec![(MistakeKind::ExtraPrune, id.clone())],
                };
                prop_assert_eq!(with(&|answer| answer.pruned ^= true), expected);
            }
            if node.moves > 0 && !was_pruned {
                prop_assert_eq!(with(&|answer| answer.value = "99".into()), [(MistakeKind::Value, id.clone())]);
                prop_assert_eq!(with(&|answer| answer.value.clear()), [(MistakeKind::Value, id.clone())]);
                prop_assert_eq!(with(&|answer| answer.alpha = "99".into()), [(MistakeKind::Alpha, id.clone())]);
                prop_assert_eq!(with(&|answer| answer.beta = "-99".into()), [(MistakeKind::Beta, id.clone())]);
            }
        }
    }
}

fn textbook() -> Trace {
    Trace::of_tree(
        &Tree::read("[[3,12,8],[2,4,6],[14,5,2]]", 2).unwrap(),
        true,
        &Default::default(),
    )
    .unwrap()
}

#[test]
fn signs_and_fail_hard_values_are_told_apart() {
    // The second child is cut off after its first leaf, 2, with α = 3. The third is cut off on its last leaf.
    for (node, typed, expected) in [
        (1, "2", None),
        (1, " ≤ 2 ", None),
        (1, "<=2.0", None),
        (1, "๒", None),
        (2, "≤2", None),
        (1, "≥2", Some(MistakeKind::Sign)),
        (0, "≤3", Some(MistakeKind::Sign)),
        (1, "3", Some(MistakeKind::FailHard)),
        (1, "4", Some(MistakeKind::Value)),
        (1, "two", Some(MistakeKind::Value)),
    ] {
        let node = Path(vec![node]);
        let answers = [(node.clone(), Answer { value: typed.into(), ..Answer::default() })];
        let marks = textbook().mark(&answers, false).unwrap();
        let mistake = marks.mistakes.iter().find(|mistake| mistake.node == node);
        assert_eq!(mistake.map(|mistake| mistake.kind), expected, "{typed}");
    }
}

#[test]
fn pruning_every_edge_earns_nothing() {
    let all_cut = everywhere(&textbook(), Answer { pruned: true, ..Answer::default() });
    let marks = mark(&textbook(), &all_cut, false);
    assert_eq!(
        (marks.score, marks.mistakes[0].kind, &marks.mistakes[0].node),
        (0, MistakeKind::ExtraPrune, &Path(vec![0]))
    );
}

/// Links store these seeds. Never change the expected trees.
#[test]
fn a_seed_gives_the_same_exercise_in_every_release() {
    let chance = Level::ALL.iter().map(|level| level.chance_exercise(1).unwrap().to_string());
    assert_eq!(
        chance.collect::<Vec<_>>(),
        [
            "[chance[1/4 -> 6, 1/4 -> 0, 1/2 -> 1], chance[1/4 -> 15, 1/4 -> 6, 1/2 -> 9], chance[1/2 -> 11, 1/4 -> 12, 1/4 -> 10]]",
            "[chance[0.4 -> [12, 16], 0.6 -> [11, 8]], chance[0.1 -> [8, 7], 0.9 -> [16, 10]], chance[0.1 -> [5, 6], 0.9 -> [0, 6]]]",
            "[chance[1/6 -> [chance[1/2 -> 0, 1/2 -> 0], chance[1/2 -> 9, 1/2 -> 5]], 5/6 -> [chance[1/4 -> 4, 3/4 -> 4], chance[1/4 -> 9, 3/4 -> 1]]], chance[1/3 -> [chance[1/4 -> 6, 3/4 -> 3], chance[1/2 -> 3, 1/2 -> -6]], 2/3 -> [chance[3/4 -> -2, 1/4 -> 8], chance[3/4 -> 11, 1/4 -> 12]]]]"
        ]
    );
    let text = |level: Level, seed, root| level.exercise(seed, root).to_string();
    assert_eq!(text(Level::Easy, 1, Turn::Max), "[[14, 1, 13], [9, 10, 11], [6, 4, 5]]");
    assert_eq!(
        text(Level::Medium, 2027, Turn::Max),
        "[[[-5, 4], [13, 0]], [[3, 15], [19, 20]], [[6, -1], [12, 11]]]"
    );
    assert_eq!(
        text(Level::Hard, 1, Turn::Max),
        "[[[[2, 8], [7, -7]], [[-8, -7], [0, -2]]], [[[-2, -2], [2, 3]], [[-8, -9], [-1, -4]]]]"
    );
    assert_eq!(
        text(Level::Hard, u32::MAX, Turn::Min),
        "[[[[-6, 4], [0, 1]], [[-8, -4], [-3, -1]]], [[[9, 0], [1, 3]], [[-6, -4], [-3, -1]]]]"
    );
}

#[test]
fn every_exercise_prunes_and_the_hardest_has_a_deep_cut_off_and_a_tie() {
    for (seed, &level) in (0..300).zip(Level::ALL.iter().cycle()) {
        let root = Turn::ALL[seed as usize % 2];
        let tree = level.exercise(seed, root);
        assert!(tree.leaves() <= 16);
        for &cutoff in Cutoff::ALL {
            let trace =
                Trace::of_tree(&tree, true, &TreeOptions { root, cutoff, ..Default::default() })
                    .unwrap();
            let cuts: Vec<_> =
                (0..trace.last_step()).map(|n| trace.step(n)).filter(|s| s.skipped > 0).collect();
            assert!(!cuts.is_empty());
            if level == Level::Hard {
                assert!(cuts.iter().any(|cut| cut.setter != cut.node.parent()));
                assert!(cutoff == Cutoff::Strict || cuts.iter().any(|cut| cut.alpha == cut.beta));
            }
        }
    }
}

/// A node's value with no pruning, written as a student would: to two places.
fn work_out(nodes: &[Drawn], node: &Drawn, answers: &mut BTreeMap<Path, Answer>) -> f64 {
    let below = nodes.iter().filter(|child| child.parent.as_ref() == Some(&node.id));
    let odds = |child: &Drawn| {
        child.probability.as_ref().map_or(1.0, |p| p.parse::<Probability>().unwrap().value())
    };
    let terms = below.map(|child| odds(child) * work_out(nodes, child, answers));
    let value = match node.kind {
        _ if node.moves == 0 => node.value.unwrap(),
        Kind::Max => terms.fold(f64::MIN, f64::max),
        Kind::Min => terms.fold(f64::MAX, f64::min),
        Kind::Chance => terms.sum(),
    };
    answers.insert(node.id.clone(), Answer { value: format!("{value:.2}"), ..Answer::default() });
    format!("{value:.2}").parse().unwrap()
}

#[test]
fn exercises_without_pruning_accept_two_places_and_nothing_further_off() {
    for (seed, &level) in (0..120).zip(Level::ALL.iter().cycle()) {
        for tree in [level.exercise(seed, Turn::Max), level.chance_exercise(seed).unwrap()] {
            let trace = Trace::of_tree(&tree, false, &TreeOptions::default()).unwrap();
            let (nodes, mut answers) = (trace.picture(0, u32::MAX, None).nodes, BTreeMap::new());
            let value = work_out(&nodes, &nodes[0], &mut answers);
            assert_eq!(found(mark(&trace, &answers, false)), [], "{tree}");
            answers.get_mut(&Path::default()).unwrap().value = format!("{:.2}", value + 0.02);
            assert_eq!(
                found(mark(&trace, &answers, false)),
                [(MistakeKind::Value, Path::default())]
            );
        }
    }
}
