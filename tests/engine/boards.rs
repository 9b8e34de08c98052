//! The rules, and the search of boards.

use std::num::NonZeroU32;

use minimax_lab::{Board, BoardOptions, Cutoff, ErrorCode, Keyword, Mark, Order, Scoring, Stats};

use crate::oracle::{self, Cells, LINES, Node, Oracle};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn of_cells(cells: &Cells) -> Board {
    board(&String::from_iter(cells))
}

pub fn mark(character: char) -> Mark {
    if character == 'X' { Mark::X } else { Mark::O }
}

fn empty_board_stats(options: BoardOptions) -> Stats {
    Board::default().find_best_move(true, &options).unwrap().stats
}

#[test]
fn published_figures() {
    for (text, player, cell, score, minimax, alpha_beta) in [
        (".........", None, 1, 0, 549_946, (18_297, 6_930, 4_237)),
        ("....X....", None, 1, 0, 55_505, (2_316, 961, 498)),
        ("X...O....", Some(Mark::O), 2, 0, 6_812, (703, 399, 227)),
        ("XX..O....", None, 3, 0, 935, (75, 50, 25)),
        ("OXX.O.X..", None, 4, 10, 40, (21, 6, 4)),
    ] {
        let options = BoardOptions { player, ..BoardOptions::default() };
        let [full, pruning] =
            [false, true].map(|ab| board(text).find_best_move(ab, &options).unwrap());
        assert_eq!((full.cell.number(), full.score, full.stats.nodes), (cell, score, minimax));
        assert_eq!((pruning.cell.number(), pruning.score), (cell, score));
        assert_eq!((pruning.stats.nodes, pruning.stats.pruned, pruning.stats.cutoffs), alpha_beta);
    }

    let default = BoardOptions::default();
    assert_eq!(
        (empty_board_stats(default).breaks, empty_board_stats(default).leaves),
        (8_180, 7_330)
    );
    let quickest = BoardOptions { scoring: Scoring::Quickest, ..default };
    assert_eq!(empty_board_stats(quickest).nodes, 20_866);
    assert_eq!(
        empty_board_stats(BoardOptions { cutoff: Cutoff::Strict, ..default }).nodes,
        146_120
    );
    assert_eq!(empty_board_stats(BoardOptions { order: Order::Centre, ..default }).nodes, 7_275);
    assert_eq!(Board::default().find_best_move(false, &default).unwrap().stats.leaves, 255_168);
    assert_eq!(board("OXX.O.X..").find_best_move(true, &quickest).unwrap().cell.number(), 9);
}

#[test]
fn all_eight_lines_win_for_either_side() {
    for (line, side) in LINES.iter().flat_map(|line| [(line, 'X'), (line, 'O')]) {
        let won = of_cells(&std::array::from_fn(|i| if line.contains(&i) { side } else { '.' }));
        assert_eq!(won.check_winner(), Some(mark(side)));
        assert_eq!((won.evaluate(mark(side)), won.evaluate(mark(side).other())), (10, -10));
        let cells: Vec<_> =
            won.winning_lines()[0].iter().map(|c| c.number() as usize - 1).collect();
        assert_eq!(cells, line);
    }
}

#[test]
fn rules_agree_with_the_oracle_on_every_reachable_position() {
    let positions = oracle::reachable();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(positions.iter().filter(|(cells, _)| !oracle::is_over(cells)).count(), 4_520);
    for (cells, mover) in positions {
        let (board, over) = (of_cells(&cells), oracle::is_over(&cells));
        assert_eq!(board.check_winner(), oracle::winner(&cells).map(mark));
        assert_eq!(board.is_game_over(), over);
        assert_eq!(board.is_draw(), over && oracle::winner(&cells).is_none());
        assert_eq!(board.mover(None).ok(), (!over).then_some(mark(mover)));
        let free: Vec<_> =
            (0..9).filter(|&i| !over && cells[i as usize] == '.').map(|i| (i / 3, i % 3)).collect();
        let moves: Vec<_> =
            board.get_available_moves().iter().map(|c| (c.row(), c.col())).collect();
        assert_eq!(moves, free);
    }
}

