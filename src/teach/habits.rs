//! Counts of programs whose loops are not the pseudocode's, which no option of our search gives.

use std::collections::HashSet;

use super::python_set::Python;
use crate::board::{Board, Mark};

/// A model of a student's program. It is never asked for a move, only for how often it is called.
#[derive(Default)]
pub struct Habits {
    pub prunes: bool,
    pub fresh_window: bool,
    pub quickest: bool,
    /// Its `break` leaves the loop over columns, and the loop over rows goes on.
    pub inner_break: bool,
    /// It stops at the first move that wins.
    pub first_win: bool,
    /// It answers a position that it has seen before from a table.
    pub table: bool,
    /// It keeps its moves in a set.
    pub python: Option<Python>,
}

impl Habits {
    /// The calls, the root's included, when `mover` moves on `board` and looks `depth` ahead.
    pub fn calls(&self, board: Board, mover: Mark, depth: u32) -> u64 {
        let mut run = Run { habits: self, depth, calls: 0, seen: HashSet::new() };
        run.negamax(board, mover, 0, -INFINITY, INFINITY);
        run.calls
    }
}

const INFINITY: i32 = 99;

struct Run<'a> {
    habits: &'a Habits,
    depth: u32,
    calls: u64,
    seen: HashSet<Board>,
}

impl Run<'_> {
    fn negamax(&mut self, board: Board, mover: Mark, ply: u32, mut alpha: i32, beta: i32) -> i32 {
        let habits = self.habits;
        self.calls += 1;
        if ply == self.depth || board.is_game_over() || (habits.table && !self.seen.insert(board)) {
            return board.evaluate(mover).signum() * (10 - ply as i32 * i32::from(habits.quickest));
        }
        let free = board.get_available_moves();
        let (mut best, mut broken_row) = (-INFINITY, None);
        for cell in habits.python.map_or(free.clone(), |python| python.set_order(&free)) {
            if broken_row == Some(cell.row()) {
                continue;
            }
            let carried = if habits.fresh_window && ply == 0 { -INFINITY } else { alpha };
            best = best.max(-self.negamax(
                board.with(cell, mover),
                mover.other(),
                ply + 1,
                -beta,
                -carried,
            ));
            alpha = alpha.max(best);
            let is_cut = habits.prunes && beta <= alpha;
            if (is_cut && !habits.inner_break) || (habits.first_win && best == 10) {
                break;
            }
            broken_row = is_cut.then(|| cell.row());
        }
        best
    }
}
