//! The one strict notation for trees: nested brackets, with notes before a node.
//!
//! ```text
//! node  = [ [label] [probability] "->" ] [kind] [label ["="]] ( number | [number ":"] list )
//! list  = "[" node { "," node } [","] "]"
//! label = word | "quoted text"
//! ```
//!
//! So `A[left -> B[3, D=5], right -> chance C 4:[1/3 -> 2, 2/3 -> 8]]` has every part.

use super::print::is_letter;
use super::{Note, Tree, TreeBuilder};
use crate::error::{Error, ErrorCode, Result};
use crate::keyword::Keyword;
use crate::number;
use crate::search::Kind;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    /// With its quotes and escapes.
    Quoted(&'a str),
    Number(&'a str),
    Arrow,
    /// `=` or `:`.
    Is,
    Open,
    Close,
    Comma,
    End,
    Stray,
}

use Token::*;

/// Reads one text.
pub struct Notation<'a> {
    text: &'a str,
    token: Token<'a>,
    /// Where `token` starts and ends.
    start: usize,
    end: usize,
    builder: TreeBuilder,
    /// Whether the text so far has a note that no other way of writing a tree would have.
    is_marked: bool,
}

impl<'a> Notation<'a> {
    /// The tree in `text`, or `None` if nothing marks the text as this notation.
    pub fn read(text: &'a str) -> Option<Result<Tree>> {
        let (reader, outcome) = Self::parse(text);
        reader.is_marked.then(|| outcome.and_then(|()| reader.builder.finish_as_written()))
    }

    /// The tree in `text`, which has no notes. A flat list is grouped by `branching`.
    pub fn read_plain(text: &'a str, branching: u32) -> Result<Tree> {
        let (reader, outcome) = Self::parse(text);
        outcome.and_then(|()| reader.builder.finish(branching))
    }

    fn parse(text: &'a str) -> (Self, Result<()>) {
        let builder = TreeBuilder::default();
        let mut reader = Self { text, token: End, start: 0, end: 0, builder, is_marked: false };
        reader.advance();
        let outcome = reader.noted_node(true).and_then(|()| match reader.token {
            End => Ok(()),
            Close => Err(reader.refuse(ErrorCode::UnmatchedBracket)),
            _ => Err(reader.refuse(ErrorCode::OutsideTree)),
        });
        (reader, outcome)
    }

    /// Most nodes have no note, and need no search for one.
    fn node(&mut self) -> Result<()> {
        let start = self.start;
        match (self.token, self.text.as_bytes().get(self.end)) {
            (Number(text), Some(b',' | b']')) => {
                self.advance();
                let added = number::read(text).and_then(|value| self.builder.leaf(value));
                added.map_err(|error| self.locate(error, start))
            }
            (Open, _) => {
                self.builder.open().map_err(|error| self.locate(error, start))?;
                self.children(false)
            }
            _ => self.noted_node(false),
        }
    }

    fn noted_node(&mut self, is_root: bool) -> Result<()> {
        let start = self.start;
        let mut note = self.arrow()?;
        note.kind =
            self.take(|token| if let Word(word) = token { Kind::from_word(word) } else { None });
        let named = self.token;
        note.name = self.take(label);
        let has_sign = self.take(|token| (token == Is).then_some(())).is_some();
        let number = self.number()?;
        let is_estimate =
            number.is_some() && self.take(|token| (token == Is).then_some(())).is_some();

        if self.token != Open {
            let value = number.filter(|_| !is_estimate && !is_root);
            let value = value.ok_or_else(|| self.refuse_from(start))?;
            self.is_marked |=
                note != Note::BLANK && (has_sign || note.name.is_none() || note.p.is_some());
            let added = self.builder.leaf(value).and_then(|()| self.builder.note(note));
            return added.map_err(|error| self.locate(error, start));
        }
        if number.is_some() && !is_estimate {
            return Err(self.refuse_from(start));
        }
        note.estimate = number;
        if is_root {
            self.mark_root(&mut note, named, has_sign);
        } else {
            self.is_marked |= note != Note::BLANK;
            self.builder.open().map_err(|error| self.locate(error, self.start))?;
        }
        self.builder.note(note).map_err(|error| self.locate(error, start))?;
        self.children(is_root)
    }

    /// `leaves [1, 2, 3, 4]` is a pasted list under a title. `A[1, 2, 3, 4]` is a named root.
    fn mark_root(&mut self, note: &mut Note, named: Token, has_sign: bool) {
        let touches = !has_sign && !self.text[..self.start].ends_with([' ', '\t', '\n']);
        let is_name = match named {
            Word("root") if self.text[self.start..].bytes().skip(1).all(is_in_flat_list) => {
                note.name = None;
                true
            }
            Word(name) => is_letter(name) || note.kind.is_some(),
            _ => *note != Note::BLANK,
        };
        let has_arrow = note.edge.is_some() || note.p.is_some();
        self.is_marked |= (touches && is_name) || has_arrow || note.estimate.is_some();
    }

