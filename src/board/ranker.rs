//! The orders `best` and `worst` on a board of any size.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use super::grid::{Grid, Position};
use super::lines::places;
use super::ordering::{Ranks, rank};
use super::{Board, BoardOptions, Mark};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::search::{Cutoff, Memory, Order};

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

    pub fn by_value(&self, grid: &Grid, position: Position, ranks: &mut Ranks) {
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
