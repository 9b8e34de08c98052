//! Two crates' best move from the empty board, as wasm exports. Each returns a cell from 1.

use std::hint::black_box;

use wasm_bindgen::prelude::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// `rubot` is a search with no game, so this is the game: an array of +1, −1 and 0.
#[derive(Clone)]
struct Board {
    cells: [i8; 9],
    turn: i8,
    winner: i8,
}

impl rubot::Game for Board {
    type Player = i8;
    type Action = usize;
    type Fitness = i8;
    type Actions = Vec<usize>;

    fn actions(&self, player: i8) -> (bool, Vec<usize>) {
        let free = (0..9).filter(|&cell| self.cells[cell] == 0);
        (player == self.turn, if self.winner == 0 { free.collect() } else { Vec::new() })
    }

    fn execute(&mut self, &cell: &usize, player: i8) -> i8 {
        self.cells[cell] = self.turn;
        if LINES.iter().any(|line| line.iter().all(|&cell| self.cells[cell] == self.turn)) {
            self.winner = self.turn;
        }
        self.turn = -self.turn;
        self.winner * player
    }
}

#[wasm_bindgen]
pub fn rubot_minimax() -> usize {
    let board = black_box(Board { cells: [0; 9], turn: 1, winner: 0 });
    rubot::brute::Brute::new(1).select(&board, 9).unwrap() + 1
}

#[wasm_bindgen]
pub fn xo_core_alpha_beta() -> usize {
    black_box(xo_core::GameEngine::new()).get_best_move().unwrap() + 1
}
