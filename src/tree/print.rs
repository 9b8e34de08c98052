//! Writes a tree in its [notation](super::notation), on one line.

use std::fmt::{self, Display, Formatter, Write};

use super::{Note, Tree};
use crate::keyword::Keyword;
use crate::number::Decimal;
use crate::search::Kind;

/// The text reads back as the same tree.
impl Display for Tree {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let children = self.children(self.root()).len();
        if children > 2 && children + 1 == self.nodes.len() && self.notes.is_empty() {
            f.write_str("root")?; // or the list would be grouped by `branching`
        }
        self.print(self.root(), f)
    }
}

impl Tree {
    fn print(&self, node: u32, f: &mut Formatter) -> fmt::Result {
        let note = self.note(node);
        let leaf = self.value(node);
        if *note != Note::BLANK {
            print_note(note, node == self.root(), leaf.is_some(), f)?;
        }
        if let Some(value) = leaf {
            return Decimal(value).fmt(f);
        }
        let mut before = "[";
        for child in self.children(node) {
            f.write_str(before)?;
            self.print(child, f)?;
            before = ", ";
        }
        f.write_str("]")
    }
}

fn print_note(note: &Note, is_root: bool, is_leaf: bool, f: &mut Formatter) -> fmt::Result {
    let Note { name, edge, kind, p, estimate } = note;
    let mut words = Vec::new();
    words.extend(edge.as_deref().map(|edge| label(edge, false)));
    words.extend(p.as_ref().map(ToString::to_string));
    if !words.is_empty() {
        write!(f, "{} -> ", words.join(" "))?;
        words.clear();
    }
    words.extend(kind.map(|kind| kind.word().to_owned()));
    // A bare word before a pasted list is its title, so the root's name is quoted.
    words.extend(name.as_deref().map(|name| label(name, is_root && !is_letter(name))));
    words.extend(estimate.filter(|_| !is_leaf).map(|estimate| format!("{}:", Decimal(estimate))));
    f.write_str(&words.join(" "))?;
    if is_leaf && !words.is_empty() { f.write_char('=') } else { Ok(()) }
}

pub(super) fn is_letter(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z'])
}

fn label(text: &str, must_quote: bool) -> String {
    let is_plain = |each: char| each.is_ascii_alphanumeric() || matches!(each, '_' | 'ก'..='๎');
    let is_word = text.chars().all(is_plain) && !text.as_bytes()[0].is_ascii_digit();
    if is_word && !must_quote && Kind::from_word(text).is_none() {
        return text.into();
    }
    let mut quoted = String::from('"');
    for each in text.chars() {
        match each {
            '"' | '\\' => quoted.extend(['\\', each]),
            '\n' => quoted += "\\n",
            '\r' => quoted += "\\r",
            _ => quoted.push(each),
        }
    }
    quoted + "\""
}
