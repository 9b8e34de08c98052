//! Reads a board: finds its rows of cells, in source code or in a drawing, then gives them meaning.

mod drawing;
mod lines;
mod source;
mod spacing;
mod symbols;

use std::str::FromStr;

use super::doubt::settle;
use super::text::Text;
use crate::board::{Board, SIZES};
use crate::error::{Error, ErrorCode, Result};

/// The cells of each row, as they are written.
type Rows<'a> = Vec<Vec<&'a str>>;

/// No board is drawn with more text than this.
const LONGEST: usize = 20_000;

/// Reads a run of characters, a drawn grid, a list from source code or a spreadsheet range. Text
/// that could be several boards is refused with those as its candidates.
impl FromStr for Board {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        if let Some(board) = symbols::read_clean(typed) {
            return board;
        }
        let text = Text::new(typed)?;
        if text.as_str().len() > LONGEST {
            return Err(ErrorCode::CellCount.with(&[&"99+"]));
        }
        let drawn = || {
            settle(&|doubts| {
                let cells = square(&text, drawing::rows(&text, doubts)?)?;
                drawing::check_blanks(&text, &cells)?;
                symbols::read(&text, &cells, doubts)
            })
        };
        match source::read(&text) {
            Some(Ok(board)) => Ok(board),
            Some(Err(error)) if error.candidates().is_empty() => {
                drawn().map_err(|other| if other.candidates().is_empty() { error } else { other })
            }
            Some(Err(question)) => Err(question),
            None => drawn(),
        }
    }
}

/// The board whose rows have these cells, each as a program would hold it.
#[cfg(target_arch = "wasm32")]
pub fn from_rows(rows: Rows) -> Result<Board> {
    let text = Text::new("")?;
    let cells = square(&text, rows)?;
    settle(&|doubts| symbols::read(&text, &cells, doubts))
}

/// The side of a board with so many cells.
fn side_of(cells: usize) -> Option<usize> {
    SIZES.clone().find(|side| side * side == cells)
}

/// All the cells, if they come as a square, one row or one column.
fn square<'a>(text: &Text, rows: Rows<'a>) -> Result<Vec<&'a str>> {
    let cells = rows.concat();
    let is_line = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let odd_row = rows.iter().find(|row| row.len() != rows.len());
    match odd_row {
        _ if side_of(cells.len()).is_some() && (is_line || odd_row.is_none()) => Ok(cells),
        Some(row)
            if SIZES.contains(&rows.len()) && rows.iter().any(|other| other.len() != row.len()) =>
        {
            Err(text.locate(
                ErrorCode::RowLength.with(&[&row.len(), &rows.len()]),
                row.first().unwrap_or(&""),
            ))
        }
        _ => Err(ErrorCode::CellCount.with(&[&cells.len()])),
    }
}

/// Each character of `text`, as a slice of it.
fn characters(text: &str) -> Vec<&str> {
    text.char_indices().map(|(at, each)| &text[at..at + each.len_utf8()]).collect()
}
