//! A board in source code: a list of cells, a list of rows, or a map from positions to cells.

use super::symbols::{self, is_cell, is_cell_word};
use super::{Rows, characters, side_of, square};
use crate::board::Board;
use crate::error::{ErrorCode, Result};
use crate::paste::doubt::{Doubts, settle};
use crate::paste::literal::{self, Item, Kind, gap};
use crate::paste::text::{Text, has, is_one_of, mentions, words};

/// `None` if the text has no list that is long enough to be part of a board.
pub fn read(text: &Text) -> Option<Result<Board>> {
    let tokens = has(text.as_str(), "[({").then(|| literal::parse(text).ok())??;
    let is_part = |item: &Item| {
        item.inside.len() >= 3
            && item.inside.iter().any(|token| {
                token.kind == Kind::Quoted
                    || token.kind == Kind::Sign
                    || is_cell_word(token.text) && !token.text.is_empty()
            })
    };
    let lists: Vec<_> = literal::items(&tokens).into_iter().filter(is_part).collect();
    let first = lists.first()?;
    Some(settle(&|doubts| {
        let rows = match lists.len() {
            1 => rows(text, first, doubts)?,
            _ => lists.iter().map(|list| row(text, list)).collect::<Result<_>>()?,
        };
        symbols::read(text, &square(text, rows)?, doubts)
    }))
}

fn rows<'a>(text: &Text, list: &Item<'a>, doubts: &mut Doubts) -> Result<Rows<'a>> {
    let mut items = list.items();
    if let [.., Item { text: "dtype", .. }, _, _] = items[..] {
        items.truncate(items.len() - 3);
    }
    match items[..] {
        [only] | [_, Item { kind: Kind::Is, .. }, only] if only.is_list() => {
            rows(text, &only, doubts)
        }
        [_, Item { kind: Kind::Is, .. }, ..] => Ok(vec![by_position(text, &items, doubts)?]),
        _ if side_of(items.len()).is_some() && !items.iter().any(|item| item.inside.len() > 1) => {
            Ok(vec![row(text, list)?])
        }
        _ => items.iter().map(|item| row(text, item)).collect(),
    }
}

/// A list of cells, or a text with a character for each.
fn row<'a>(text: &Text, list: &Item<'a>) -> Result<Vec<&'a str>> {
    if !list.is_list() {
        let spaced = words(list.text, " |,");
        return Ok(if list.text.len() > 4 && 2 * spaced.len() > list.text.len() {
            spaced
        } else {
            characters(list.text)
        });
    }
    // Among marks in quotes, a 0 without them is no letter O.
    let items = list.items();
    let has_quotes = has(text.as_str(), "'\"") && has(text.as_str(), "XOxo");
    let is_bare = |item: &Item| {
        text.offset(item.text).is_some_and(|at| !text.as_str()[..at].ends_with(['"', '\'']))
    };
    let has_numbers =
        text.as_str().bytes().filter(|byte| matches!(byte, b'1' | b'2' | b'4'..=b'8')).count() > 0;
    let mut cells = Vec::new();
    for item in &items {
        match (item.kind, item.inside) {
            _ if item.follows(gap::HOLE) => {
                return Err(text.refuse(ErrorCode::UnknownSymbol, item.text));
            }
            (Kind::List(_), [only]) if !item.text.is_empty() => cells.push(only.text), // `Some(X)`
            (Kind::List(_), _) => return Err(text.refuse(ErrorCode::UnknownSymbol, item.text)),
            (Kind::Number(0.0), _) if has_quotes && !has_numbers && is_bare(item) => cells.push(""),
            (Kind::Word | Kind::Sign, _)
                if item.text.bytes().all(is_cell) && !is_cell_word(item.text) =>
            {
                cells.extend(characters(item.text))
            }
            _ => cells.push(item.text),
        }
    }
    Ok(cells)
}

/// The cells of a map whose keys are numbers, pairs of row and column, or names from `top-L` on.
fn by_position<'a>(text: &Text, items: &[Item<'a>], doubts: &mut Doubts) -> Result<Vec<&'a str>> {
    let refuse = |key: &Item| text.refuse(ErrorCode::UnknownSymbol, key.text);
    let side =
        side_of(items.len() / 3).ok_or_else(|| ErrorCode::CellCount.with(&[&(items.len() / 3)]))?;
    let is_named = mentions(items[0].text, "top") || is_one_of(items[0].text, "tl");
    let mut places = Vec::new();
    for (written, pair) in items.chunks(3).enumerate() {
        let [key, Item { kind: Kind::Is, .. }, cell] = pair else { return Err(refuse(&pair[0])) };
        let numbers: Option<Vec<_>> = key.items().iter().map(Item::number).collect();
        let place = match (key.number(), numbers.as_deref()) {
            (Some(number), _) => number,
            (_, Some(&[row, column])) => row * side as f64 + column,
            _ if is_named => written as f64,
            _ => return Err(refuse(key)),
        };
        places.push((place as usize, cell.text));
    }
    // A map that starts at 7 is probably laid out like a numeric keypad.
    if places[0].0 == 7 && doubts.choose("keypad", 2, || ErrorCode::AmbiguousBoard.with(&[])) == 0 {
        return Ok(places.iter().map(|&(_, cell)| cell).collect());
    }
    let first = places.iter().map(|&(place, _)| place).min().unwrap_or(0);
    let find = |index: usize| {
        places.iter().find(|&&(place, _)| place - first == index).map(|&(_, cell)| cell)
    };
    (0..places.len()).map(find).collect::<Option<_>>().ok_or_else(|| refuse(&items[0]))
}
