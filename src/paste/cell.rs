//! Reads a typed position.

use std::str::FromStr;

use super::text::{Text, words};
use crate::board::{Cell, off_board};
use crate::error::{Error, ErrorCode, Result};
use crate::number;

/// Reads a cell number such as `5`, or a row and column such as `1,1` or `(1 1)`.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        Self::read(typed, 3)
    }
}

impl Cell {
    /// Reads a cell of a board whose side is `size`, as `parse` does of 3×3.
    pub fn read(typed: &str, size: u32) -> Result<Self> {
        let (text, quoted) = (Text::new(typed)?, typed.trim_ascii());
        let mut numbers = Vec::new();
        for word in words(text.as_str(), " \t\n,()[]") {
            match number::read(word) {
                Ok(number) if number < 0.0 => return Err(off_board(size, &quoted)),
                Ok(number) if number.fract() == 0.0 => numbers.push(number as u32),
                _ => return Err(ErrorCode::NotACell.with(&[&quoted])),
            }
        }
        let cell = match numbers[..] {
            [number] => Self::on(size, number),
            [row, col] => Self::on_at(size, row, col),
            _ => return Err(ErrorCode::NotACell.with(&[&quoted])),
        };
        cell.map_err(|_| off_board(size, &quoted))
    }
}
