//! A node to each line, with children indented under their parent.

use super::nodes::{Reader, is_title};
use super::{is_name, remarks};
use crate::error::{ErrorCode, Result};
use crate::paste::literal::{Item, Kind, gap};
use crate::paste::text::Text;
use crate::tree::Note;

pub struct Outline<'a>(Vec<Line<'a>>);

struct Line<'a> {
    indent: usize,
    words: Vec<&'a str>,
    /// A number, or a list of children.
    value: Option<Item<'a>>,
}

impl<'a> Line<'a> {
    fn new(text: &Text, items: &[Item<'a>]) -> Option<Self> {
        let bullets = items
            .iter()
            .take_while(|item| {
                item.kind == Kind::Sign && item.text.bytes().all(|byte| b"+-*".contains(&byte))
            })
            .count();
        let first = items.get(bullets).filter(|first| first.gap != 0)?;
        let before = &text.as_str().as_bytes()[..text.offset(first.text)?];
        let indent = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let mut line = Self {
            indent: indent - usize::from(before.ends_with(b"\"") || before.ends_with(b"'")),
            words: Vec::new(),
            value: None,
        };
        for item in items[bullets..].iter().filter(|item| item.kind != Kind::Is) {
            let item = match item.items()[..] {
                [only] if item.text.is_empty() && item.kind == Kind::List(b'(') => only, // `B (MIN)`, `d (4)`
                _ => *item,
            };
            match item.kind {
                _ if is_name(&item) && line.value.is_none() => line.words.push(item.text),
                Kind::Number(_) | Kind::List(_) if line.value.is_none() => line.value = Some(item),
                _ => return None,
            }
        }
        Some(line)
    }
}

impl<'a> Outline<'a> {
    /// `None` unless the first line is a name, all others are indented under it, and they nest.
    pub fn find(text: &Text, items: &[Item<'a>]) -> Option<Self> {
        let rows = items.chunk_by(|_, next| !next.follows(gap::LINE));
        let mut lines: Vec<Line> = Vec::new();
        for row in rows {
            let line = Line::new(text, row)?;
            let is_placed = match &lines[..] {
                [] => !line.words.is_empty(),
                [root, ..] => line.indent > root.indent,
            };
            // Under a bare number, more indent is only a column of numbers that is set to the right.
            if !is_placed
                || lines
                    .last()
                    .is_some_and(|last| last.words.is_empty() && line.indent > last.indent)
            {
                return None;
            }
            lines.push(line);
        }
        let is_titled_list =
            matches!(lines[..], [_, Line { value: Some(list), .. }] if list.is_list());
        let has_parents = lines.iter().skip(1).any(|line| !line.words.is_empty());
        (has_parents && !is_titled_list).then_some(Self(lines))
    }

    pub fn read(&self, reader: &mut Reader<'a, '_>) -> Result<()> {
        read(&self.0, reader)
    }
}

/// Reads the first of `lines`, under which the rest are indented.
fn read<'a>(lines: &[Line<'a>], reader: &mut Reader<'a, '_>) -> Result<()> {
    let (line, below) = (&lines[0], &lines[1..]);
    let (roles, names): (Vec<&str>, Vec<&str>) =
        line.words.iter().partition(|word| remarks::role(word).is_some());
    let name = names.join(" ");
    let at = line.words.first().copied().unwrap_or_default();
    let name = Some(name).filter(|name| !(reader.is_at_root() && is_title(name)));
    let note =
        Note { name, kind: roles.first().and_then(|word| remarks::role(word)), ..Note::BLANK };
    match line.value {
        Some(value) if below.is_empty() => reader.node(&value, note),
        None if below.is_empty() => Err(reader.text.refuse(ErrorCode::Childless, at)),
        Some(value) if value.is_list() => Err(reader.text.refuse(ErrorCode::UnreadableTree, at)),
        value => reader.inner(
            Note { estimate: value.and_then(|item| item.number()), ..note },
            at,
            &mut |reader| {
                let mut rest = below;
                while let [child, others @ ..] = rest {
                    if child.indent != below[0].indent {
                        return Err(reader.text.refuse(ErrorCode::UnreadableTree, at));
                    }
                    let size =
                        1 + others.iter().take_while(|line| line.indent > child.indent).count();
                    read(&rest[..size], reader)?;
                    rest = &rest[size..];
                }
                Ok(())
            },
        ),
    }
}
