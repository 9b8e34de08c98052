//! The number that memory knows a position by, the same for its turns and mirror images.
//!
//! A board is a number in base 3, with a digit for each cell. That fits 64 bits up to 6×6. Beyond,
//! it wraps, and two positions share a number with odds of about one in 10¹⁹.

use super::grid::Position;
use super::lines::places;
use super::{Board, Cell, Mark};
use crate::search::Memory;

pub struct Keys {
    /// For each bit, the worth of its digit when the board is seen in each of the eight ways.
    digits: Vec<[u64; 8]>,
    /// The root's number in each way, and its marks.
    root: [u64; 8],
    taken: u64,
    ways: usize,
}

impl Keys {
    /// `cells` are those of the game's bits. The root's `mover` is the digit 1, and the other 2.
    pub fn new(board: Board, mover: Mark, cells: &[Cell], memory: Memory) -> Self {
        let last = board.size() - 1;
        let digit = |cell: &Cell, way: usize| {
            let (row, col) =
                if way & 4 == 0 { (cell.row(), cell.col()) } else { (cell.col(), cell.row()) };
            let flip = |at: u32, is_flipped: bool| if is_flipped { last - at } else { at };
            3_u64.wrapping_pow(flip(row, way & 2 != 0) * board.size() + flip(col, way & 1 != 0))
        };
        let used = if memory == Memory::None { &[] } else { cells };
        let digits = used.iter().map(|cell| std::array::from_fn(|way| digit(cell, way))).collect();
        let mut keys = Self {
            digits,
            root: [1; 8],
            taken: 0,
            ways: if memory == Memory::Symmetry { 8 } else { 1 },
        };
        for (bit, &cell) in used.iter().enumerate() {
            if let Some(mark) = board.get(cell) {
                keys.root = keys.add(keys.root, 1 << bit, if mark == mover { 1 } else { 2 });
                keys.taken |= 1 << bit;
            }
        }
        keys
    }

    pub fn of(&self, Position { moved, mover, ply, .. }: Position) -> u64 {
        let (first, second) = if ply.is_multiple_of(2) { (mover, moved) } else { (moved, mover) };
        let numbers =
            self.add(self.add(self.root, first & !self.taken, 1), second & !self.taken, 2);
        numbers[..self.ways].iter().fold(u64::MAX, |least, &each| least.min(each)).max(1)
    }

    #[inline(always)]
    fn add(&self, mut numbers: [u64; 8], marks: u64, digit: u64) -> [u64; 8] {
        for bit in places(marks) {
            for (number, worth) in numbers[..self.ways].iter_mut().zip(&self.digits[bit as usize]) {
                *number = number.wrapping_add(worth.wrapping_mul(digit));
            }
        }
        numbers
    }
}
