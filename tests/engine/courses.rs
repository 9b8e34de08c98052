//! Trees as courses write them: names, kinds, probabilities and estimates.

use std::num::NonZeroU32;

use minimax_lab::{
    ErrorCode, Keyword, Kind, Note, Order, Trace, Tree, TreeBuilder, TreeOptions, Turn,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::{Node, Oracle};
use crate::random::{config, tree_options};
use crate::traces::check_against;

/// A node with everything that can be written on it. Every node has a value, so any depth will do.
#[derive(Clone, Debug)]
struct Written {
    name: Option<String>,
    edge: Option<String>,
    kind: Option<Kind>,
    value: f64,
    /// If it turns out to be a chance node: where to cut twelve into its children's odds.
    cuts: Option<Vec<u32>>,
    children: Vec<Written>,
}

fn written() -> impl Strategy<Value = Written> {
    let label =
        || prop::option::weighted(0.4, r#"[A-Cก-ง๑]{1,2}|max|root|[-a1 "'\\#/,:=>\[\]−“\n]{1,5}"#);
    let node = move |children: BoxedStrategy<Vec<Written>>| {
        let kind = prop::option::weighted(0.4, select(Kind::ALL));
        let cuts = prop::option::of(prop::collection::vec(0..=12_u32, 3));
        (label(), label(), kind, -3..4, cuts, children).prop_map(
            |(name, edge, kind, halves, cuts, children)| Written {
                name,
                edge,
                kind,
                value: f64::from(halves) / 2.0,
                cuts,
                children,
            },
        )
    };
    let below = node(Just(vec![]).boxed())
        .prop_recursive(3, 40, 3, move |inner| node(prop::collection::vec(inner, 1..5).boxed()));
    node(prop::collection::vec(below, 1..5).boxed())
}

fn options() -> impl Strategy<Value = (TreeOptions, Vec<Kind>)> {
    let levels = prop_oneof![Just(vec![]), prop::collection::vec(select(Kind::ALL), 1..4)];
    (tree_options(), 0..5_u32, levels).prop_map(|(options, depth, levels)| {
        let words: Vec<_> = levels.iter().map(|kind| kind.word()).collect();
        (
            TreeOptions {
                depth: NonZeroU32::new(depth),
                levels: words.join(",").parse().ok(),
                ..options
            },
            levels,
        )
    })
}

/// Builds one tree for the engine and for the oracle, settling kinds as the manual says.
struct Both<'a> {
    builder: TreeBuilder,
    levels: &'a [Kind],
    depth: usize,
}

impl Both<'_> {
    fn add(
        &mut self,
        node: &Written,
        number: u32,
        level: usize,
        turn: Kind,
        p: Option<u32>,
    ) -> Node {
        let is_leaf = node.children.is_empty();
        match level {
            0 => {}
            _ if is_leaf => self.builder.leaf(node.value).unwrap(),
            _ => self.builder.open().unwrap(),
        }
        let p = p.map(|twelfths| format!("{twelfths}/12").parse().unwrap());
        let (name, edge, estimate) =
            (node.name.clone(), node.edge.clone(), (!is_leaf).then_some(node.value));
        self.builder.note(Note { name, edge, kind: node.kind, p, estimate }).unwrap();
        if is_leaf {
            return Node::leaf(number, node.value);
        }
        let kind = node.kind.or(self.levels.iter().cycle().nth(level).copied()).unwrap_or(turn);
        let below = match kind {
            Kind::Max => Kind::Min,
            Kind::Min => Kind::Max,
            Kind::Chance => turn,
        };
        let count = node.children.len();
        let given = node.cuts.as_ref().filter(|_| kind == Kind::Chance).map(|cuts| {
            let mut cuts = [&[0, 12], &cuts[..count - 1]].concat();
            cuts.sort();
            cuts.array_windows().map(|[from, to]| to - from).collect::<Vec<_>>()
        });
        let add = |(index, child)| {
            self.add(
                child,
                index as u32 + 1,
                level + 1,
                below,
                given.as_ref().map(|odds: &Vec<u32>| odds[index]),
            )
        };
        let children = node.children.iter().enumerate().map(add).collect();
        if level > 0 {
            self.builder.close().unwrap();
        }
        match kind {
            _ if level == self.depth => Node::leaf(number, node.value),
            Kind::Chance => {
                Node::chance(number, given.unwrap_or(vec![12 / count as u32; count]), children)
            }
            _ => Node::over(number, kind == Kind::Max, children),
        }
    }
}