fn compare_searches(cells: Cells, mover: char, depth: Option<NonZeroU32>, scoring: Scoring) {
    let limit = depth.map_or(9, NonZeroU32::get);
    let root = Node::of_board(cells, mover, true, limit, scoring == Scoring::Quickest);
    for order in oracle::ORDERS {
        for pruning in [None, Some(Cutoff::Equal), Some(Cutoff::Strict)] {
            let (cutoff, player) = (pruning.unwrap_or_default(), Some(mark(mover)));
            let options =
                BoardOptions { depth, scoring, cutoff, order, player, ..Default::default() };
            let found = of_cells(&cells).find_best_move(pruning.is_some(), &options).unwrap();
            let mut oracle = Oracle::new(pruning, order);
            let expected = oracle.run(&root);
            assert_eq!(
                (found.cell.number(), f64::from(found.score), found.stats),
                (expected.best, expected.value, oracle.stats),
                "{cells:?} {options:?} {pruning:?}"
            );
        }
    }
    let options = BoardOptions { depth, scoring, player: Some(mark(mover)), ..Default::default() };
    let scores = of_cells(&cells).score_moves(&options).unwrap();
    let scores: Vec<_> =
        scores.iter().map(|m| (m.cell.number(), f64::from(m.score), m.best)).collect();
    let truths: Vec<_> =
        root.children.iter().map(|c| (c.number, c.truth, c.truth == root.truth)).collect();
    assert_eq!(scores, truths);
}

fn unfinished() -> impl Iterator<Item = (Cells, char)> {
    oracle::reachable().into_iter().filter(|(cells, _)| !oracle::is_over(cells))
}

#[test]
fn search_agrees_with_the_oracle_on_every_reachable_position() {
    for (cells, mover) in unfinished() {
        compare_searches(cells, mover, None, Scoring::Flat);
        compare_searches(cells, mover, None, Scoring::Quickest);
    }
}

#[test]
fn search_agrees_with_the_oracle_at_a_depth_limit_and_out_of_turn() {
    for (index, (cells, mover)) in (0..).zip(unfinished()) {
        let scoring = Scoring::ALL[index as usize % 2];
        compare_searches(cells, mover, NonZeroU32::new(1 + index % 5), scoring);
        compare_searches(cells, oracle::other(mover), NonZeroU32::new(index % 7), scoring);
    }
}

#[test]
fn scores_agree_with_the_oracle_for_any_window_and_either_turn() {
    let bounds = [f64::NEG_INFINITY, -1e12, -10.0, -0.5, 0.0, 0.25, 7.0, 10.0, f64::INFINITY];
    for (index, (cells, mover)) in oracle::reachable().into_iter().enumerate() {
        let (is_max, depth) = (index % 2 == 0, index as u32 % 7);
        let ai = if is_max { mover } else { oracle::other(mover) };
        let (alpha, beta) = (bounds[index % 9], bounds[index / 9 % 9]);
        let (order, cutoff) = (oracle::ORDERS[index % 5], Cutoff::ALL[index / 2 % 2]);
        let options =
            BoardOptions { scoring: Scoring::Quickest, order, cutoff, ..Default::default() };
        let root = Node::of_board(cells, ai, is_max, depth, true);
        let bounded = Oracle::new(Some(cutoff), order).search(&root, (alpha, None), (beta, None));
        let board = of_cells(&cells);
        assert_eq!(
            f64::from(board.minimax(depth, is_max, mark(ai), &options).unwrap()),
            root.truth
        );
        let found = board.minimax_alpha_beta(depth, alpha, beta, is_max, mark(ai), &options);
        assert_eq!(f64::from(found.unwrap()), bounded.value, "{cells:?} ({alpha}, {beta})");
    }
}

#[test]
fn a_pruned_tie_is_not_listed_as_best() {
    let scores = board("..O.X..X.").score_moves(&BoardOptions::default()).unwrap();
    assert_eq!(scores.iter().filter(|m| m.best).map(|m| m.cell.number()).collect::<Vec<_>>(), [2]);
}

#[test]
fn impossible_requests_are_refused() {
    let search =
        |text| board(text).find_best_move(true, &BoardOptions::default()).unwrap_err().code();
    assert_eq!(search("XXX......"), ErrorCode::GameOver);
    assert_eq!(search("XX......."), ErrorCode::UnclearMover);
    let play = |text, row, col| board(text).make_move(row, col, Mark::O).unwrap_err().code();
    assert_eq!(play("XXX......", 2, 2), ErrorCode::GameOver);
    assert_eq!(play("X........", 0, 0), ErrorCode::CellTaken);
    assert_eq!(play("X........", 0, 3), ErrorCode::OffBoard);
}
