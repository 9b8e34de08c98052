//! Source text of any language as one general literal: lists, calls, names, numbers and signs.
//!
//! It gives no meaning to anything, and drops nothing but separators, which each item remembers.

use super::text::{Text, is_letter, quoted, to_plain};
use crate::error::{ErrorCode, Result};
use crate::{limits, number};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    Word,
    Quoted,
    /// `=`, `:` or an arrow. It is also the dot or bracket after the number of a line.
    Is,
    Sign,
    /// With its opening bracket. Its text is the name that touches it, if it is a call.
    List(u8),
}

/// The separators before an item, a bit each.
pub mod gap {
    pub const SPACE: u8 = 1;
    /// A tab, or three spaces.
    pub const WIDE: u8 = 2;
    pub const COMMA: u8 = 4;
    pub const SEMICOLON: u8 = 8;
    pub const BAR: u8 = 16;
    pub const LINE: u8 = 32;
    /// Two commas, semicolons or tabs with nothing between: a cell left empty.
    pub const HOLE: u8 = 64;
}

/// Tokens lie in one row, each list followed by the `size` tokens inside it.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    gap: u8,
    size: u32,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub gap: u8,
    /// Everything inside it, at any depth.
    pub inside: &'a [Token<'a>],
}

impl<'a> Item<'a> {
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::List(_))
    }

    pub fn number(&self) -> Option<f64> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn follows(&self, separators: u8) -> bool {
        self.gap & separators != 0
    }

    /// The items of a list.
    pub fn items(&self) -> Vec<Item<'a>> {
        items(self.inside)
    }
}

/// The outermost items of `tokens`.
pub fn items<'a>(mut tokens: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::with_capacity(tokens.len().min(8));
    while let [Token { kind, text, gap, size }, ref rest @ ..] = *tokens {
        let (inside, after) = rest.split_at(size as usize);
        items.push(Item { kind, text, gap, inside });
        tokens = after;
    }
    items
}

/// Named children take two levels of brackets for each of the tree's.
const MOST_LEVELS: usize = 2 * limits::LEVELS + 4;

pub fn parse<'a>(text: &'a Text) -> Result<Vec<Token<'a>>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open: Vec<(usize, &str)> = Vec::new();
    let (mut rest, mut numbers, mut lists) = (text.as_str(), 0, 0);
    loop {
        let (mut gap, skipped) = read_gap(rest);
        gap |= if tokens.is_empty() { gap::LINE } else { 0 };
        rest = &rest[skipped..];
        let Some(&first) = rest.as_bytes().first() else { break };
        let starts_line = open.is_empty()
            && tokens.last().is_some_and(|last| last.gap & gap::LINE != 0 && last.size == 0);
        let (mut kind, mut part, mut length) = (Kind::Is, &rest[..0], 1);
        match first {
            b')' if starts_line && gap == 0 => {} // as in `1) …`
            b']' | b')' | b'}' => {
                let closes = |(_, bracket): &mut (usize, &str)| {
                    matches!((*bracket, first), ("[", b']') | ("(", b')') | ("{", b'}'))
                };
                let (list, _) = open
                    .pop_if(closes)
                    .ok_or_else(|| text.refuse(ErrorCode::UnmatchedBracket, &rest[..1]))?;
                tokens[list].size = (tokens.len() - list - 1) as u32;
                rest = &rest[1..];
                continue;
            }
            b'[' | b'(' | b'{' => {
                kind = Kind::List(first);
                let touches = |last: &mut Token| {
                    last.kind == Kind::Word
                        && last.text.as_bytes().as_ptr_range().end == rest.as_ptr()
                };
                if let Some(name) = tokens.pop_if(touches) {
                    (part, gap) = (name.text, name.gap);
                }
                open.push((tokens.len(), &rest[..1]));
                lists += 1;
            }
            _ => (kind, part, length) = read_atom(rest, open.is_empty() && gap & gap::LINE != 0),
        }
        numbers += usize::from(matches!(kind, Kind::Number(_)));
        tokens.push(Token { kind, text: part, gap, size: 0 });
        rest = &rest[length..];
        if open.len() > MOST_LEVELS {
            return Err(ErrorCode::TooDeep.with(&[&limits::LEVELS]));
        } else if numbers > 2 * limits::LEAVES {
            return Err(ErrorCode::TooManyLeaves.with(&[&limits::LEAVES]));
        } else if lists > limits::NODES || tokens.len() > 2 * limits::NODES {
            return Err(ErrorCode::TooManyNodes.with(&[&limits::NODES]));
        }
    }
    match open.last() {
        Some((_, bracket)) => Err(text.refuse(ErrorCode::UnclosedBracket, bracket)),
        None => Ok(tokens),
    }
}