fn both(root: &Written, options: &TreeOptions, levels: &[Kind]) -> (Tree, Node) {
    let depth = options.depth.map_or(usize::MAX, |depth| depth.get() as usize);
    let mut both = Both { builder: TreeBuilder::default(), levels, depth };
    let node = both.add(root, 0, 0, options.root.into(), None);
    (both.builder.finish(2).unwrap(), node)
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn every_step_bound_and_answer_agrees_with_the_oracle(root in written(), (options, levels) in options()) {
        let (tree, node) = both(&root, &options, &levels);
        for prunes in [false, true] {
            let mut oracle = Oracle::new(prunes.then_some(options.cutoff), options.order).logging();
            let expected = oracle.run(&node);
            let solution = tree.solve(prunes, &options).unwrap();
            prop_assert_eq!((solution.value, solution.child.unwrap_or(0), solution.stats), (node.truth, expected.best, oracle.stats));
            prop_assert_eq!(solution.child.is_none(), node.twelfths.is_some());
            if node.size() < 25 {
                check_against(&Trace::of_tree(&tree, prunes, &options).unwrap(), &oracle.log.unwrap());
            }

            let report = tree.report(prunes, &options, 0).unwrap();
            let ties = node.children.iter().filter(|child| child.truth == node.truth && node.twelfths.is_none());
            prop_assert_eq!((report.best_moves.count, report.visited.count as u64), (ties.count(), solution.stats.nodes));
            prop_assert_eq!(report.unread.count as u64, tree.solve(false, &options).unwrap().stats.leaves - solution.stats.leaves);
        }
    }

    #[test]
    fn printing_then_reading_gives_the_same_tree(root in written(), (options, levels) in options()) {
        let (tree, _) = both(&root, &options, &levels);
        let (text, again) = (tree.to_string(), Tree::read(&tree.to_string(), 7).unwrap());
        prop_assert!(!text.contains('\n'));
        prop_assert_eq!(again.to_string(), text);
        let whole = TreeOptions { depth: None, ..options };
        let drawn = |tree| format!("{:?}", Trace::of_tree(tree, false, &whole).unwrap().picture(u32::MAX, u32::MAX, None).nodes);
        prop_assert_eq!(drawn(&again), drawn(&tree));
    }
}

fn with_levels(levels: &str) -> TreeOptions {
    TreeOptions { levels: levels.parse().ok(), ..Default::default() }
}

fn solve(text: &str, options: TreeOptions) -> (f64, Option<u32>) {
    let solution = Tree::read(text, 2).unwrap().solve(true, &options).unwrap();
    (solution.value, solution.child)
}

#[test]
fn published_figures() {
    let lettered = "A[B[D[J=10, K=20], E[L=30, M=15], F[N=15, O=30]], C[G[P=25, Q=35], H[R=5, S=10], I[T=35, U=40]]]";
    let order = Tree::read(lettered, 2).unwrap().visit_order(true, &with_levels("")).unwrap();
    assert_eq!([order.visited.concat(), order.unread.concat()], ["ABDJKELFNOCGPQHRS", "MTU"]);
    assert_eq!(solve("[[-50,50],[1,3],[-5,15]]", with_levels("max,chance")), (5.0, Some(3)));
    assert_eq!(
        solve("[[[2,2],[1,2]],[[0,2],[-1,0]]]", with_levels("MAX → chance → MIN")),
        (1.5, Some(1))
    );
    let tree = Tree::read("[6:[2, 9:[7,1]], 4:[3:[5,8], 6]]", 2).unwrap();
    for (depth, value, leaves) in [(1, 6.0, 2), (2, 3.0, 4), (3, 6.0, 5)] {
        let solution = tree
            .solve(true, &TreeOptions { depth: NonZeroU32::new(depth), ..Default::default() })
            .unwrap();
        assert_eq!((solution.value, solution.stats.leaves), (value, leaves));
    }
}

#[test]
fn values_that_are_equal_on_paper_tie() {
    for rival in [
        "chance[0.6 -> 1, 0.3 -> 1, 0.1 -> 1]",
        "chance[10% -> 10, 90% -> 0]",
        "chance[1/7 -> chance[1/3 -> 21, 2/3 -> 0], 6/7 -> 0]",
        "chance[0.123 -> 1.877, 0.877 -> 0.877]",
    ] {
        for root in [Turn::Max, Turn::Min] {
            assert_eq!(
                solve(&format!("[1, {rival}]"), TreeOptions { root, ..Default::default() }),
                (1.0, Some(1)),
                "{rival}"
            );
        }
    }
}

#[test]
fn a_node_keeps_its_name_and_place_in_every_order_and_fold() {
    let tree = Tree::random(1, 3, 3).unwrap();
    let names = |order, room| {
        let trace =
            Trace::of_tree(&tree, false, &TreeOptions { order, ..Default::default() }).unwrap();
        trace
            .picture(0, room, Some(&minimax_lab::Path(vec![2])))
            .nodes
            .into_iter()
            .map(|node| node.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(names(Order::Natural, 5), ["A", "B1", "B2", "B3", "C7", "C8", "C9"]);
    assert_eq!(names(Order::Reverse, 99), names(Order::Natural, 99));
}

#[test]
fn a_bad_tree_is_refused_with_the_name_of_the_node() {
    let depth = TreeOptions { depth: NonZeroU32::new(1), ..Default::default() };
    for (text, options, code, node) in [
        (
            "[1, chance Dice[1/2 -> 1, 1/3 -> 2]]",
            with_levels(""),
            ErrorCode::ProbabilitySum,
            "Dice add up to 5/6",
        ),
        ("[[1, 2], [0.5 -> 1, 2]]", with_levels("max,chance"), ErrorCode::MissingProbability, "C4"),
        ("chance[-1 -> x=1, 2 -> 1]", with_levels(""), ErrorCode::NegativeProbability, "x"),
        ("[0.5 -> 1, 0.5 -> 2]", with_levels(""), ErrorCode::StrayProbability, "B1"),
        ("[3:[1, 2], [3, 4]]", depth, ErrorCode::ShallowDepth, "B2"),
        ("[B[1, 2], Go left[3, 4]]", depth, ErrorCode::BadNotation, "Go left"),
        ("[B[1, 2], C]", depth, ErrorCode::BadNotation, "“C”"),
        (&format!("[1, {}=2]", "x".repeat(1001)), depth, ErrorCode::LabelTooLong, "B2"),
    ] {
        let error = Tree::read(text, 2).and_then(|tree| tree.solve(true, &options)).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(node), "{text}: {error}");
    }
}
