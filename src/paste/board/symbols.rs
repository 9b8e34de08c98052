//! What the things written in a board's cells stand for.

use super::side_of;
use crate::board::{Board, Mark};
use crate::error::{ErrorCode, Result};
use crate::keyword::Keyword;
use crate::paste::doubt::Doubts;
use crate::paste::text::{Text, is_one_of, split, to_plain};

const FREE: &str = "b e n none null nil undefined empty blank free";

#[derive(Clone, PartialEq)]
enum Symbol {
    Mark(Mark),
    Number(i32),
    /// Anything else, in lower case. It is empty for a cell left blank.
    Other(String),
}

fn symbol(cell: &str) -> Symbol {
    let plain = to_plain(cell).to_ascii_lowercase();
    let word = plain.trim_matches([' ', '\t', '"', '\'', '`']);
    // An enum's member, or a mark on a ruled line.
    let parts = split(word, ".:_");
    let member = parts.iter().rfind(|part| !part.is_empty()).filter(|_| {
        word.len() > 2 && !word.bytes().all(is_cell) || word.starts_with('_') && word.ends_with('_')
    });
    let word = member.copied().unwrap_or(word);
    match (
        Mark::from_word(word),
        word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word).parse(),
    ) {
        (Some(mark), _) => Symbol::Mark(mark),
        (_, Ok(number)) => Symbol::Number(number),
        _ if is_one_of(word, "cross") => Symbol::Mark(Mark::X),
        _ if is_one_of(word, "nought circle") => Symbol::Mark(Mark::O),
        _ => Symbol::Other(word.into()),
    }
}

/// Whether `byte` is often a cell by itself.
pub fn is_cell(byte: u8) -> bool {
    b"XOxo._-*?#~bBeE".contains(&byte) || byte.is_ascii_digit()
}

/// Whether `word` is one cell, however long.
pub fn is_cell_word(word: &str) -> bool {
    match symbol(word) {
        Symbol::Other(other) => is_one_of(&other, FREE),
        _ => true,
    }
}

/// The board that is written as nothing but `X`, `O` and dots.
pub fn read_clean(text: &str) -> Option<Result<Board>> {
    side_of(text.len())?;
    let mark = |byte| match byte {
        b'X' => Some(Some(Mark::X)),
        b'O' => Some(Some(Mark::O)),
        _ => (byte == b'.').then_some(None),
    };
    text.bytes().map(mark).collect::<Option<Vec<_>>>().map(|marks| Board::from_marks(&marks))
}

pub fn read(text: &Text, cells: &[&str], doubts: &mut Doubts) -> Result<Board> {
    let symbols: Vec<_> = cells.iter().map(|cell| symbol(cell)).collect();
    let has_mark = |mark| symbols.contains(&Symbol::Mark(mark));
    let numbers: Vec<_> =
        (0..)
            .zip(&symbols)
            .filter_map(|(at, symbol)| {
                if let Symbol::Number(number) = *symbol { Some((at, number)) } else { None }
            })
            .collect();

    // Whatever else is written must be a sign for a free cell. A strange one must be the only one.
    let mut others = symbols.iter().zip(cells).filter_map(|(symbol, cell)| {
        if let Symbol::Other(word) = symbol { Some((word, *cell)) } else { None }
    });
    let has_free = others.clone().next().is_some();
    let is_usual = |word: &str| {
        is_one_of(word, FREE)
            || word.len() <= 1 && word.bytes().all(is_cell)
            || word.bytes().all(|byte| byte == b'_')
    };
    let is_alone = others.clone().zip(others.clone().skip(1)).all(|(one, next)| one.0 == next.0)
        && numbers.is_empty();
    let could_be_a_side = |word: &str| {
        !(has_mark(Mark::X) && has_mark(Mark::O))
            && word.bytes().any(|byte| !byte.is_ascii_punctuation())
    };
    if let Some((_, cell)) = others.find(|(word, _)| {
        !is_usual(word)
            && (!is_alone
                || could_be_a_side(word)
                || word.len() > 8
                || word.len() > 1 && word.bytes().all(|byte| is_cell(byte) || byte == b' '))
    }) {
        return Err(text.refuse(ErrorCode::UnknownSymbol, cell.trim_ascii()));
    }

    let is_counted =
        |first: i32| !has_free && numbers.iter().all(|&(at, number)| number == at + first);
    let is_numpad = !has_free
        && cells.len() == 9
        && numbers.iter().all(|&(at, number)| number == 7 - at / 3 * 3 + at % 3);
    let only = |allowed: &[i32]| numbers.iter().all(|(_, number)| allowed.contains(number));
    let has_letters = has_mark(Mark::X) || has_mark(Mark::O);
    let first = numbers
        .iter()
        .find(|(_, number)| *number != 0)
        .or(numbers.first())
        .map_or("", |&(at, _)| cells[at as usize].trim_ascii());
    let sides_question = || text.refuse(ErrorCode::NumberedSides, first);
    // Which numbers are X and O. Any other is a free cell.
    let sides: [Option<i32>; 2] = match () {
        () if numbers.is_empty() || is_counted(1) || is_numpad || is_counted(0) && !only(&[0]) => {
            [None, None]
        }
        () if only(&[0]) && !has_letters && !has_free => [None, None],
        () if only(&[0]) => {
            let question = || text.locate(ErrorCode::AmbiguousZero.with(&[]), first);
            [[None, None], [None, Some(0)]][doubts.insist("zero", 2, question)]
        }
        () if has_letters || !(only(&[0, 1, -1]) || only(&[0, 1, 2])) => {
            return Err(sides_question());
        }
        () => {
            let other = [-1, 2]
                .into_iter()
                .find(|&other| numbers.iter().any(|&(_, number)| number == other));
            let other = other.or(has_free.then_some(0));
            [[Some(1), other], [other, Some(1)]][doubts.insist("sides", 2, sides_question)]
        }
    };
    let mark = |symbol: &Symbol| match *symbol {
        Symbol::Mark(mark) => Some(mark),
        Symbol::Number(number) => {
            sides.iter().position(|&side| side == Some(number)).map(|side| Mark::ALL[side])
        }
        Symbol::Other(_) => None,
    };
    Board::from_marks(&symbols.iter().map(mark).collect::<Vec<_>>())
}
