//! The first pass over anything pasted: one spelling for each character, and no comments.

use crate::error::{Error, ErrorCode, Result};
use crate::limits;

/// UTF-8 in which everything with a meaning is ASCII, so readers can work on bytes. Lines and
/// columns are still where the user sees them.
pub struct Text(Vec<u8>);

impl Text {
    /// Replaces look-alike characters with ASCII, and comments with spaces.
    pub fn new(typed: &str) -> Result<Self> {
        if typed.len() > limits::TEXT_BYTES {
            return Err(ErrorCode::TextTooLong.with(&[&limits::TEXT_BYTES]));
        }
        let mut text = String::with_capacity(typed.len());
        let (mut in_line_comment, mut in_block_comment) = (false, false);
        let bytes = typed.as_bytes();
        for (at, character) in typed.char_indices() {
            let in_comment = in_line_comment || in_block_comment;
            match (character, bytes.get(at + 1)) {
                ('\r', Some(b'\n')) => {}
                ('\n' | '\r' | '\u{2028}', _) => {
                    in_line_comment = false;
                    text.push('\n');
                }
                _ if in_comment => {
                    in_block_comment &= !(character == '/' && bytes[at - 1] == b'*');
                    text.push(' ');
                }
                ('#', Some(b'A'..=b'Z')) => text.push('#'), // a spreadsheet's #N/A must not vanish
                ('#', _) | ('/', Some(b'/')) => in_line_comment = true,
                ('d', _) if bytes[at..].starts_with(b"dtype=") => {
                    in_line_comment = true; // NumPy's remark, which ends the call
                    text.push(')');
                }
                ('/', Some(b'*')) => {
                    in_block_comment = true;
                    text.push(' ');
                }
                ('\0'..='\u{7F}', _) => text.push(character),
                ('…', _) => text += "...", // what autocorrect makes of three free cells
                ('≥', _) => text += ">=",
                ('≤', _) => text += "<=",
                ('\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}', _) => {}
                _ => text.push(plain(character)),
            }
        }
        Ok(Self(text.into_bytes()))
    }

    /// The whole text.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The error that quotes `part`, a slice of this text, and points at it.
    pub fn refuse(&self, code: ErrorCode, part: &[u8]) -> Error {
        self.locate(quote(code, part), part)
    }

    /// Points `error` at `part`, a slice of this text.
    pub fn locate(&self, error: Error, part: &[u8]) -> Error {
        error.within(&self.0, offset(&self.0, part))
    }
}

/// The ASCII character that word processors, PDFs, terminals and Thai keyboards mean by this one.
fn plain(character: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (character as u32 - from as u32) as u8);
    match character {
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

/// The error whose one detail is `part`.
pub fn quote(code: ErrorCode, part: &[u8]) -> Error {
    code.with(&[&str::from_utf8(part).unwrap_or_default()])
}

/// The number that `word` spells.
pub fn read_number(word: &[u8]) -> Result<f64> {
    crate::number::read(str::from_utf8(word).unwrap_or_default())
}

/// Whether `byte` can be part of a word, in any script.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// Whether `word` is in the space-separated list `words`, in any case.
pub fn is_one_of(word: &[u8], words: &str) -> bool {
    split(words.as_bytes(), b" ").any(|each| each.eq_ignore_ascii_case(word))
}

/// The index of the first byte of `text` that is in `set`.
pub fn find(text: &[u8], set: &[u8]) -> Option<usize> {
    text.iter().position(|byte| set.iter().any(|each| each == byte))
}

/// Whether any byte of `text` is in `set`.
pub fn has(text: &[u8], set: &[u8]) -> bool {
    find(text, set).is_some()
}

/// The parts of `text` between bytes that are in `set`.
pub fn split<'a>(text: &'a [u8], set: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    text.split(move |&byte| has(&[byte], set))
}

/// Where `part`, a slice of `text`, begins.
pub fn offset(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}
