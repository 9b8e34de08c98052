//! The order in which a board of any size tries its moves.

use super::grid::{Grid, Position, WINNING};
use super::lines::places;
use super::{Board, Cell};
use crate::search::{Kind, Order};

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
    Order::Best.rank(&merits, Kind::Max).map(|place| cells[place]).collect()
}

/// A node's moves that are still to be tried, as bits.
pub struct Moves {
    untried: u64,
    /// If they are to be sorted, the rank of each. Most nodes are cut off after a move or two, so
    /// the highest is looked for only when it is needed.
    ranks: Option<Ranks>,
}

/// For each move, its merit with its bit below that, where it breaks ties.
pub type Ranks = [i32; 64];

pub fn rank(merit: i32, bit: u32) -> i32 {
    merit << 6 | (63 - bit as i32)
}

impl Moves {
    pub fn in_order(untried: u64) -> Self {
        Self { untried, ranks: None }
    }

    #[inline(never)] // so that only a sorted node pays for copying the ranks
    pub fn sorted(grid: &Grid, position: Position) -> Self {
        let (untried, mut ranks) = (grid.free(position), [0; 64]);
        if grid.options.order == Order::Promising {
            for (slot, bit) in ranks.iter_mut().zip(places(untried)) {
                *slot = rank(grid.gain(position, bit).min(WINNING), bit);
            }
        } else {
            grid.ranker.by_value(grid, position, &mut ranks);
        }
        Self { untried, ranks: Some(ranks) }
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
