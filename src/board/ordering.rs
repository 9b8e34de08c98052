//! The order in which a board of any size tries its moves.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use super::grid::{Grid, Position};
use super::lines::places;
use super::{Board, BoardOptions, Cell, Mark};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::search::{Cutoff, Kind, Memory, Order};

/// The cells in the order that holds at every node, or that breaks a sorted order's ties.
pub fn fixed_order(board: Board, lines: &[u64], order: Order) -> Vec<Cell> {
    let cells = board.cells(board.all());
    let merit = |cell: &Cell| match order {
        Order::Reverse => cell.number().into(),
        Order::Centre | Order::Promising => {
            lines.iter().filter(|&line| line & cell.bit() != 0).count() as f64
        }
        _ => 0.0,
    };
    let merits: Vec<_> = cells.iter().map(merit).collect();
    Order::Best.rank(&merits, Kind::Max).into_iter().map(|place| cells[place]).collect()
}

/// A node's moves that are still to be tried, as bits.
pub struct Moves {
    untried: u64,
    /// If they are sorted: all of them, the first to try last.
    sorted: Option<[u8; 64]>,
}

impl Moves {
    pub fn in_order(untried: u64) -> Self {
        Self { untried, sorted: None }
    }

    pub fn sort(&mut self, grid: &Grid, position: Position) {
        self.sorted = Some(match grid.options.order {
            Order::Promising => by_promise(grid, position),
            _ => grid.ranker.by_value(grid, position),
        });
    }
}

/// An insertion sort, which needs no allocation and is the quickest for so few.
fn by_promise(grid: &Grid, position: Position) -> [u8; 64] {
    let (mut bits, mut merits) = ([0; 64], [0; 64]);
    for (count, bit) in places(grid.free(position)).enumerate() {
        let (gain, wins) = grid.gain(position, bit);
        let (merit, mut at) = (if wins { i32::MAX } else { gain }, count % 64);
        while at > 0 && merits[at - 1] >= merit {
            (bits[at], merits[at]) = (bits[at - 1], merits[at - 1]);
            at -= 1;
        }
        (bits[at], merits[at]) = (bit as u8, merit);
    }
    bits
}

impl Iterator for Moves {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let bit = match &self.sorted {
            _ if self.untried == 0 => return None,
            Some(sorted) => sorted[(self.len() - 1) % 64].into(),
            None => self.untried.trailing_zeros(),
        };
        self.untried ^= 1 << bit;
        Some(bit)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.untried.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}

/// Sorts moves by their minimax value, for the orders `best` and `worst`. That takes searches of
/// its own, which are not counted but have a budget too. Each node is sorted once.
pub struct Ranker {
    mover: Mark,
    depth: u32,
    options: BoardOptions,
    budget: u64,
    known: Mutex<Ranked>,
}

#[derive(Default)]
struct Ranked {
    orders: HashMap<Position, [u8; 64]>,
    spent: u64,
}

impl Ranker {
    pub fn new(board: Board, mover: Mark, depth: u32, options: &BoardOptions) -> Self {
        let quick = BoardOptions {
            order: Order::Promising,
            memory: Memory::Table,
            cutoff: Cutoff::Equal,
            ..*options
        };
        let budget = options.max_nodes.unwrap_or(limits::SEARCH_NODES);
        Self {
            mover,
            depth: depth.min(board.free_cells()),
            options: quick,
            budget,
            known: Mutex::default(),
        }
    }

    /// Refuses a search whose sorting ran out of nodes.
    pub fn check(&self) -> Result<()> {
        let spent = self.known.lock().unwrap_or_else(PoisonError::into_inner).spent;
        if spent > self.budget { Err(ErrorCode::OverBudget.with(&[&self.budget])) } else { Ok(()) }
    }

    fn by_value(&self, grid: &Grid, position: Position) -> [u8; 64] {
        /// Setting a search up takes about as long as this many nodes.
        const SETTING_UP: u64 = 200;
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(order) = known.orders.get(&position) {
            return *order;
        }
        let bits: Vec<_> = places(grid.free(position)).collect();
        let mut values = vec![0.0; bits.len()];
        if let Some(left) = self.budget.checked_sub(known.spent) {
            let player =
                Some(if position.ply.is_multiple_of(2) { self.mover } else { self.mover.other() });
            let depth = NonZeroU32::new(self.depth - u32::from(position.ply));
            let found = grid.board(position).search_each_move(&BoardOptions {
                player,
                depth,
                max_nodes: Some(left),
                ..self.options
            });
            known.spent += found.as_ref().map_or(left + 1, |(_, nodes)| nodes + SETTING_UP);
            values
                .iter_mut()
                .zip(found.unwrap_or_default().0)
                .for_each(|(value, (_, score))| *value = score.into());
        }
        let mut order = [0; 64];
        for (slot, place) in
            order.iter_mut().zip(grid.options.order.rank(&values, Kind::Max).into_iter().rev())
        {
            *slot = bits[place] as u8;
        }
        if known.spent <= self.budget {
            known.orders.insert(position, order);
        }
        order
    }
}
