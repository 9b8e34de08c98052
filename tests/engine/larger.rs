//! Boards of every size, under every option, against a naive search on rows of characters.

use std::num::NonZeroU32;

use fastrand::Rng;
use minimax_lab::{
    BestMove, BoardOptions, Cell, Cutoff, ErrorCode, Heuristic, Keyword, Memory, Order, Round,
    Scoring, Stats, Trace,
};

use crate::boards::{board, mark};
use crate::oracle::{Node, Oracle, other};

/// The rules of one search, worked out afresh at every node.
struct Naive {
    lines: Vec<Vec<usize>>,
    ai: char,
    options: BoardOptions,
}

fn lines(size: i32, line: i32) -> Vec<Vec<usize>> {
    let mut all = vec![];
    for cell in 0..size * size {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let places = (0..line).map(|k| (cell / size + k * down, cell % size + k * right));
            let inside = places.filter(|&(row, col)| row < size && (0..size).contains(&col));
            all.push(inside.map(|(row, col)| (row * size + col) as usize).collect::<Vec<_>>());
        }
    }
    all.retain(|cells| cells.len() == line as usize);
    all
}

impl Naive {
    fn has_won(&self, cells: &[char], side: char) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&i| cells[i] == side))
    }

    fn worth(&self, cells: &[char], side: char) -> i32 {
        let worth = |line: &Vec<usize>| {
            let count = |mark| line.iter().filter(|&&i| cells[i] == mark).count() as u32;
            match (count(side), count(other(side))) {
                (own @ 1.., 0) => 3_i32.pow(own - 1),
                (0, theirs @ 1..) => -3_i32.pow(theirs - 1),
                _ => 0,
            }
        };
        self.lines.iter().map(worth).sum()
    }

    fn score(&self, cells: &[char], level: u32) -> Option<i32> {
        let BoardOptions { heuristic, scoring, depth, .. } = self.options;
        let win = match (heuristic, cells.len()) {
            (Heuristic::Lines, _) => 1_000_000,
            (_, 9) => 10,
            _ => 100,
        } - if scoring == Scoring::Quickest { level as i32 } else { 0 };
        let estimate = if heuristic == Heuristic::Lines { self.worth(cells, self.ai) } else { 0 };
        match () {
            () if self.has_won(cells, self.ai) => Some(win),
            () if self.has_won(cells, other(self.ai)) => Some(-win),
            () if !cells.contains(&'.') => Some(0),
            () => (level == depth.unwrap().get()).then_some(estimate),
        }
    }

    /// The whole tree, with its children in centre or promising order if that is asked for.
    fn grow(&self, cells: &[char], number: u32, level: u32) -> Node {
        if let Some(score) = self.score(cells, level) {
            return Node::leaf(number, score.into());
        }
        let side = if level.is_multiple_of(2) { self.ai } else { other(self.ai) };
        let after = |i: usize| [&cells[..i], &[side], &cells[i + 1..]].concat();
        let mut moves: Vec<_> = (0..cells.len()).filter(|&i| cells[i] == '.').collect();
        if matches!(self.options.order, Order::Centre | Order::Promising) {
            moves.sort_by_key(|i| -(self.lines.iter().filter(|l| l.contains(i)).count() as i32));
        }
        if self.options.order == Order::Promising && self.options.depth.unwrap().get() - level > 1 {
            moves.sort_by_cached_key(|&i| match self.has_won(&after(i), side) {
                true => i32::MIN,
                false => -self.worth(&after(i), side),
            });
        }
        let children = moves.iter().map(|&i| self.grow(&after(i), i as u32 + 1, level + 1));
        Node::over(number, side == self.ai, children.collect())
    }
}

