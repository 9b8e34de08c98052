//! Nodes that are given one by one and refer to each other by name: an adjacency list.

use std::collections::HashMap;

use super::nodes::{Reader, is_map, is_title};
use super::{is_name, is_nothing, is_number, label, remarks};
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::paste::literal::{Item, Kind};
use crate::paste::text::{Text, is_one_of};
use crate::tree::Note;

#[derive(Default)]
pub struct Table<'a> {
    entries: Vec<Entry<'a>>,
    by_name: HashMap<&'a str, usize>,
    /// The entries that no other refers to.
    roots: Vec<usize>,
    /// If names are numbers, so are references.
    is_numbered: bool,
    /// Lists in variables of their own are separate trees, unless one refers to the others.
    pub has_variables: bool,
}

#[derive(Default)]
struct Entry<'a> {
    name: &'a str,
    children: Vec<Item<'a>>,
    value: Option<f64>,
    kind: Option<crate::search::Kind>,
}

impl<'a> Table<'a> {
    /// A name may come again to give what it still lacks, as in a table of values.
    pub fn add(&mut self, text: &Text, key: &Item<'a>, body: &[Item<'a>]) -> Result<()> {
        if matches!(body, [only] if is_name(only) && is_one_of(key.text, "root start") && remarks::role(only.text).is_none())
        {
            return Ok(()); // the root shows itself by having no parent
        }
        self.is_numbered |= key.number().is_some();
        let index = *self.by_name.entry(key.text).or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(Entry { name: key.text, ..Entry::default() });
        }
        let entry = &mut self.entries[index];
        let is_repeated = match body {
            [only] if is_nothing(only) || (only.is_list() && only.inside.is_empty()) => false,
            [Item { kind: Kind::Number(value), .. }] => entry.value.replace(*value).is_some(),
            [only] if is_name(only) && remarks::role(only.text).is_some() => {
                std::mem::replace(&mut entry.kind, remarks::role(only.text)).is_some()
            }
            _ => !std::mem::replace(&mut entry.children, body.to_vec()).is_empty(),
        };
        if is_repeated { Err(text.refuse(ErrorCode::RepeatedName, key.text)) } else { Ok(()) }
    }

    /// The entry that `item` refers to.
    pub fn find(&self, item: &Item) -> Option<usize> {
        self.refers(item.kind, item.text)
    }

    fn refers(&self, kind: Kind, text: &str) -> Option<usize> {
        let can_refer = matches!(kind, Kind::Word | Kind::Quoted)
            || (self.is_numbered && matches!(kind, Kind::Number(_)));
        (can_refer && self.entries.len() > 1).then(|| self.by_name.get(text).copied()).flatten()
    }

    /// Whether names and numbers that refer to nothing are mistakes, and not labels and leaves.
    pub fn is_strict_about(&self, item: &Item) -> bool {
        self.entries.len() > 1 && (is_name(item) || (self.is_numbered && item.number().is_some()))
    }

    /// Finds the roots, and refuses a cycle or a tree that would unfold past the limits.
    pub fn join(&mut self, text: &Text) -> Result<()> {
        let below = |entry: &Entry| {
            let tokens = entry.children.iter().flat_map(|item| item.inside);
            let atoms = tokens
                .clone()
                .map(|token| (token.kind, token.text))
                .chain(entry.children.iter().map(|item| (item.kind, item.text)));
            let children: Vec<_> =
                atoms.filter_map(|(kind, text)| self.refers(kind, text)).collect();
            let leaves =
                if self.is_numbered { 0 } else { tokens.filter(|token| is_number(token)).count() };
            (children, leaves + usize::from(entry.children.is_empty()))
        };
        let graph: Vec<_> = self.entries.iter().map(below).collect();
        let mut sizes = vec![Size::Unknown; graph.len()];
        let mut has_parent = vec![false; graph.len()];
        for index in 0..graph.len() {
            self.weigh(text, &graph, index, 0, &mut sizes)?;
            graph[index].0.iter().for_each(|&child| has_parent[child] = true);
        }
        self.roots = (0..graph.len()).filter(|&index| !has_parent[index]).collect();
        let is_setting = |&index: &usize| {
            let Entry { name, kind, .. } = self.entries[index];
            is_title(name)
                || kind.is_some()
                || remarks::role(name).is_some()
                || is_one_of(name, "depth height branching alpha beta level levels")
        };
        let are_siblings = self.roots.len() == graph.len()
            && !self.has_variables
            && !self.roots.iter().any(is_setting);
        match self.roots[..] {
            [_, second, ..] if !are_siblings => {
                Err(text.refuse(ErrorCode::OutsideTree, self.entries[second].name))
            }
            _ => Ok(()),
        }
    }

    /// The leaves and nodes of the tree that the entry at `index` unfolds to.
    fn weigh(
        &self,
        text: &Text,
        graph: &[(Vec<usize>, usize)],
        index: usize,
        level: usize,
        sizes: &mut [Size],
    ) -> Result<[usize; 2]> {
        match sizes[index] {
            Size::Known(size) => return Ok(size),
            Size::Open => return Err(text.refuse(ErrorCode::Circular, self.entries[index].name)),
            Size::Unknown if level > limits::LEVELS => {
                return Err(ErrorCode::TooDeep.with(&[&limits::LEVELS]));
            }
            Size::Unknown => sizes[index] = Size::Open,
        }
        let (mut leaves, mut nodes) = (graph[index].1, 1);
        for &child in &graph[index].0 {
            let below = self.weigh(text, graph, child, level + 1, sizes)?;
            (leaves, nodes) = (leaves + below[0], nodes + below[1]);
            if leaves > limits::LEAVES {
                return Err(ErrorCode::TooManyLeaves.with(&[&limits::LEAVES]));
            } else if nodes > limits::NODES {
                return Err(ErrorCode::TooManyNodes.with(&[&limits::NODES]));
            }
        }
        sizes[index] = Size::Known([leaves, nodes]);
        Ok([leaves, nodes])
    }

    pub fn read(&self, reader: &mut Reader<'a, '_>) -> Result<()> {
        let entry = |reader: &mut Reader<'a, '_>, at: usize| {
            self.read_entry(reader, self.roots[at], Note::BLANK)
        };
        match self.roots.len() {
            1 => entry(reader, 0),
            count if self.entries.iter().all(|entry| entry.children.is_empty()) => {
                reader.flat(count, Note::BLANK, &entry)
            }
            count => reader.inner(Note::BLANK, "", &mut |reader| {
                (0..count).try_for_each(|at| entry(reader, at))
            }),
        }
    }

    pub fn read_entry(
        &self,
        reader: &mut Reader<'a, '_>,
        index: usize,
        mut note: Note,
    ) -> Result<()> {
        let Entry { name, ref children, value, kind } = self.entries[index];
        note.kind = kind;
        if !(reader.is_at_root() && is_title(name)) {
            label(&mut note, name);
        }
        match (&children[..], value) {
            ([], Some(value)) => reader.leaf(value, note, name),
            ([], None) => Err(reader.text.refuse(ErrorCode::Childless, name)),
            // In a list of children, the first name is a child too, and no label.
            ([list], estimate)
                if list.is_list()
                    && (self.entries.len() == 1
                        || !list.text.is_empty()
                        || is_map(list)
                        || list.inside.iter().any(|token| token.kind == Kind::Is)) =>
            {
                reader.node(list, Note { estimate, ..note })
            }
            ([list], estimate) if list.is_list() => {
                reader.children(&list.items(), Note { estimate, ..note }, name)
            }
            (_, estimate) => reader.children(children, Note { estimate, ..note }, name),
        }
    }
}

#[derive(Clone, Copy)]
enum Size {
    Unknown,
    /// The entry is being weighed, further up.
    Open,
    Known([usize; 2]),
}
