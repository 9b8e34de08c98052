//! The order in which a board of any size tries its moves.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use super::grid::{Grid, Position, WINNING};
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
    /// If they are to be sorted, the rank of each. Most nodes are cut off after a move or two, so
    /// the highest is looked for only when it is needed.
    ranks: Option<Ranks>,
}

/// For each move, its merit with its bit below that, where it breaks ties.
type Ranks = [i32; 64];

fn rank(merit: i32, bit: u32) -> i32 {
    merit << 6 | (63 - bit as i32)
}

impl Moves {
    pub fn in_order(untried: u64) -> Self {
        Self { untried, ranks: None }
    }

    pub fn sort(&mut self, grid: &Grid, position: Position) {
        let ranks = self.ranks.insert([0; 64]);
        if grid.options.order != Order::Promising {
            return grid.ranker.by_value(grid, position, ranks);
        }
        for (slot, bit) in ranks.iter_mut().zip(places(self.untried)) {
            *slot = rank(grid.gain(position, bit).min(WINNING), bit);
        }
    }
}

/// Gives the bit of the highest of `ranks`, and leaves the others in all but the last place.
fn take_highest(ranks: &mut [i32]) -> u32 {
    let mut highest = i32::MIN;
    for slot in ranks.iter_mut().rev() {
        (highest, *slot) = (highest.max(*slot), highest.min(*slot));
    }
    63 - (highest & 63) as u32
}

impl Iterator for Moves {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let bit = match &mut self.ranks {
            _ if self.untried == 0 => return None,
            Some(ranks) => take_highest(&mut ranks[..self.untried.count_ones() as usize]),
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
    orders: HashMap<(u64, u64), Box<[i32]>>,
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

    fn by_value(&self, grid: &Grid, position: Position, ranks: &mut Ranks) {
        /// Setting a search up takes about as long as this many nodes.
        const SETTING_UP: u64 = 200;
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let Ranked { orders, spent } = &mut *known;
        let bits = places(grid.free(position));
        let ranks = &mut ranks[..bits.len()];
        if let Some(known) = orders.get(&(position.moved, position.mover)) {
            return ranks.copy_from_slice(known);
        }
        let mut scores = Vec::new();
        if let Some(left) = self.budget.checked_sub(*spent) {
            let player =
                if grid.ply(position).is_multiple_of(2) { self.mover } else { self.mover.other() };
            let depth = NonZeroU32::new(self.depth - grid.ply(position));
            let options =
                BoardOptions { player: Some(player), depth, max_nodes: Some(left), ..self.options };
            let found = grid.board(position).search_each_move(&options);
            *spent += found.as_ref().map_or(left + 1, |(_, nodes)| nodes + SETTING_UP);
            scores = found.unwrap_or_default().0;
        }
        let sign = if grid.options.order == Order::Best { 1 } else { -1 };
        for (place, bit) in bits.enumerate() {
            ranks[place] = rank(sign * scores.get(place).map_or(0, |&(_, score)| score), bit);
        }
        if *spent <= self.budget {
            orders.insert((position.moved, position.mover), ranks.into());
        }
    }
}
