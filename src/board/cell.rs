//! One of the nine cells.

use crate::error::{ErrorCode, Result};

/// A cell, known by its number 1–9 in reading order, or by row and column from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Cell(u8);

impl Cell {
    /// The cell with this number, 1 to 9.
    pub fn new(number: u32) -> Result<Self> {
        match number {
            1..=9 => Ok(Self(number as u8)),
            _ => Err(ErrorCode::OffBoard.with(&[&number])),
        }
    }

    /// The cell at this row and column, each 0 to 2.
    pub fn at(row: u32, col: u32) -> Result<Self> {
        match (row, col) {
            (0..=2, 0..=2) => Self::new(3 * row + col + 1),
            _ => Err(ErrorCode::OffBoard.with(&[&format!("{row},{col}")])),
        }
    }

    /// Cells 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..10).map(Self)
    }

    /// 1 to 9.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// 0 to 2, from the top.
    pub fn row(self) -> u32 {
        (self.number() - 1) / 3
    }

    /// 0 to 2, from the left.
    pub fn col(self) -> u32 {
        (self.number() - 1) % 3
    }

    pub(super) fn bit(self) -> u16 {
        1 << (self.0 - 1)
    }

    pub(super) fn from_bit(bit: u16) -> Self {
        Self(bit.trailing_zeros() as u8 + 1)
    }
}
