//! Tic-tac-toe as the search sees it: two sets of nine bits and a table of wins.
//!
//! The search always takes the lowest free bit first. To try the cells in another order, the
//! bits are dealt to the cells in that order and a matching table of wins is used, so that no
//! order is slower than another.

use super::board::{FULL, LINES, WIN};
use super::{Board, Cell, Mark};
use crate::game::{Game, Turn};
use crate::options::{Order, Scoring};

/// Which cell each bit stands for, and which sets of bits hold a line.
struct Layout {
    cell_bits: [u16; 9],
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
            let (marks, mut line) = (layout.to_cells(bits as u32), 0);
            while line < LINES.len() {
                layout.wins[bits] |= marks & LINES[line] == LINES[line];
                line += 1;
            }
            bits += 1;
        }
        layout
    }

    /// From this layout's bits to a [`Board`]'s.
    const fn to_cells(&self, bits: u32) -> u16 {
        let (mut marks, mut bit) = (0, 0);
        while bit < 9 {
            marks |= self.cell_bits[bit] * (bits >> bit & 1) as u16;
            bit += 1;
        }
        marks
    }

    /// From a [`Board`]'s bits to this layout's.
    fn to_bits(&self, marks: u16) -> u32 {
        self.cell_bits.iter().rev().fold(0, |bits, cell| bits << 1 | u32::from(marks & cell != 0))
    }
}

/// Whether one side's bits on a [`Board`] hold a line.
pub fn has_line(marks: u16) -> bool {
    NATURAL.wins[usize::from(marks)]
}

/// A position. Only the side that has just moved can have won.
#[derive(Clone, Copy)]
pub struct Bits {
    moved: u32,
    free: u32,
}

/// The game that starts from one unfinished board.
#[derive(Clone, Copy)]
pub struct Rules {
    layout: &'static Layout,
    /// A win is worth `base`, plus `per_free_cell` for each cell still free.
    base: i32,
    per_free_cell: i32,
    board: Board,
    mover: Mark,
}

impl Rules {
    /// `best` and `worst` start from natural order, and sort a written-out tree.
    pub fn new(board: Board, mover: Mark, scoring: Scoring, order: Order) -> Self {
        let layout = match order {
            Order::Reverse => &REVERSE,
            Order::Centre => &CENTRE,
            Order::Natural | Order::Best | Order::Worst => &NATURAL,
        };
        let per_free_cell = i32::from(scoring == Scoring::Quickest);
        let base = WIN - per_free_cell * (FULL ^ board.taken()).count_ones() as i32;
        Self { layout, base, per_free_cell, board, mover }
    }

    pub fn root(self) -> Bits {
        Bits {
            moved: self.layout.to_bits(self.board.bits(self.mover.other())),
            free: self.layout.to_bits(!self.board.taken()),
        }
    }

    /// The move that leads from the root to `child`.
    pub fn move_to(self, child: Bits) -> Cell {
        Cell::from_bit(self.layout.to_cells(child.free) ^ FULL ^ self.board.taken())
    }

    /// The board that `position` stands for.
    pub fn board(self, position: Bits) -> Board {
        let [moved, free] = [position.moved, position.free].map(|bits| self.layout.to_cells(bits));
        let moves = (FULL ^ free ^ self.board.taken()).count_ones();
        let last = if moves % 2 == 1 { self.mover } else { self.mover.other() };
        Cell::all().filter(|cell| free & cell.bit() == 0).fold(Board::default(), |board, cell| {
            board.with(cell, if moved & cell.bit() != 0 { last } else { last.other() })
        })
    }

    #[inline(always)]
    fn is_won(self, position: Bits) -> bool {
        self.layout.wins[(position.moved & u32::from(FULL)) as usize]
    }
}

impl Bits {
    /// A number below 3⁹ that no other position of the game has.
    pub fn key(self) -> usize {
        (0..9).fold(0, |key, bit| 3 * key + (self.moved >> bit & 1) + 2 * (self.free >> bit & 1))
            as usize
    }
}

impl Game for Rules {
    type Position = Bits;
    type Score = i32;

    #[inline(always)]
    fn is_terminal(self, position: Bits) -> bool {
        self.is_won(position) || position.free == 0
    }

    #[inline(always)]
    fn evaluate(self, position: Bits, turn: Turn) -> i32 {
        let win = self.base + self.per_free_cell * position.free.count_ones() as i32;
        match turn {
            _ if !self.is_won(position) => 0,
            Turn::Min => win,
            Turn::Max => -win,
        }
    }

    #[inline(always)]
    fn children(self, Bits { moved, free }: Bits) -> impl ExactSizeIterator<Item = Bits> {
        Moves { mover: u32::from(FULL) ^ moved ^ free, free, untried: free }
    }
}

struct Moves {
    mover: u32,
    free: u32,
    untried: u32,
}

impl Iterator for Moves {
    type Item = Bits;

    #[inline(always)]
    fn next(&mut self) -> Option<Bits> {
        if self.untried == 0 {
            return None;
        }
        let lowest = self.untried & self.untried.wrapping_neg();
        self.untried ^= lowest;
        Some(Bits { moved: self.mover | lowest, free: self.free ^ lowest })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.untried.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}
