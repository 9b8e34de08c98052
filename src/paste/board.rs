//! Reads a board from text: finds its rows, strips the drawing around them, and checks the rest.

use std::str::FromStr;

use super::board_tokens::{self as tokens, MOST_TOKENS, Symbol, Token};
use super::text::{Text, has, is_one_of, offset, split};
use crate::board::Board;
use crate::error::{Error, ErrorCode, Result};

/// Reads nine characters, a drawn grid, a list from source code or a spreadsheet range.
impl FromStr for Board {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = Text::new(typed)?;
        let mut rows = find_rows(&text)?;
        // A board that writes its free cells, or has none, does not also leave them blank.
        let marks = count(&rows, |token| matches!(token.symbol, Symbol::Mark(_)));
        if marks == 9 || marks < count(&rows, |token| token.is_written()) {
            strip_padding(&mut rows);
        } else {
            strip_empty_lines(&mut rows);
            strip_borders(&mut rows);
        }
        let cells = check_shape(&text, &rows)?;
        check_spacing(&text, &cells)?;
        check_digits(&text, &cells)?;
        Self::new(cells.map(|cell| match cell.symbol {
            Symbol::Mark(mark) => Some(mark),
            _ => None,
        }))
    }
}

struct Row<'a> {
    tokens: Vec<Token<'a>>,
    /// How many ruled lines lie above it.
    band: usize,
}

fn count(rows: &[Row], wanted: fn(&Token) -> bool) -> usize {
    rows.iter().map(|row| row.tokens.iter().filter(|token| wanted(token)).count()).sum()
}

fn find_rows(text: &Text) -> Result<Vec<Row<'_>>> {
    let lines = || split(text.bytes(), b"\n").filter(|line| !line.is_empty());
    let may_have_rules = lines().nth(3).is_some();
    let labelled_rows = lines().filter(|line| after_label(line).is_some()).count();
    let has_headings = labelled_rows == 3 && lines().any(is_heading);
    let (mut rows, mut band) = (Vec::new(), 0);
    for line in lines().filter(|line| !has_headings || !is_heading(line)) {
        let line = after_label(line).filter(|_| has_headings).unwrap_or(line);
        if may_have_rules && is_rule(line) {
            band += 1;
        } else if !line.starts_with(b"```") {
            for tokens in tokens::runs(text, line)? {
                rows.push(Row { tokens, band });
            }
        }
        if rows.len() > MOST_TOKENS {
            return Err(tokens::too_many_cells());
        }
    }
    match split(text.bytes(), b" \n").find(|word| !word.is_empty()) {
        Some(word) if rows.is_empty() => Err(text.refuse(ErrorCode::UnknownSymbol, word)),
        _ => Ok(rows),
    }
}

/// `---+---+---` is a rule; `-|-|-`, with its three strokes, is a row of free cells.
fn is_rule(line: &[u8]) -> bool {
    split(line, b"-_=+|: ").all(<[u8]>::is_empty)
        && (split(line, b"-_=").nth(4).is_some() || has(line, b"+"))
}

/// Whether `line` names three columns.
fn is_heading(line: &[u8]) -> bool {
    let mut names = line.iter().copied().filter(|&byte| !has(&[byte], b" |,;\t"));
    let [a, b, c, more] = [(); 4].map(|()| names.next().unwrap_or(0));
    more == 0 && is_one_of(&[a, b, c], "012 123 abc")
}

/// `line` without the number or letter that names its row, if it has one.
fn after_label(line: &[u8]) -> Option<&[u8]> {
    let (label, rest) = line.trim_ascii_start().split_first()?;
    let cells = match rest {
        [b',' | b';' | b'\t', cells @ ..] => cells, // in a spreadsheet, the label has a column
        [b' ' | b'|', ..] => rest,
        _ => return None,
    };
    (has(&[*label], b"0123ABCabc") && !is_heading(line)).then_some(cells)
}

/// Removes spaces, and gaps at the ends of rows.
fn strip_padding(rows: &mut Vec<Row>) {
    rows.retain_mut(|Row { tokens, .. }| {
        let mut started = false;
        tokens.retain(|token| {
            started |= token.is_written();
            started && token.symbol != Symbol::Space
        });
        while tokens.pop_if(|token| !token.is_written()).is_some() {}
        started
    });
}

