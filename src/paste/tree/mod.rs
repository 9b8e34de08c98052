//! Reads a tree: in its own notation, or else by recognising a shape in the text's literal.

mod nodes;
mod numbers;
mod outline;
mod remarks;
mod statements;
mod table;

use super::doubt::settle;
use super::literal::{self, Item, Kind, Token};
use super::text::{Text, is_letter, is_one_of};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::tree::{Notation, Note, Tree, check_branching};
use nodes::Reader;
use outline::Outline;
use remarks::Remarks;
use statements::Data;
use table::Table;

impl Tree {
    /// Reads the tree's own notation, or text in any usual form. A flat list of leaves is grouped
    /// by `branching`. Text that could be several trees is refused with those as its candidates.
    pub fn read(typed: &str, branching: u32) -> Result<Self> {
        check_branching(branching)?;
        if is_plain(typed)
            && let Ok(tree) = Notation::read_plain(typed, branching)
        {
            return Ok(tree);
        }
        let text = Text::new(typed)?;
        let has_notes = text
            .as_str()
            .bytes()
            .any(|byte| is_letter(byte) || matches!(byte, b'"' | b':' | b'>' | b'_'));
        match has_notes.then(|| Notation::read(text.as_str())).flatten() {
            Some(Ok(tree)) => {
                match text.comments.iter().find_map(|comment| remarks::find_role(comment)) {
                    Some(word) if !tree.notes().any(|note| note.kind.is_some()) => {
                        Err(ErrorCode::UnclearWord.with(&[&word]))
                    }
                    _ => Ok(tree),
                }
            }
            Some(Err(error)) if error.is_over_limit() => Err(error),
            Some(Err(error)) => read_pasted(&text, branching).map_err(|_| error),
            None => read_pasted(&text, branching),
        }
    }
}

/// Whether `text` has only square brackets and numbers, and no comma that could be part of a
/// number. Programs print trees so, and large ones too, so these skip the search for a shape.
fn is_plain(text: &str) -> bool {
    let (mut is_tight, mut is_loose) = (false, false);
    let bytes = text.as_bytes();
    for (at, byte) in bytes.iter().enumerate() {
        match (byte, &bytes[at + 1..]) {
            (b',', [b'0', b'0'..=b'9', ..]) => return false,
            (b',', [b'0'..=b'9', ..]) => is_tight = true,
            (b' ' | b'\n', _) => is_loose = true,
            (b'0'..=b'9' | b'-' | b'.' | b',' | b'[' | b']', _) => {}
            _ => return false,
        }
    }
    !(is_tight && is_loose) && text.len() <= limits::TEXT_BYTES
}

fn read_pasted(text: &Text, branching: u32) -> Result<Tree> {
    let tokens = literal::parse(text)?;
    let items = literal::items(&tokens);
    // A whole tree in quotes, perhaps after a variable's name.
    if let [ref before @ .., Item { kind: Kind::Quoted, text: inside, .. }] = items[..]
        && before.iter().all(|item| {
            matches!(item.kind, Kind::Word | Kind::Is) && remarks::find_role(item.text).is_none()
        })
        && text.comments.is_empty()
    {
        return Tree::read(inside, branching).map_err(|error| error.at(None));
    }
    if let Some(word) = items
        .iter()
        .find(|item| is_name(item))
        .filter(|_| !items.iter().any(|item| item.is_list() || item.number().is_some()))
    {
        return Err(text.refuse(ErrorCode::UnreadableTree, word.text));
    }
    let mut remarks = Remarks::default();
    text.comments.iter().for_each(|comment| remarks.hear(vec![comment]));
    let data = match Outline::find(text, &items) {
        Some(outline) => Data::Outline(outline),
        None => statements::sort(text, &items, &mut remarks)?,
    };
    let no_table = Table::default();
    settle(&|doubts| {
        let table = if let Data::Table(table) = &data { table } else { &no_table };
        let kinds = remarks.kinds(text, doubts)?;
        let mut reader = Reader::new(text, doubts, table, kinds, &remarks, branching);
        match &data {
            Data::Items(items) => reader.bare(items),
            Data::Outline(outline) => outline.read(&mut reader),
            Data::Table(table) => table.read(&mut reader),
        }?;
        reader.finish()
    })
}

fn is_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(_))
}

fn is_nothing(item: &Item) -> bool {
    item.kind == Kind::Word && is_one_of(item.text, "none null nil undefined")
}

/// Whether `item` could be a node's name, and is no attempt at a number.
fn is_name(item: &Item) -> bool {
    let starts_well = item.text.bytes().next().is_some_and(is_letter);
    match item.kind {
        Kind::Word => {
            starts_well && !is_nothing(item) && !is_one_of(item.text, "inf infinity nan ∞")
        }
        Kind::Quoted => starts_well || !item.text.bytes().any(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}

/// What `word` says of the node that it stands before: its kind, or else its name.
fn label(note: &mut Note, word: &str) {
    match remarks::role(word) {
        Some(kind) => note.kind = Some(kind),
        None => note.name = Some(word.into()),
    }
}
