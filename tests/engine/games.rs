//! A game of the user's own.

use minimax_lab::{Cutoff, ErrorCode, Game, Path, Plan, State, Stats, Trace, Tree, Turn, search};

use crate::oracle::{Node, Oracle, Shape};
use crate::traces::check_against;

/// A move takes one to three sticks, and the last stick wins.
struct Nim;

impl Game for Nim {
    type Position = u32;
    type Move = u32;
    type Score = i32;

    fn is_terminal(&self, sticks: u32) -> bool {
        sticks == 0
    }

    fn evaluate(&self, sticks: u32, turn: Turn) -> i32 {
        i32::from(sticks == 0) * if turn == Turn::Max { -1 } else { 1 }
    }

    fn moves(&self, sticks: u32) -> impl ExactSizeIterator<Item = u32> {
        1..sticks.min(3) + 1
    }

    fn play(&self, sticks: u32, taken: u32) -> u32 {
        sticks - taken
    }
}

fn written_out(sticks: u32, is_max: bool) -> Shape {
    match sticks {
        0 => Shape::Leaf(if is_max { -1.0 } else { 1.0 }),
        _ => Shape::Inner((1..=sticks.min(3)).map(|n| written_out(sticks - n, !is_max)).collect()),
    }
}

fn plan(pruning: Option<Cutoff>) -> Plan<i32> {
    Plan::new(Turn::Max, pruning)
}

#[test]
fn it_is_searched_traced_and_unfolded_as_the_oracle_says() {
    for sticks in 1..=14 {
        let shape = written_out(sticks, true);
        assert_eq!(Tree::unfold(&Nim, sticks, Turn::Max, 99).unwrap().to_string(), shape.text());
        for pruning in [None, Some(Cutoff::Equal), Some(Cutoff::Strict)] {
            let mut oracle = Oracle::new(pruning, Default::default()).logging();
            let expected = oracle.run(&Node::of_shape(&shape, 0, true));
            let found = search(&Nim, sticks, plan(pruning), Stats::default());
            assert_eq!(
                (f64::from(found.value), found.best, found.observer),
                (expected.value, Some(expected.best), oracle.stats)
            );
            let trace = Trace::of_game(Nim, sticks, plan(pruning)).unwrap();
            assert_eq!(trace.step(u32::MAX).stats, oracle.stats);
            if sticks <= 6 {
                check_against(&trace, &oracle.log.unwrap());
            }
        }
    }
}

#[test]
fn a_trace_holds_only_the_nodes_visited_and_can_show_the_others() {
    // The whole tree has over 2 million nodes.
    let pruning = plan(Some(Cutoff::Equal));
    let trace = Trace::of_game(Nim, 24, pruning).unwrap();
    assert_eq!(trace.step(u32::MAX).stats, search(&Nim, 24, pruning, Stats::default()).observer);

    let far = Path(vec![2; 7]);
    let nodes = trace.picture(u32::MAX, 9, Some(&far)).nodes;
    let node = nodes.iter().find(|node| node.id == far).unwrap();
    assert_eq!((node.state, node.edge.as_deref(), node.moves), (State::Pruned, Some("3"), 3));
}

#[test]
fn a_game_past_the_limits_is_refused() {
    for (sticks, code) in [(36, ErrorCode::TooManyNodes), (1_000_000, ErrorCode::TooDeep)] {
        assert_eq!(Trace::of_game(Nim, sticks, plan(None)).err().unwrap().code(), code);
    }
    let unfolded = |sticks, depth| Tree::unfold(&Nim, sticks, Turn::Max, depth).unwrap_err().code();
    assert_eq!(unfolded(36, u32::MAX), ErrorCode::TooManyLeaves);
    assert_eq!(unfolded(1_000_000, u32::MAX), ErrorCode::TooDeep);
    assert_eq!([unfolded(0, 5), unfolded(5, 0)], [ErrorCode::GameOver; 2]);
}

#[test]
fn a_finished_game_is_a_trace_of_one_leaf() {
    let picture = Trace::of_game(Nim, 0, plan(None)).unwrap().picture(9, 9, Some(&Path(vec![4])));
    assert_eq!((picture.last, picture.nodes.len(), picture.nodes[0].value), (1, 1, Some(-1.0)));
}

#[test]
fn counts_run_past_32_bits() {
    let nearly = Stats { nodes: u32::MAX.into(), ..Stats::default() };
    assert_eq!(search(&Nim, 3, plan(None), nearly).observer.nodes, (1 << 32) + 7);
}
