//! Sorts the lines of a text into the tree's data and the remarks around it.

use std::collections::HashSet;

use super::nodes::{is_map, is_wrapper, pairs};
use super::outline::Outline;
use super::remarks::Remarks;
use super::table::Table;
use super::{is_name, is_number};
use crate::error::{ErrorCode, Result};
use crate::paste::literal::{Item, Kind, gap};
use crate::paste::text::{Text, has, is_one_of};

/// The three forms that a tree's data takes.
pub enum Data<'a> {
    Items(Vec<Item<'a>>),
    Table(Table<'a>),
    Outline(Outline<'a>),
}

/// Before a lone number, these make it part of a remark.
const SETTINGS: &str = "depth height branching factor n size exercise question problem week";

/// A declaration or label, which may be missing, and what it introduces.
#[derive(Clone, Copy)]
struct Statement<'a, 'b> {
    head: &'b [Item<'a>],
    body: &'b [Item<'a>],
    /// Whether `=`, `:` or an arrow stands between them.
    is_assigned: bool,
}

fn has_leaves(item: &Item) -> bool {
    item.inside.iter().filter(|token| is_number(token)).nth(1).is_some()
}

/// Whether `items` hold more numbers than a title does.
fn is_data(items: &[Item]) -> bool {
    items.iter().any(has_leaves)
        || items.windows(2).any(|pair| pair.iter().all(|item| item.number().is_some()))
}

impl<'a, 'b> Statement<'a, 'b> {
    fn new(line: &'b [Item<'a>]) -> Self {
        let (head, mut body) = match line.iter().rposition(|item| item.kind == Kind::Is) {
            Some(at) if !is_data(&line[..at]) => (&line[..at], &line[at + 1..]),
            _ => (&line[..0], line),
        };
        let is_assigned = body.len() < line.len();
        let lead = match body {
            // `int leaves[4] {…}`, `new int[4] {…}`, and a console's `(4) […]`.
            [first, .., last] if has_leaves(last) && !is_data(&body[..body.len() - 1]) => {
                let is_count = first.kind == Kind::List(b'(')
                    && last.kind == Kind::List(b'[')
                    && body.len() == 2;
                let is_declared = is_name(first)
                    || (first.is_list() && !first.text.is_empty() && !is_wrapper(first.text));
                if first.text == "new" || (!is_assigned && (is_count || is_declared)) {
                    body.len() - 1
                } else {
                    0
                }
            }
            _ if is_assigned => 0,
            _ => body.iter().take_while(|item| is_name(item)).count(),
        };
        let head = if is_assigned { head } else { &body[..lead] };
        body = &body[lead..];
        Self { head, body, is_assigned }
    }

    fn key(&self) -> Option<&'b Item<'a>> {
        self.head.last().filter(|key| self.head.len() == 1 && !key.is_list())
    }

    /// Whether it can be a remark, whatever else the text holds.
    fn is_remark(&self, keys: &HashSet<&str>) -> bool {
        match self.body {
            _ if is_data(self.body) || self.body.iter().any(is_map) => false,
            _ if self.head.is_empty() => !self.body.iter().any(|item| {
                item.is_list()
                    || (item.kind != Kind::Sign && item.kind != Kind::Is && !is_name(item))
            }),
            [only] if only.number().is_some() => {
                self.head.iter().any(|word| is_one_of(word.text, SETTINGS))
                    || (!self.is_assigned && self.head.len() > 1)
            }
            [only] if only.is_list() && self.is_assigned => false,
            _ => !self.is_assigned || !all_words(self.body).iter().any(|word| keys.contains(word)),
        }
    }
}

/// A statement ends with its line, or where the next pair begins, as in `a=4, b=7`.
fn lines<'a, 'b>(items: &'b [Item<'a>]) -> Vec<&'b [Item<'a>]> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for at in 1..items.len() {
        let is_key = items.get(at + 1).is_some_and(|next| next.kind == Kind::Is);
        let is_next_pair = is_key
            && items[start..at].iter().take(9).any(|item| item.kind == Kind::Is)
            && items[at - 1].kind != Kind::Is;
        if items[at].follows(gap::LINE)
            || (is_next_pair
                && (items[at].follows(gap::COMMA | gap::SEMICOLON)
                    || items[at - 1].number().is_some()))
        {
            lines.push(&items[start..at]);
            start = at;
        }
    }
    lines.extend(items.get(start..).filter(|line| !line.is_empty()));
    lines
}

