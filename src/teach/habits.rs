//! Counts of programs whose loops are not the pseudocode's, which no option of our search gives.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::flawed::{Flawed, Position, SOUND, WIN};
use super::python_set::Python;
use crate::board::{Board, Mark, places};
use crate::search::{Game, Kind, Observer, Plan, Turn, Window, search};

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
        let game = InOrder {
            rules: Flawed { depth, is_quick: self.quickest, ..SOUND },
            python: self.python,
            orders: vec![OnceCell::new(); 512],
        };
        let counter = Counter { habits: self, calls: 0, open: Vec::new(), seen: HashSet::new() };
        search(&game, Position::root(board, mover), Plan::new(Turn::Max, None), counter)
            .observer
            .calls
    }
}

/// The game, with its moves in the order that the program has them.
struct InOrder {
    rules: Flawed,
    python: Option<Python>,
    /// For each set of free cells.
    orders: Vec<OnceCell<Vec<u32>>>,
}

impl Game for InOrder {
    type Position = Position;
    type Move = u32;
    type Score = i32;

    fn is_terminal(&self, position: Position) -> bool {
        self.rules.is_terminal(position)
    }

    fn evaluate(&self, position: Position, turn: Turn) -> i32 {
        self.rules.evaluate(position, turn)
    }

    fn moves(&self, position: Position) -> impl ExactSizeIterator<Item = u32> {
        let order = self.orders[usize::from(position.free())].get_or_init(|| {
            let free: Vec<_> = places(position.free().into()).collect();
            self.python.map_or(free.clone(), |python| python.set_order(&free))
        });
        order.iter().copied()
    }

    fn play(&self, position: Position, bit: u32) -> Position {
        self.rules.play(position, bit)
    }
}

const INFINITY: i32 = 99;

/// Follows plain minimax, and turns it back at each node that the program's loops would skip.
struct Counter<'a> {
    habits: &'a Habits,
    calls: u64,
    open: Vec<Call>,
    seen: HashSet<[u16; 2]>,
}

/// One node, as the program would have it. α and β are for the side that moves there.
struct Call {
    position: Position,
    alpha: i32,
    beta: i32,
    /// The cell that led here, and those that its own loop will pass over.
    played: u16,
    skips: u16,
    is_skipped: bool,
}

impl Call {
    /// Turns a value for MAX into one for the side that moved here, or back.
    fn for_caller(&self, value: i32) -> i32 {
        if self.position.ply % 2 == 1 { value } else { -value }
    }
}

impl Observer<InOrder> for Counter<'_> {
    fn enter(&mut self, position: Position, _: Window<i32>) {
        let (alpha, beta) = (-INFINITY, INFINITY);
        let mut call = Call { position, alpha, beta, played: 0, skips: 0, is_skipped: false };
        if let Some(caller) = self.open.last() {
            call.played = caller.position.free() ^ position.free();
            call.is_skipped = caller.skips & call.played != 0;
            if !(self.habits.fresh_window && position.ply == 1) {
                (call.alpha, call.beta) = (-caller.beta, -caller.alpha);
            }
        }
        self.open.push(call);
    }

    fn recall(&mut self) -> Option<i32> {
        let call = self.open.last()?;
        if call.is_skipped {
            return Some(call.for_caller(-INFINITY));
        }
        self.calls += 1;
        // A table is tried only without pruning, where no value changes a count.
        (self.habits.table && !self.seen.insert(call.position.sides)).then_some(0)
    }

    fn leave(&mut self, value: i32, _: Kind) {
        let (Some(call), Some(caller)) = (self.open.pop(), self.open.last_mut()) else { return };
        let (habits, eval) = (self.habits, call.for_caller(value));
        caller.alpha = caller.alpha.max(eval);
        let is_cut = habits.prunes && caller.beta <= caller.alpha && !call.is_skipped;
        if (is_cut && !habits.inner_break) || (habits.first_win && eval == WIN) {
            caller.skips = u16::MAX;
        } else if is_cut {
            caller.skips |= 0o7 << (call.played.trailing_zeros() / 3 * 3);
        }
    }
}
