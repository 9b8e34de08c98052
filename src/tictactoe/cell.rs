//! One of the nine cells.

use std::str::FromStr;

use crate::error::{Error, ErrorCode, Result};
use crate::text::{Text, read_number, split};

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

/// Reads a cell number such as `5`, or a row and column such as `1,1` or `(1 1)`.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let refuse = |code: ErrorCode| code.with(&[&typed.trim_ascii()]);
        let text = Text::new(typed)?;
        let mut numbers = Vec::new();
        for word in split(text.bytes(), b" \t\n,()[]") {
            match read_number(word) {
                _ if word.is_empty() => {}
                Ok(number) if number < 0.0 => return Err(refuse(ErrorCode::OffBoard)),
                Ok(number) if number.fract() == 0.0 => numbers.push(number as u32),
                _ => return Err(refuse(ErrorCode::NotACell)),
            }
        }
        match numbers[..] {
            [number] => Self::new(number).map_err(|_| refuse(ErrorCode::OffBoard)),
            [row, col] => Self::at(row, col).map_err(|_| refuse(ErrorCode::OffBoard)),
            _ => Err(refuse(ErrorCode::NotACell)),
        }
    }
}