/// An unfinished position after some random moves, and random options for it.
fn random_case(rng: &mut Rng) -> (Vec<char>, Naive) {
    let size = rng.i32(3..=8);
    let line = rng.i32(3..=size);
    let mut naive = Naive { lines: lines(size, line), ai: 'X', options: BoardOptions::default() };
    let mut cells = vec!['.'; (size * size) as usize];
    for _ in 0..rng.usize(..3 * cells.len()) {
        let mut next = cells.clone();
        let cell = rng.usize(..cells.len());
        next[cell] = naive.ai;
        if cells[cell] == '.' && next.contains(&'.') && !naive.has_won(&next, naive.ai) {
            (cells, naive.ai) = (next, other(naive.ai));
        }
    }
    let deepest = match cells.iter().filter(|&&cell| cell == '.').count() {
        ..7 => 7,
        7..10 => 4,
        10..18 => 3,
        _ => 2,
    };
    naive.options = BoardOptions {
        depth: NonZeroU32::new(rng.u32(1..=deepest)),
        line: Some(line as u32),
        player: Some(mark(naive.ai)),
        heuristic: *rng.choice(Heuristic::ALL).unwrap(),
        scoring: *rng.choice(Scoring::ALL).unwrap(),
        cutoff: *rng.choice(Cutoff::ALL).unwrap(),
        order: *rng.choice(Order::ALL).unwrap(),
        ..Default::default()
    };
    (cells, naive)
}

#[test]
fn every_size_and_option_agrees_with_the_oracle_and_memory_changes_no_answer() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..1500 {
        let (cells, naive) = random_case(&mut rng);
        let (text, options) = (String::from_iter(&cells), naive.options);
        let root = naive.grow(&cells, 0, 0);
        let is_sorted = matches!(options.order, Order::Centre | Order::Promising);
        for prunes in [false, true] {
            let order = if is_sorted { Order::Natural } else { options.order };
            let mut oracle = Oracle::new(prunes.then_some(options.cutoff), order);
            let expected = oracle.run(&root);
            for &memory in Memory::ALL {
                let options = BoardOptions { memory, ..options };
                let found = board(&text).find_best_move(prunes, &options).unwrap();
                let answer = (found.cell.number(), f64::from(found.score));
                assert_eq!(answer, (expected.best, expected.value), "{text} {options:?}");
                if memory == Memory::None {
                    assert_eq!(found.stats, oracle.stats, "{text} {options:?}");
                }
            }
        }
    }
}

fn search_empty(size: usize, prunes: bool, options: BoardOptions) -> BestMove {
    board(&".".repeat(size * size)).find_best_move(prunes, &options).unwrap()
}

#[test]
fn published_figures() {
    for (memory, counts) in [(Memory::Table, (16_168, 10_690)), (Memory::Symmetry, (2_271, 1_506))]
    {
        let stats = search_empty(3, false, BoardOptions { memory, ..Default::default() }).stats;
        assert_eq!((stats.nodes, stats.hits), counts);
    }
    for (size, line, depth, answer, nodes) in [
        (3, 3, 2, (5, 1), [82, 36]),
        (4, 4, 4, (1, -1), [47_297, 1_913]),
        (5, 4, 4, (13, 0), [318_026, 29_164]),
    ] {
        let (line, depth) = (Some(line), NonZeroU32::new(depth));
        let options =
            BoardOptions { line, depth, heuristic: Heuristic::Lines, ..Default::default() };
        let found = [false, true].map(|prunes| search_empty(size, prunes, options));
        assert_eq!(found.map(|each| (each.cell.number(), each.score)), [answer; 2]);
        assert_eq!(found.map(|each| each.stats.nodes), nodes);
    }
    let (line, depth, scoring) = (Some(3), NonZeroU32::new(5), Scoring::Quickest);
    let found = search_empty(4, true, BoardOptions { line, depth, scoring, ..Default::default() });
    assert_eq!((found.cell.number(), found.score, found.stats.nodes), (6, 95, 8_870));
}

