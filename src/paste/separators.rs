//! Notices when the separators in a list of numbers have more than one reading.

use super::text::{Text, has, offset};
use super::tree_tokens::Token;
use crate::error::{ErrorCode, Result};

/// How a run of numbers is separated, which shows whether a comma could be part of a number.
#[derive(Default)]
pub struct List<'a> {
    count: u32,
    last: Option<Token<'a>>,
    /// The first `1,5`.
    tight_comma: Option<&'a [u8]>,
    /// The first `1,500`.
    three_digits: Option<&'a [u8]>,
    /// The first `1,05` or `1 000`, or the `2. 8` of a numbered list.
    unclear: Option<&'a [u8]>,
    /// There is a `1,5,2`, which is no decimal.
    comma_chain: bool,
    /// There is a `1, 5`.
    loose_comma: bool,
    /// There is a `1 5`, `1;5` or `"1","5"`.
    other_gap: bool,
    has_tab: bool,
    has_line_break: bool,
    /// For spreadsheet rows: the length of the first, and the start of the second.
    table: Option<(u32, &'a [u8])>,
}

impl<'a> List<'a> {
    /// Takes in the next number of the run, a slice of `text`.
    pub fn add(&mut self, text: &'a [u8], token: Token<'a>) {
        self.count += 1;
        let Some(last) = self.last.replace(token) else { return };
        let pair = &text[offset(text, last.text)..offset(text, token.text) + token.text.len()];
        if self.count == 4 && last.text == b"2." && has(last.gap, b"\n") {
            self.unclear = Some(pair);
        }
        match token.gap {
            [b',', b' '] => self.loose_comma = true,
            [b','] => {
                self.comma_chain |= matches!(last.gap, [b',']) && self.count > 2;
                match leading_digits(token.text) {
                    _ if has(last.text, b".") => {}
                    [] => {}
                    [b'0', _, ..] => _ = self.unclear.get_or_insert(pair),
                    digits => {
                        self.tight_comma.get_or_insert(pair);
                        self.three_digits =
                            self.three_digits.or((digits.len() == 3).then_some(pair));
                    }
                }
            }
            [b' '] => {
                self.other_gap = true;
                if let [b'0', b'0'..=b'9', b'0'..=b'9'] = token.text {
                    self.unclear.get_or_insert(pair);
                }
            }
            gap if has(gap, b",") && !has(gap, b"\"") => self.loose_comma = true,
            gap => {
                self.other_gap = true;
                if !self.has_line_break {
                    self.has_line_break = has(gap, b"\n");
                    if self.has_line_break && self.has_tab {
                        self.table = Some((self.count - 1, token.text));
                    }
                    self.has_tab |= has(gap, b"\t");
                }
            }
        }
    }

    /// Ends the run, and refuses it if people would read it in two ways.
    pub fn end(&mut self, text: &Text, branching: u32) -> Result<()> {
        if self.count == 0 {
            return Ok(());
        }
        let list = std::mem::take(self);
        let suspect = match (list.comma_chain, list.other_gap, list.loose_comma) {
            (false, true, _) => list.tight_comma,
            (false, false, true) => list.three_digits,
            _ => None,
        };
        match (list.unclear.or(suspect), list.table) {
            (Some(pair), _) => Err(text.refuse(ErrorCode::AmbiguousComma, pair)),
            (_, Some((columns, row))) if columns != branching => {
                Err(text.locate(ErrorCode::AmbiguousTable.with(&[]), row))
            }
            _ => Ok(()),
        }
    }
}

fn leading_digits(word: &[u8]) -> &[u8] {
    &word[..word.iter().take_while(|byte| byte.is_ascii_digit()).count()]
}

/// Two commas, semicolons or tabs on one line, with nothing between, are a cell left empty.
pub fn check_gap(text: &Text, gap: &[u8]) -> Result<()> {
    let is_indent = offset(text.bytes(), gap) == 0;
    let mut seen = false;
    for at in 0..gap.len() {
        match gap[at] {
            b'\t' if is_indent || !matches!(gap, [b'\t', b'\t', ..]) => {}
            b',' | b';' | b'\t' if !seen => seen = true,
            b',' | b';' | b'\t' if has(gap, b"\n") => break,
            b',' | b';' | b'\t' => {
                return Err(text.locate(ErrorCode::MissingValue.with(&[]), &gap[at..]));
            }
            _ => {}
        }
    }
    Ok(())
}
