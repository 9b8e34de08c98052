//! One cell of a board.

use crate::error::{Error, ErrorCode, Result};

/// A cell, known by its number from 1 in reading order, or by row and column from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Cell {
    index: u8,
    /// The side of its board.
    size: u8,
}

impl Cell {
    /// The cell of a 3×3 board with this number, 1 to 9.
    pub fn new(number: u32) -> Result<Self> {
        Self::on(3, number)
    }

    /// The cell of a 3×3 board at this row and column, each 0 to 2.
    pub fn at(row: u32, col: u32) -> Result<Self> {
        Self::on_at(3, row, col)
    }

    /// Cells 1 to 9 of a 3×3 board.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|index| Self::from_index(3, index))
    }

    /// The cell with this number, on a board whose side is `size`.
    pub fn on(size: u32, number: u32) -> Result<Self> {
        match (1..=size.min(8).pow(2)).contains(&number) {
            true => Ok(Self::from_index(size, number - 1)),
            false => Err(off_board(size, &number)),
        }
    }

    pub(crate) fn on_at(size: u32, row: u32, col: u32) -> Result<Self> {
        match row < size && col < size {
            true => Self::on(size, size * row + col + 1),
            false => Err(off_board(size, &format!("{row},{col}"))),
        }
    }

    /// From 1.
    pub fn number(self) -> u32 {
        u32::from(self.index) + 1
    }

    /// From 0, at the top.
    pub fn row(self) -> u32 {
        (self.index / self.size).into()
    }

    /// From 0, at the left.
    pub fn col(self) -> u32 {
        (self.index % self.size).into()
    }

    pub(super) fn bit(self) -> u64 {
        1 << self.index
    }

    pub(super) fn from_index(size: u32, index: u32) -> Self {
        Self { index: index as u8, size: size as u8 }
    }
}

/// The refusal of `what`, which is not on a board whose side is `size`.
pub fn off_board(size: u32, what: &dyn std::fmt::Display) -> Error {
    ErrorCode::OffBoard.with(&[what, &size.saturating_mul(size), &size.saturating_sub(1)])
}
