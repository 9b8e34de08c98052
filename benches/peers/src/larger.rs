//! The crate `minimax` is a search with no game. This is a good one: bitboards, centre order, and
//! the `lines` score and the hash kept up move by move.

use std::time::Duration;

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use wasm_bindgen::prelude::*;

struct Rules {
    /// The cells in centre order, and the lines through each cell.
    cells: Vec<u8>,
    lines: Vec<Vec<u64>>,
    all: u64,
    /// What a mark adds to a line with so many of its own side's marks, and so many of the other's.
    gains: [[i16; 9]; 9],
}

#[derive(Clone, Copy)]
struct State {
    rules: &'static Rules,
    mover: u64,
    other: u64,
    /// For the side to move.
    score: i16,
    has_lost: bool,
}

struct Game;

impl minimax::Game for Game {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        let (winner, taken) = (Self::get_winner(state), state.mover | state.other);
        if winner.is_none() {
            moves.extend(state.rules.cells.iter().filter(|&&cell| taken >> cell & 1 == 0));
        }
        winner
    }

    fn apply(state: &mut State, cell: u8) -> Option<State> {
        let State { rules, mover, other, mut score, .. } = *state;
        let (marks, mut wins) = (mover | 1 << cell, false);
        for &line in &rules.lines[cell as usize] {
            let [own, theirs] = [mover, other].map(|side| (side & line).count_ones() as usize);
            score += rules.gains[own][theirs];
            wins |= line & marks == line;
        }
        Some(State { rules, mover: other, other: marks, score: -score, has_lost: wins })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        match state.has_lost {
            true => Some(Winner::PlayerJustMoved),
            false => (state.mover | state.other == state.rules.all).then_some(Winner::Draw),
        }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let hash = mix(mix(mix(state.mover + 1)) ^ state.other);
        hash ^ hash >> 32
    }
}

struct Lines;

impl minimax::Evaluator for Lines {
    type G = Game;

    fn evaluate(&self, state: &State) -> Evaluation {
        state.score
    }
}

fn rules(size: i32, line: i32) -> Rules {
    let mut all_lines = Vec::new();
    for start in 0..size * size {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let place = |k| (start / size + k * down, start % size + k * right);
            let (row, col) = place(line - 1);
            if row < size && (0..size).contains(&col) {
                all_lines
                    .push((0..line).map(place).map(|(row, col)| 1 << (row * size + col)).sum());
            }
        }
    }
    let through =
        |cell| all_lines.iter().copied().filter(|line: &u64| line >> cell & 1 == 1).collect();
    let lines: Vec<Vec<u64>> = (0..size * size).map(through).collect();
    let mut cells: Vec<u8> = (0..lines.len() as u8).collect();
    cells.sort_by_key(|&cell| std::cmp::Reverse(lines[cell as usize].len()));
    let worth = |marks: usize| (3_i32.pow(marks as u32) / 3) as i16;
    let gain = |own, theirs| match (own, theirs) {
        (_, 0) => worth(own + 1) - worth(own),
        (0, _) => worth(theirs),
        _ => 0,
    };
    let gains = std::array::from_fn(|own| std::array::from_fn(|theirs| gain(own, theirs)));
    Rules { cells, lines, all: u64::MAX >> (64 - size * size), gains }
}

/// A player for one game. Its 16 MB table is made here, outside the time of any search.
#[wasm_bindgen]
pub struct Peer {
    state: State,
    search: IterativeSearch<Lines>,
}

#[wasm_bindgen]
impl Peer {
    #[wasm_bindgen(constructor)]
    pub fn new(size: i32, line: i32) -> Self {
        let rules = Box::leak(Box::new(rules(size, line)));
        let options = IterativeOptions::new().with_table_byte_size(16 << 20);
        let state = State { rules, mover: 0, other: 0, score: 0, has_lost: false };
        Self { state, search: IterativeSearch::new(Lines, options) }
    }

    /// Marks a cell, counted from 1, for the side to move.
    pub fn play(&mut self, cell: u8) {
        self.state = <Game as minimax::Game>::apply(&mut self.state, cell - 1).unwrap();
    }

    pub fn value_at(&mut self, depth: u8) -> i16 {
        self.search.set_max_depth(depth);
        self.search.choose_move(&self.state);
        self.search.root_value()
    }

    pub fn move_within(&mut self, ms: f64) -> Option<u8> {
        self.search.set_timeout(Duration::from_secs_f64(ms / 1e3));
        Some(self.search.choose_move(&self.state)? + 1)
    }
}
