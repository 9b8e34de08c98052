//! The first pass over anything pasted: one spelling for each character, and no comments.

use std::borrow::Cow;

use crate::error::{Error, ErrorCode, Result};
use crate::limits;

/// Text in which everything with a meaning is ASCII. What is in quotes stays as typed, and lines
/// and columns are still where the user sees them.
pub struct Text<'a> {
    clean: Cow<'a, str>,
    /// The comments that were taken out.
    pub comments: Vec<&'a str>,
}

impl<'a> Text<'a> {
    pub fn new(typed: &'a str) -> Result<Self> {
        if typed.len() > limits::TEXT_BYTES {
            return Err(ErrorCode::TextTooLong.with(&[&limits::TEXT_BYTES]));
        }
        if !typed.bytes().any(|byte| matches!(byte, b'#' | b'/' | b'>' | b'\r' | 0x80..)) {
            return Ok(Self { clean: typed.into(), comments: Vec::new() });
        }
        let (mut clean, mut comments) = (String::with_capacity(typed.len()), Vec::new());
        let mut rest = typed;
        // `#` starts a comment only if words follow it, since some boards use it for a free cell.
        let mut may_have_words = true;
        while let Some(character) = rest.chars().next() {
            let line = || {
                &rest[..rest.bytes().position(|byte| b"\r\n".contains(&byte)).unwrap_or(rest.len())]
            };
            let mut length = character.len_utf8();
            match rest.as_bytes() {
                [b'\r', b'\n', ..] => {}
                [b'\r' | b'\n', ..] | [0xE2, 0x80, 0xA8, ..] => {
                    may_have_words = true;
                    clean.push('\n');
                }
                [b'#', b'N', b'/', ..] => clean.push('#'), // a spreadsheet's #N/A must not vanish
                [b'#', ..] if may_have_words && !line().bytes().any(is_in_comment) => {
                    may_have_words = false;
                    clean.push('#');
                }
                [b'#', ..] | [b'/', b'/', ..] if may_have_words || character == '/' => {
                    length = line().len();
                    comments.push(line());
                }
                [b'/', b'*', b' ' | b'*' | b'a'..=b'z' | b'\r' | b'\n', ..] if is_apart(&clean) => {
                    length = rest.find("*/").map_or(rest.len(), |end| end + 2).max(2);
                    comments.push(&rest[..length]);
                    clean.extend(
                        rest[..length].chars().map(|each| if each == '\n' { each } else { ' ' }),
                    );
                }
                [b'>', ..] if clean.is_empty() || clean.ends_with('\n') => {
                    // A prompt, or a quotation in a message.
                    length = rest.bytes().take_while(|&byte| byte == b'>').count();
                    length += usize::from(rest[length..].starts_with(' '));
                }
                _ if let Some((inside, whole)) = quoted(rest).filter(|_| is_apart(&clean)) => {
                    length = whole;
                    clean.push(plain(character));
                    clean += inside;
                    clean.push(plain(character));
                }
                _ => push_plain(&mut clean, character),
            }
            rest = &rest[length..];
        }
        Ok(Self { clean: clean.into(), comments })
    }

    pub fn as_str(&self) -> &str {
        &self.clean
    }

    /// The error that quotes `part`, a slice of this text, and points at it.
    pub fn refuse(&self, code: ErrorCode, part: &str) -> Error {
        self.locate(code.with(&[&part]), part)
    }

    /// Points `error` at `part`, if that is a slice of this text.
    pub fn locate(&self, error: Error, part: &str) -> Error {
        match self.offset(part) {
            Some(offset) => error.within(self.clean.as_bytes(), offset),
            None => error,
        }
    }

    /// Where `part` begins, if it is a slice of this text.
    pub fn offset(&self, part: &str) -> Option<usize> {
        Some(self.clean.substr_range(part)?.start)
    }
}

fn is_in_comment(byte: u8) -> bool {
    !byte.is_ascii() || (byte.is_ascii_alphanumeric() && !b"XOxo".contains(&byte))
}

/// Whether what comes after `text` starts something new. A quote inside a word is an apostrophe.
fn is_apart(text: &str) -> bool {
    text.bytes().next_back().is_none_or(|byte| b" \t\n[({,;:=|>".contains(&byte))
}

/// If `text` starts with a quote that is closed on its line: what is inside, and the whole length.
pub fn quoted(text: &str) -> Option<(&str, usize)> {
    let mut characters = text.char_indices();
    let (_, opening) =
        characters.next().filter(|&(_, first)| matches!(plain(first), '"' | '\''))?;
    while let Some((at, character)) = characters.next() {
        match character {
            '\n' | '\r' => break,
            '\\' => _ = characters.next(),
            _ if character == opening
                || (!opening.is_ascii() && plain(character) == plain(opening)) =>
            {
                return Some((&text[opening.len_utf8()..at], at + character.len_utf8()));
            }
            _ => {}
        }
    }
    None
}

/// `text` with every look-alike character replaced, quoted or not.
pub fn to_plain(text: &str) -> String {
    let mut clean = String::new();
    text.chars().for_each(|character| push_plain(&mut clean, character));
    clean
}

fn push_plain(text: &mut String, character: char) {
    match character {
        '…' => *text += "...", // what autocorrect makes of three free cells
        '→' => *text += "->",
        '≥' => *text += ">=",
        '≤' => *text += "<=",
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => {}
        _ => text.push(plain(character)),
    }
}

/// The ASCII character that word processors, PDFs, terminals and Thai keyboards mean by this one.
fn plain(character: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (character as u32 - from as u32) as u8);
    match character {
        '\0'..='\u{7F}' => character,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' | '✕' | '✖' | '✗' | '❌' => 'X',
        '○' | '◯' | '⭕' => 'O',
        '·' | '•' | '□' | '⬜' => '*',
        '๐'..='๙' => shifted('๐', b'0'),
        '！'..='～' => shifted('！', b'!'),
        _ => character,
    }
}

/// Whether `byte` can be part of a word, in any script.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// Whether `word` is in the space-separated list `words`, in any case.
pub fn is_one_of(word: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|each| each.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether any of the space-separated `parts` is in `word`, in any case.
pub fn mentions(word: &str, parts: &str) -> bool {
    let has = |part: &[u8]| {
        word.as_bytes().windows(part.len()).any(|each| each.eq_ignore_ascii_case(part))
    };
    parts.as_bytes().split(|&byte| byte == b' ').any(has)
}

/// Whether any character of `text` is one of `set`, which is ASCII.
pub fn has(text: &str, set: &str) -> bool {
    text.bytes().any(|byte| set.as_bytes().contains(&byte))
}

/// The parts of `text` between the characters of `set`, which is ASCII.
pub fn split<'a>(text: &'a str, set: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| set.as_bytes().contains(byte)) {
        parts.push(&text[start..at]);
        start = at + 1;
    }
    parts.push(&text[start..]);
    parts
}

/// The same, less the empty ones.
pub fn words<'a>(text: &'a str, set: &str) -> Vec<&'a str> {
    let mut parts = split(text, set);
    parts.retain(|part| !part.is_empty());
    parts
}