/// In a tall grid, each band between rules is one row and some empty lines.
fn strip_empty_lines(rows: &mut Vec<Row>) {
    if rows.len() <= 3 || rows[0].band == rows[rows.len() - 1].band {
        return;
    }
    for lower in (1..rows.len()).rev() {
        let is_empty = |&index: &usize| !rows[index].tokens.iter().any(Token::is_written);
        if rows[lower].band == rows[lower - 1].band
            && let Some(empty) = [lower, lower - 1].into_iter().find(is_empty)
        {
            rows.remove(empty);
        }
    }
}

/// A column of gaps is a border, unless it could as well be the one on the other side.
fn strip_borders(rows: &mut [Row]) {
    let width = rows.first().map_or(0, |row| row.tokens.len());
    let is_gaps = |column: usize| {
        rows.iter().all(|row| row.tokens.len() == width && row.tokens[column].symbol == Symbol::Gap)
    };
    let has_left_border = match width {
        5 | 11 if is_gaps(0) && is_gaps(width - 1) => true,
        4 if is_gaps(0) != is_gaps(3) => is_gaps(0),
        _ => return,
    };
    for Row { tokens, .. } in rows {
        if has_left_border {
            tokens.remove(0);
        }
        tokens.truncate(if width == 11 { 9 } else { 3 });
    }
}

/// The nine cells, if they come as three rows of three, one row or one column.
fn check_shape<'a>(text: &Text, rows: &[Row<'a>]) -> Result<[Token<'a>; 9]> {
    let mut cells = Vec::new();
    rows.iter().for_each(|row| cells.extend_from_slice(&row.tokens));
    let odd_row = rows.iter().map(|row| &row.tokens).find(|tokens| tokens.len() != 3);
    match (odd_row, rows.len(), <[Token; 9]>::try_from(&cells[..])) {
        (None, _, Ok(cells)) | (_, 1 | 9, Ok(cells)) => Ok(cells),
        (Some(row), 3, _) | (Some(row), _, Ok(_)) => {
            Err(text.locate(ErrorCode::RowLength.with(&[&row.len()]), row[0].at))
        }
        _ => Err(ErrorCode::CellCount.with(&[&cells.len()])),
    }
}

/// Spaces mark free cells only if the rows line up: under `X O X`, `  O` is a trimmed row.
fn check_spacing(text: &Text, cells: &[Token; 9]) -> Result<()> {
    let width = |first: usize| offset(cells[first].at, cells[first + 2].at);
    match cells.iter().find(|cell| cell.symbol == Symbol::Space) {
        Some(space) if width(0) != width(3) || width(0) != width(6) => {
            Err(text.locate(ErrorCode::UnclearSpace.with(&[]), space.at))
        }
        _ => Ok(()),
    }
}

/// Digits are free cells only if they number all the free cells, from 1 or from 0.
fn check_digits(text: &Text, cells: &[Token; 9]) -> Result<()> {
    let (mut from_one, mut from_zero) = (true, true);
    let (mut zero, mut misplaced, mut other) = (None, None, None);
    for (index, &Token { symbol, at }) in (0..9).zip(cells) {
        match symbol {
            Symbol::Mark(_) => continue,
            Symbol::Digit(0) => zero = zero.or(Some(at)),
            Symbol::Digit(digit) if digit != index + 1 => misplaced = misplaced.or(Some(at)),
            Symbol::Digit(_) => other = other.or(Some(at)),
            _ => {}
        }
        from_one &= symbol == Symbol::Digit(index + 1);
        from_zero &= symbol == Symbol::Digit(index);
    }
    match (misplaced, zero, other) {
        (None, None, None) => Ok(()),
        _ if from_one || (from_zero && misplaced.is_some()) => Ok(()),
        (None, Some(at), _) => Err(text.locate(ErrorCode::AmbiguousZero.with(&[]), at)),
        (Some(at), ..) | (.., Some(at)) => Err(text.refuse(ErrorCode::NumberedSides, at)),
    }
}
