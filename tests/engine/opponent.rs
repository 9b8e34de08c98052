//! Whole games against the computer.

use minimax_lab::{Board, BoardOptions, Cell, Keyword, Mark, Round};

use crate::boards::board;

/// Plays every game in which `computer` follows the engine, and returns how many there are, and in
/// how many the search alone would have passed over a win.
fn play_all(round: &Round, computer: Mark, use_alpha_beta: bool) -> (u32, u32) {
    let board = round.board();
    let after = |cell| {
        let mut next = round.clone();
        next.play(cell).unwrap();
        next
    };
    let Some(turn) = round.turn() else {
        assert_ne!(board.check_winner(), Some(computer.other()), "the computer lost {board}");
        return (1, 0);
    };
    if turn != computer {
        let games = board
            .get_available_moves()
            .into_iter()
            .map(|cell| play_all(&after(cell), computer, use_alpha_beta));
        return games.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
    }
    let options = BoardOptions { player: Some(computer), ..BoardOptions::default() };
    let reply = board.reply(use_alpha_beta, &options).unwrap();
    assert_eq!(reply.search, board.find_best_move(use_alpha_beta, &options).unwrap());
    let wins = |cell| after(cell).board().check_winner().is_some();
    if board.get_available_moves().into_iter().any(wins) {
        assert!(wins(reply.cell), "the computer passed over a win on {board}");
    } else if reply.search.score == 0 {
        assert_eq!(reply.cell, reply.search.cell);
    }
    let (games, rescued) = play_all(&after(reply.cell), computer, use_alpha_beta);
    (games, rescued + u32::from(reply.cell != reply.search.cell))
}

#[test]
fn the_opponent_never_loses_and_never_passes_over_a_win() {
    for &computer in Mark::ALL {
        for &first in Mark::ALL {
            let [minimax, alpha_beta] = [false, true]
                .map(|ab| play_all(&Round::new(Board::default(), first), computer, ab));
            assert_eq!(minimax, alpha_beta);
            assert!(minimax.0 > 50 && (first == computer || minimax.1 > 0), "{minimax:?}");
        }
    }
}

#[test]
fn the_handouts_second_test_searches_to_4_and_plays_9() {
    let reply = board("OXX.O.X..").reply(true, &BoardOptions::default()).unwrap();
    assert_eq!((reply.search.cell.number(), reply.cell.number()), (4, 9));
}

#[test]
fn a_lost_opponent_still_blocks() {
    let options = BoardOptions { player: Some(Mark::X), ..Default::default() };
    let reply = board("OX..O....").reply(true, &options).unwrap();
    assert_eq!((reply.search.cell.number(), reply.cell.number()), (3, 9));
}

fn played(moves: &str) -> Round {
    let mut round = Round::new(Board::default(), Mark::X);
    moves.chars().for_each(|cell| round.play(cell.to_string().parse().unwrap()).unwrap());
    round
}

#[test]
fn a_win_on_the_ninth_move_is_a_win_and_ends_the_game() {
    let mut round = played("123456879");
    assert_eq!((round.board().check_winner(), round.board().is_draw()), (Some(Mark::X), false));
    assert_eq!(round.turn(), None);
    assert!(round.play(Cell::new(1).unwrap()).is_err());
    assert_eq!(round.history().len(), 9);
}

#[test]
fn a_loss_is_traced_to_the_move_that_threw_it_away() {
    // O answers the centre on an edge. Its later moves were lost already.
    let blunder = played("5219743").losing_move().unwrap();
    assert_eq!((blunder.number, blunder.cell.number()), (2, 2));
    assert_eq!(blunder.held.iter().map(|cell| cell.number()).collect::<Vec<_>>(), [1, 3, 7, 9]);
    assert_eq!(played("51").losing_move(), None);
}
