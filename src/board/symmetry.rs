//! The number that memory knows a position by, the same for its turns and mirror images.
//!
//! A board is a number in base 3, with a digit for each cell. That fits 64 bits up to 6×6. Beyond,
//! it wraps, and two positions share a number with odds of about one in 10¹⁹.

use super::grid::{Grid, Position};
use super::lines::places;
use super::{Board, Cell};
use crate::search::{Keys, Memory};

/// A board's number when it is seen in each of the eight ways.
type Numbers = [u64; 8];

/// Keeps the numbers of each position on the path from the root, so that a move costs one sum.
pub struct BoardKeys {
    /// What a mark on each bit adds: the digit 1 for the root's mover, and 2 for the other side.
    digits: [[Numbers; 64]; 2],
    /// By ply: the numbers, and the cells that are taken.
    path: [(Numbers, u64); 65],
    /// How many of the eight ways count.
    ways: usize,
    marks_at_root: u32,
    /// The ply from which positions are not worth keeping, and whether won ones are.
    horizon: u32,
    keeps_wins: bool,
}

impl BoardKeys {
    /// A search that `prunes` keeps no leaf, since scoring one again is quicker.
    pub fn new(grid: &Grid, prunes: bool) -> Box<Self> {
        let (root, horizon) = (grid.root(), grid.depth + u32::from(!prunes));
        let mut keys = Box::new(Self {
            digits: [[[0; 8]; 64]; 2],
            path: [([1; 8], root.moved | root.mover); 65],
            ways: if grid.options.memory == Memory::Symmetry { 8 } else { 1 },
            marks_at_root: (root.moved | root.mover).count_ones(),
            horizon: if grid.options.memory == Memory::None { 0 } else { horizon },
            keeps_wins: !prunes,
        });
        let board = grid.board(root);
        for (side, marks) in [root.mover, root.moved].into_iter().enumerate() {
            for bit in places(board.all()) {
                let digit = |way| worth(board, grid.cell(bit), way) << side;
                keys.digits[side][bit as usize] = std::array::from_fn(digit);
            }
            for bit in places(marks) {
                for (number, digit) in
                    keys.path[0].0.iter_mut().zip(keys.digits[side][bit as usize])
                {
                    *number = number.wrapping_add(digit);
                }
            }
        }
        keys
    }
}

/// What the digit 1 is worth at `cell`, when the board is seen in one of the eight ways.
fn worth(board: Board, cell: Cell, way: usize) -> u64 {
    let flip = |at: u32, is_flipped: bool| if is_flipped { board.size() - 1 - at } else { at };
    let (row, col) = if way & 4 == 0 { (cell.row(), cell.col()) } else { (cell.col(), cell.row()) };
    3_u64.wrapping_pow(flip(row, way & 2 != 0) * board.size() + flip(col, way & 1 != 0))
}

impl Keys<Position> for Box<BoardKeys> {
    #[inline(always)]
    fn key(&mut self, position: Position) -> Option<u64> {
        let taken = position.moved | position.mover;
        let ply = taken.count_ones() - self.marks_at_root;
        if ply >= self.horizon || (position.has_won() && !self.keeps_wins) {
            return None;
        }
        let Some([(above, before), (numbers, now)]) = self.path[..=ply as usize].last_chunk_mut()
        else {
            return None; // the root, which is never met again
        };
        let digits =
            &self.digits[(ply as usize - 1) % 2][(taken ^ *before).trailing_zeros() as usize];
        *now = taken;
        let mut least = u64::MAX;
        for way in 0..self.ways.min(8) {
            numbers[way] = above[way].wrapping_add(digits[way]);
            least = least.min(numbers[way]);
        }
        Some(least.max(1))
    }
}