/// The separators that `text` starts with, and their length.
fn read_gap(text: &str) -> (u8, usize) {
    let (bytes, mut gap, mut length) = (text.as_bytes(), 0, 0);
    loop {
        gap |= match bytes[length..] {
            [b',', ..] if gap & gap::COMMA != 0 => gap::HOLE,
            [b',', ..] => gap::COMMA,
            [b' ', b' ', b' ', ..] => gap::WIDE,
            [b' ' | b'`', ..] | [b'\'', b'(', b'(', ..] => gap::SPACE,
            [b'\t', b'\t', ..] if length == 0 => gap::HOLE,
            [b'\t', ..] => gap::WIDE,
            [b';', ..] if gap & gap::SEMICOLON != 0 => gap::HOLE,
            [b';', ..] => gap::SEMICOLON,
            [b'|', ..] => gap::BAR,
            [b'\n', ..] => gap::LINE,
            _ => return (if gap & gap::LINE == 0 { gap } else { gap & !gap::HOLE }, length),
        };
        length += 1;
    }
}

fn starts_word(bytes: &[u8]) -> bool {
    match *bytes {
        [b'+' | b'-', b'.', digit, ..] | [b'+' | b'-' | b'.', digit, ..] => digit.is_ascii_digit(),
        [first, ..] => first.is_ascii_digit() || is_letter(first),
        [] => false,
    }
}

/// The number, word, quotation or sign that `text` starts with: its kind, text and length.
fn read_atom(text: &str, starts_line: bool) -> (Kind, &str, usize) {
    let bytes = text.as_bytes();
    if starts_word(bytes) {
        let word = &text[..word_length(bytes)];
        // The dot of `1. 13` is no decimal point, unless the next number has one too.
        let is_numbered = || {
            bytes[word.len()..].starts_with(b" ")
                && text[word.len()..]
                    .trim_ascii_start()
                    .bytes()
                    .take_while(|&byte| byte > b' ')
                    .last()
                    .is_some_and(|byte| byte != b'.')
        };
        let word = word.strip_suffix('.').filter(|_| starts_line && is_numbered()).unwrap_or(word);
        let number = (!is_letter(bytes[0])).then(|| number::read(word).ok()).flatten();
        return (number.map_or(Kind::Word, Kind::Number), word, word.len());
    }
    if let Some((inside, length)) = quoted(text) {
        let number = (inside.len() < 30).then(|| number::read(to_plain(inside).trim_ascii()).ok());
        return (number.flatten().map_or(Kind::Quoted, Kind::Number), inside, length);
    }
    let (kind, length) = match bytes {
        [b'-' | b'=', b'>', ..] | [b':', b'=', ..] => (Kind::Is, 2),
        [b'=' | b':', ..] | [b'.', b' ', ..] => (Kind::Is, 1),
        _ => {
            let goes_on = |&at: &usize| {
                b"+-*/\\_.<>#~^&%$@!?'\"".contains(&bytes[at]) && !starts_word(&bytes[at..])
            };
            (Kind::Sign, 1 + (1..bytes.len()).take_while(goes_on).count())
        }
    };
    (kind, &text[..length], length)
}

/// A word runs on through `np.array`, `std::array<int, 4>`, `vec!`, `top-left` and `1e-3`.
fn word_length(bytes: &[u8]) -> usize {
    let (is_name, mut length) = (is_letter(bytes[0]), 1);
    loop {
        length += match bytes[length..] {
            [b'0'..=b'9' | b'.' | b'_' | b'!', ..] => 1,
            [byte, ..] if is_letter(byte) => 1,
            [b'-' | b'+' | b'/', b'0'..=b'9', ..] if !is_name => 1,
            [b'%', ..] => 1,
            [b'-' | b'\'' | b'/', next, ..] if is_name && is_letter(next) => 1,
            [b':', b':', ..] => 2,
            [b'<', ..] if is_name => {
                let mut depth = 0;
                let end = bytes[length..].iter().take(80).position(|&byte| {
                    depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                    depth == 0
                });
                let Some(end) = end else { return length };
                end + 1
            }
            _ => return length,
        };
    }
}