    fn children(&mut self, is_root: bool) -> Result<()> {
        let bracket = self.start;
        self.advance();
        while !matches!(self.token, Close | End) {
            self.node()?;
            match self.token {
                Comma => self.advance(),
                Close | End => {}
                _ => return Err(self.refuse(ErrorCode::BadNotation)),
            }
        }
        if self.token == End {
            return Err(self.locate(ErrorCode::UnclosedBracket.with(&[&"["]), bracket));
        }
        self.advance();
        if is_root {
            Ok(())
        } else {
            self.builder.close().map_err(|error| self.locate(error, bracket))
        }
    }

    /// The edge's label and probability, if an arrow follows them.
    fn arrow(&mut self) -> Result<Note> {
        let before = (self.token, self.start, self.end);
        let edge = self.take(|token| matches!(token, Word(_) | Quoted(_)).then_some(token));
        let at = self.start;
        let p = self.take(|token| if let Number(text) = token { Some(text) } else { None });
        if self.token != Arrow {
            (self.token, self.start, self.end) = before;
            return Ok(Note::BLANK);
        }
        self.advance();
        self.is_marked = true;
        let p = p.map(str::parse).transpose().map_err(|error| self.locate(error, at))?;
        Ok(Note { edge: edge.and_then(label), p, ..Note::BLANK })
    }

    fn number(&mut self) -> Result<Option<f64>> {
        let Number(text) = self.token else { return Ok(None) };
        let number = number::read(text).map_err(|error| self.locate(error, self.start))?;
        self.advance();
        Ok(Some(number))
    }

    /// What `read` makes of the token. If that is something, the token is used up.
    fn take<T>(&mut self, read: impl Fn(Token<'a>) -> Option<T>) -> Option<T> {
        read(self.token).inspect(|_| self.advance())
    }

    fn advance(&mut self) {
        let rest = self.text[self.end..].trim_ascii_start();
        let (token, length) = first_token(rest);
        self.start = self.text.len() - rest.len();
        (self.token, self.end) = (token, self.start + length);
    }

    fn refuse(&self, code: ErrorCode) -> Error {
        self.locate(code.with(&[&&self.text[self.start..self.end]]), self.start)
    }

    /// Refuses the node that began at `start`, quoting it as far as the token.
    fn refuse_from(&self, start: usize) -> Error {
        let end = if matches!(self.token, Comma | Close) && start < self.start {
            self.start
        } else {
            self.end
        };
        self.locate(ErrorCode::BadNotation.with(&[&self.text[start..end].trim_ascii()]), start)
    }

    fn locate(&self, error: Error, offset: usize) -> Error {
        error.within(self.text.as_bytes(), offset)
    }
}

fn is_in_flat_list(byte: u8) -> bool {
    b"0123456789+-.eE, \t\r\n]".contains(&byte)
}

/// The letters and digits that `text` starts with, and `also` these, as far as any arrow.
fn run(text: &str, also: impl Fn(u8) -> bool) -> &str {
    let length =
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || also(byte)).count();
    let is_arrow = length > 0 && text.as_bytes()[length - 1..].starts_with(b"->");
    &text[..length - usize::from(is_arrow)]
}

/// The token that `text` starts with, and its length.
fn first_token(text: &str) -> (Token<'_>, usize) {
    let bytes = text.as_bytes();
    match bytes {
        [] => (End, 0),
        [b'[', ..] => (Open, 1),
        [b']', ..] => (Close, 1),
        [b',', ..] => (Comma, 1),
        [b'=' | b':', ..] => (Is, 1),
        [b'-', b'>', ..] => (Arrow, 2),
        [b'"', ..] => {
            quoted_length(bytes).map_or((Stray, 1), |length| (Quoted(&text[..length]), length))
        }
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => {
            let number = run(text, |byte| matches!(byte, b'+' | b'-' | b'.' | b'/' | b'%'));
            (Number(number), number.len())
        }
        _ => match run(text, |byte| matches!(byte, b'_' | b'\'' | 0x80..)) {
            word if word.is_empty() || word.starts_with('\'') => (Stray, 1),
            word => (Word(word), word.len()),
        },
    }
}

/// The length of the quoted text that `bytes` start with, if it ends on its line.
fn quoted_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// The text between the quotes of `quoted`, with its escapes undone.
fn unquote(quoted: &str) -> String {
    let mut characters = quoted[1..quoted.len() - 1].chars();
    let unescaped = std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next().map(|next| match next {
            'n' => '\n',
            'r' => '\r',
            other => other,
        }),
        other => Some(other),
    });
    unescaped.collect()
}

fn label(token: Token) -> Option<String> {
    match token {
        Word(word) => Some(word.into()),
        Quoted(quoted) => Some(unquote(quoted)),
        _ => None,
    }
}