#[test]
fn four_by_four_is_a_draw_and_a_win_with_three_in_a_row() {
    let fast =
        BoardOptions { memory: Memory::Symmetry, order: Order::Centre, ..Default::default() };
    assert_eq!(search_empty(4, true, fast).score, 0);
    assert_eq!(search_empty(4, true, BoardOptions { line: Some(3), ..fast }).score, 100);
}

#[test]
fn deepening_gives_each_depth_that_fits_the_budget() {
    let empty = board(&".".repeat(16));
    let options =
        BoardOptions { heuristic: Heuristic::Lines, max_nodes: Some(5_000), ..Default::default() };
    let found = empty.deepen(true, &options).unwrap();
    assert_eq!(found.len(), 4);
    for (depth, each) in (1..).zip(found) {
        let options = BoardOptions { depth: NonZeroU32::new(depth), ..options };
        assert_eq!(each, empty.find_best_move(true, &options).unwrap());
    }
    assert_eq!(empty.find_best_move(true, &options).unwrap_err().code(), ErrorCode::OverBudget);
}

#[test]
fn an_impossible_line_is_refused() {
    for line in [2, 5] {
        let refusal = board(&".".repeat(16)).with_line(Some(line)).unwrap_err();
        assert_eq!(refusal.code(), ErrorCode::BadLine);
    }
}

#[test]
fn the_effective_branching_factor_of_a_uniform_tree_is_its_branching() {
    assert!((Stats::branching_factor(1 + 3 + 9 + 27, 3) - 3.0).abs() < 1e-9);
    assert!((Stats::branching_factor(53, 5) - 1.92).abs() < 0.005); // Russell and Norvig's example
}

#[test]
fn on_four_by_four_the_opponent_sees_to_the_end() {
    let strongest = BoardOptions::strongest();
    let mut rng = Rng::with_seed(4);
    for marks in (0..7).cycle().take(40) {
        let mut cells: Vec<_> = "XOXOXO".chars().take(marks).chain(['.'; 16]).take(16).collect();
        rng.shuffle(&mut cells);
        let reply = board(&String::from_iter(&cells)).reply(true, &strongest).unwrap();
        assert_eq!(reply.depth as usize, 16 - marks, "{cells:?}");
    }
}

#[test]
fn the_moves_weighed_are_the_roots_children_in_a_full_trace() {
    let mut rng = Rng::with_seed(16);
    for _ in 0..200 {
        let (cells, naive) = random_case(&mut rng);
        let options = BoardOptions { memory: *rng.choice(Memory::ALL).unwrap(), ..naive.options };
        let board = board(&String::from_iter(&cells));
        let trace = Trace::of_board(board, true, &options).unwrap();
        let weighed = board.weigh(true, &options).unwrap();
        let nodes: u32 = weighed.iter().map(|each| each.nodes).sum();
        assert_eq!(u64::from(nodes) + 1, board.find_best_move(true, &options).unwrap().stats.nodes);
        for each in weighed {
            let node = trace.picture(each.step, 0, None).cast.remove(0);
            assert_eq!(
                (node.level, node.number, node.value, node.bound),
                (1, each.cell, Some(each.score), Some(each.bound))
            );
        }
    }
}

#[test]
fn a_move_that_might_have_held_is_not_one_that_the_opponent_can_refute() {
    let mut round = Round::new(board(&".".repeat(25)).with_line(Some(4)).unwrap(), mark('X'));
    for cell in [12, 13, 1, 17, 2, 9, 3, 5] {
        round.play(Cell::on(5, cell).unwrap()).unwrap();
    }
    let lost = round.losing_move().unwrap();
    assert!(!lost.is_exact && (1..=3).contains(&lost.held.len()));
    for cell in lost.held {
        let after = round.history()[lost.number as usize - 1].before.play(cell, mark('X')).unwrap();
        assert_eq!(after.reply(true, &BoardOptions::strongest()).unwrap().fate, None);
    }
}
