//! The 3×3 game, tuned: two sets of nine bits and a table of wins. `grid.rs` has every other.
//!
//! The search always takes the lowest free bit first. To try the cells in another order, the
//! bits are dealt to the cells in that order and a matching table is used, so that no
//! order is slower than another.

use super::lines::has_line;
use super::{Board, Cell, Heuristic, Mark, Scoring};
use crate::search::{Game, Order, Turn};

const FULL: u32 = 0o777;

/// Which cell each bit stands for.
#[derive(Clone, Copy)]
struct Layout {
    cell_bits: [u64; 9],
    /// For each set of one side's bits, whether it holds a line.
    wins: [bool; 512],
}

static NATURAL: Layout = Layout::new([1, 2, 3, 4, 5, 6, 7, 8, 9]);
static REVERSE: Layout = Layout::new([9, 8, 7, 6, 5, 4, 3, 2, 1]);
static CENTRE: Layout = Layout::new([5, 1, 3, 7, 9, 2, 4, 6, 8]);

impl Layout {
    const fn new(cells: [u8; 9]) -> Self {
        let mut layout = Self { cell_bits: [0; 9], wins: [false; 512] };
        let mut bit = 0;
        while bit < 9 {
            layout.cell_bits[bit] = 1 << (cells[bit] - 1);
            bit += 1;
        }
        let mut bits = 0;
        while bits < 512 {
            layout.wins[bits] = has_line(layout.cells_of(bits as u32), 3, 3);
            bits += 1;
        }
        layout
    }

    /// From this layout's bits to a [`Board`]'s.
    const fn cells_of(&self, bits: u32) -> u64 {
        let (mut marks, mut bit) = (0, 0);
        while bit < 9 {
            marks |= self.cell_bits[bit] * (bits >> bit & 1) as u64;
            bit += 1;
        }
        marks
    }

    /// From a [`Board`]'s bits to this layout's.
    fn bits_of(&self, marks: u64) -> u32 {
        self.cell_bits.iter().rev().fold(0, |bits, cell| bits << 1 | u32::from(marks & cell != 0))
    }
}

/// A position: the marks of the side that has just moved, and the free cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits {
    moved: u32,
    free: u32,
}

/// A move: the bit of its cell.
#[derive(Clone, Copy)]
pub struct Placing(u32);

/// The game that starts from one unfinished board.
///
/// Search it no deeper than it has free cells. A full board is then at the depth
/// limit, and one test per node serves for both.
#[derive(Clone, Copy)]
pub struct Rules {
    layout: Layout,
    /// A win is worth `base`, plus `per_free_cell` for each cell still free.
    base: i32,
    per_free_cell: i32,
    board: Board,
    mover: Mark,
}

impl Rules {
    /// `best` and `worst` start from natural order, and sort it.
    pub fn new(board: Board, mover: Mark, scoring: Scoring, order: Order) -> Self {
        let layout = match order {
            Order::Reverse => REVERSE,
            Order::Centre => CENTRE,
            _ => NATURAL,
        };
        let per_free_cell = i32::from(scoring == Scoring::Quickest);
        let base = board.win(Heuristic::None) - per_free_cell * board.free_cells() as i32;
        Self { layout, base, per_free_cell, board, mover }
    }

    pub fn root(&self) -> Bits {
        let [moved, free] = [self.board.bits(self.mover.other()), self.board.free()];
        Bits { moved: self.layout.bits_of(moved), free: self.layout.bits_of(free) }
    }

    /// The cell that a move marks.
    pub fn cell(&self, played: Placing) -> Cell {
        Cell::from_index(
            3,
            self.layout.cell_bits[played.0.trailing_zeros() as usize].trailing_zeros(),
        )
    }

    /// The board that `position` stands for.
    pub fn board(&self, position: Bits) -> Board {
        let [moved, free] = [position.moved, position.free].map(|bits| self.layout.cells_of(bits));
        self.board.after(self.mover, moved, free)
    }
}

impl Game for Rules {
    type Position = Bits;
    type Move = Placing;
    type Score = i32;

    fn is_terminal(&self, position: Bits) -> bool {
        self.layout.wins[position.moved as usize % 512]
    }

    fn evaluate(&self, position: Bits, turn: Turn) -> i32 {
        let win = self.base + self.per_free_cell * position.free.count_ones() as i32;
        let sign = if turn == Turn::Min { 1 } else { -1 };
        sign * win * i32::from(self.is_terminal(position))
    }

    fn moves(&self, position: Bits) -> impl ExactSizeIterator<Item = Placing> {
        Moves { untried: position.free }
    }

    fn play(&self, Bits { moved, free }: Bits, Placing(bit): Placing) -> Bits {
        Bits { moved: FULL ^ moved ^ (free ^ bit), free: free ^ bit }
    }
}

struct Moves {
    untried: u32,
}

impl Iterator for Moves {
    type Item = Placing;

    fn next(&mut self) -> Option<Placing> {
        if self.untried == 0 {
            return None;
        }
        let bit = self.untried.isolate_lowest_one();
        self.untried ^= bit;
        Some(Placing(bit))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.untried.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}
