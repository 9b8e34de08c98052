//! Splits a pasted tree into brackets and words. `notation` makes a tree of them.

use super::text::{find, has, is_letter, is_one_of, offset};

/// A bracket or a word, and whatever separated it from the one before.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub gap: &'a [u8],
    pub text: &'a [u8],
    pub kind: Kind,
}

/// What a byte is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Gap,
    Open,
    Close,
    Word,
}

impl Kind {
    #[inline(always)]
    fn of(byte: u8) -> Self {
        match byte {
            b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' => Self::Gap,
            b'[' | b'(' | b'{' => Self::Open,
            b']' | b')' | b'}' => Self::Close,
            _ => Self::Word,
        }
    }

    /// How it changes the number of open brackets.
    #[inline(always)]
    fn nesting(self) -> i32 {
        i32::from(self == Self::Open) - i32::from(self == Self::Close)
    }
}

/// The tokens of a text.
pub struct Tokens<'a>(pub &'a [u8]);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut rest = self.0;
        let gap = take_run(&mut rest, Kind::Gap);
        let kind = Kind::of(*rest.first()?);
        let text =
            if kind == Kind::Word { take_run(&mut rest, kind) } else { rest.split_off(..1)? };
        self.0 = rest;
        Some(Token { gap, text, kind })
    }
}

#[inline(always)]
fn take_run<'a>(text: &mut &'a [u8], kind: Kind) -> &'a [u8] {
    let mut length = 0;
    while length < text.len() && Kind::of(text[length]) == kind {
        length += 1;
    }
    let run = &text[..length];
    *text = &text[length..];
    run
}

/// What follows the first closing bracket that leaves fewer than `count` open.
pub fn after_closing(mut text: &[u8], count: usize) -> &[u8] {
    let mut open = 0;
    while let [byte, rest @ ..] = text {
        let kind = Kind::of(*byte);
        (open, text) = (open + kind.nesting(), rest);
        if kind == Kind::Close && open < count as i32 {
            break;
        }
    }
    text
}

/// `text` from where the tree begins: after title lines, a label such as `leaves:`, or code such
/// as `int v[8] =` and `vec!`. Also whether it begins with a call, as in `np.array(`.
pub fn skip_preamble(text: &[u8]) -> (&[u8], bool) {
    let (mut rest, mut labelled) = (text, false);
    while let Some(name) = Tokens(rest).next().filter(|first| is_name(first.text)) {
        let from_name = &rest[offset(rest, name.text)..];
        let line = &from_name[..find(from_name, b"\n").unwrap_or(from_name.len())];
        let below = &from_name[line.len()..];
        let colon = find(line, b":").filter(|&at| line.get(at + 1) != Some(&b':')); // not `std::`
        let label = find(line, b"=").or(colon);
        rest = match (label, find(line, b"[{(")) {
            _ if !labelled && Tokens(below).next().is_some() && is_title(line, label) => below,
            (Some(end), _) if !labelled => {
                labelled = true;
                &from_name[end + 1..]
            }
            (_, Some(bracket)) => {
                let mut code = &from_name[bracket..];
                while let [b'[', b']', after_type @ ..] = code {
                    code = after_type; // Java's `new int[] {…}`
                }
                let is_call = code.first() == Some(&b'(');
                // `range(1, 9)` and `v(8, 0)` make lists, but not of these numbers.
                if is_call && Tokens(code).nth(5).is_none() && !has(code, b"[{") {
                    break;
                }
                return (code, is_call);
            }
            _ => break,
        };
    }
    (rest, false)
}

/// A title may hold a number, as in “Exercise 3”, but no list, open bracket or labelled number.
fn is_title(line: &[u8], label: Option<usize>) -> bool {
    let (mut open, mut after_number) = (0, false);
    for token in Tokens(line) {
        open += token.kind.nesting();
        let is_number = !is_name(token.text) && token.text.iter().any(u8::is_ascii_digit);
        if is_number && (after_number || has(token.gap, b",;\t")) {
            return false;
        }
        after_number = is_number;
    }
    let value = label.and_then(|end| Tokens(&line[end + 1..]).next());
    open == 0 && value.is_none_or(|first| is_name(first.text))
}

/// Whether `word` is a name, and not an attempt at a leaf.
fn is_name(word: &[u8]) -> bool {
    is_letter(word[0]) && !is_one_of(word, "inf infinity nan ∞ none null")
}