pub fn sort<'a>(text: &'a Text, items: &[Item<'a>], remarks: &mut Remarks<'a>) -> Result<Data<'a>> {
    if let Some(stroke) = items.iter().find(|item| item.kind == Kind::Sign && has(item.text, "\\"))
    {
        return Err(text.refuse(ErrorCode::UnreadableTree, stroke.text));
    }
    let all: Vec<_> = lines(items).into_iter().map(Statement::new).collect();
    let keys = all.iter().filter_map(|each| Some(each.key()?.text)).collect();
    let is_bare = |each: &Statement| each.head.is_empty() && !each.is_remark(&keys);
    let bare = all.iter().position(is_bare).zip(all.iter().rposition(is_bare));
    // `Figure 5` is a title, but `a 4` among its like is a leaf.
    let is_weak = |each: &Statement| {
        !each.is_assigned
            && !each.head.is_empty()
            && each.body.len() == 1
            && each.body[0].number().is_some()
    };
    let weak_are_titles = bare.is_some() || all.iter().filter(|each| is_weak(each)).count() < 2;

    let mut data = Vec::new();
    for (index, each) in all.iter().enumerate() {
        let is_among_data = bare.is_some_and(|(first, last)| (first..last).contains(&index));
        let is_rule =
            each.body.iter().all(|item| {
                item.text.len() > 1 && item.kind == Kind::Sign || item.kind == Kind::Is
            }) && each.head.is_empty();
        if is_rule
            || (!is_among_data
                && (each.is_remark(&keys)
                    || (weak_are_titles && is_weak(each) && each.body[0].gap == gap::SPACE)))
        {
            remarks.hear(all_words(&[each.head, each.body].concat()));
        } else {
            data.push(*each);
        }
    }
    let is_numbered = (0..).zip(&data).all(|(index, each)| {
        let number = |each: &Statement| each.key().and_then(Item::number);
        number(each).is_some()
            && number(each) == number(&data[0]).map(|first| first + f64::from(index))
    });
    match data[..] {
        [] if !items.is_empty() => Err(text.refuse(ErrorCode::UnreadableTree, items[0].text)),
        [Statement { head, body: &[mut only], .. }] if only.is_list() && !is_map(&only) => {
            let mut words = all_words(head);
            words.extend(declare(&mut only, head));
            remarks.hear(words);
            Ok(Data::Items(vec![only]))
        }
        [first, ref rest @ ..]
            if rest.iter().all(|each| each.head.is_empty())
                && (rest.is_empty() || first.is_assigned || first.head.is_empty())
                && !first.body.iter().any(is_map) =>
        {
            remarks.hear(all_words(first.head));
            Ok(Data::Items(data.iter().flat_map(|each| each.body).copied().collect()))
        }
        _ if is_numbered && !data.iter().any(|each| each.body.iter().any(Item::is_list)) => {
            let on_new_line = |(at, &item): (usize, &Item<'a>)| Item {
                gap: if at == 0 { gap::LINE } else { item.gap },
                ..item
            };
            Ok(Data::Items(
                data.iter()
                    .flat_map(|each| each.body.iter().enumerate().map(on_new_line))
                    .collect(),
            ))
        }
        _ => table(text, &data, remarks).map(Data::Table),
    }
}

/// The text of `items`, and of all that is inside them.
fn all_words<'a>(items: &[Item<'a>]) -> Vec<&'a str> {
    let mut words = Vec::new();
    for item in items {
        words.push(item.text);
        item.inside.iter().for_each(|token| words.push(token.text));
    }
    words
}

/// Takes the variable's name off `leaves{…}`, and C++'s second pair of braces off an array.
fn declare<'a>(list: &mut Item<'a>, head: &[Item]) -> Option<&'a str> {
    let name = list.text;
    let is_variable = list.kind != Kind::List(b'(') && !is_wrapper(name);
    if is_variable {
        list.text = &name[name.len()..];
    }
    if head.iter().any(|word| word.text.contains("array<"))
        && let [inner @ Item { kind: Kind::List(b'{'), .. }] = list.items()[..]
    {
        *list = inner;
    }
    is_variable.then_some(name)
}

/// Each statement is one entry, or a map of many.
fn table<'a>(
    text: &'a Text,
    data: &[Statement<'a, '_>],
    remarks: &mut Remarks<'a>,
) -> Result<Table<'a>> {
    let mut table = Table::default();
    for each in data {
        match (each.key(), each.body) {
            (_, [map]) if is_map(map) => {
                remarks.hear(all_words(each.head));
                for (key, body) in pairs(text, &map.items())? {
                    table.add(text, key, body)?;
                }
            }
            (Some(key), body) => {
                table.has_variables |= each.is_assigned && body.iter().any(Item::is_list);
                table.add(text, key, body)?;
            }
            _ => {
                let first = each.head.iter().chain(each.body).find(|item| !item.text.is_empty());
                return Err(text.refuse(ErrorCode::OutsideTree, first.map_or("", |item| item.text)));
            }
        }
    }
    table.join(text)?;
    Ok(table)
}
