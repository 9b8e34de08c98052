//! Reads a typed position.

use std::str::FromStr;

use super::text::{Text, words};
use crate::board::Cell;
use crate::error::{Error, ErrorCode, Result};
use crate::number;

/// Reads a cell number such as `5`, or a row and column such as `1,1` or `(1 1)`.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let refuse = |code: ErrorCode| code.with(&[&typed.trim_ascii()]);
        let text = Text::new(typed)?;
        let mut numbers = Vec::new();
        for word in words(text.as_str(), " \t\n,()[]") {
            match number::read(word) {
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
