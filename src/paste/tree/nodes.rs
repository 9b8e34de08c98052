//! The shapes that a node takes in a literal: a number, a list, a labelled list, a call or a map.

use super::remarks::{self, Remarks};
use super::table::Table;
use super::{is_name, is_nothing, label};
use crate::error::{Error, ErrorCode, Result};
use crate::number;
use crate::paste::doubt::Doubts;
use crate::paste::literal::{Item, Kind, gap};
use crate::paste::text::{Text, has, is_one_of, mentions};
use crate::search;
use crate::tree::{Note, Tree, TreeBuilder};

/// What each part of an object may be called.
const CHILDREN: &str = "children kids branches subtrees successors";
const SIDES: &str = "left right";
const VALUE: &str = "value val score utility";
const NAME: &str = "name id label";
const KIND: &str = "kind type player turn";
const IS_MAX: &str = "ismax is_max maximizing is_maximizing ismaximizing";
const EDGE: &str = "edge move action";
const PROBABILITY: &str = "p prob probability";

/// Whether `word` stands for the whole tree, as a variable's name does, and is no node's name.
pub fn is_title(word: &str) -> bool {
    mentions(word, "tree leaves values scores data utilit terminal ใบ")
        && remarks::find_role(word).is_none()
}

/// Whether a call of `name` only makes a list, a number or a node of its arguments.
pub fn is_wrapper(name: &str) -> bool {
    let last = name.rsplit(['.', ':']).next().unwrap_or(name);
    mentions(name, "array list vec tuple tensor matrix")
        && !mentions(last, "fill range repeat reverse sort copies")
        || is_one_of(last, "c seq dict node tree leaf branch terminal")
        || remarks::role(last).is_some()
}

/// Whether `item` is a map from names to nodes, and not one node's object.
pub fn is_map(item: &Item) -> bool {
    let is_keyed = item.inside.get(1).is_some_and(|second| second.kind == Kind::Is);
    is_keyed && (item.kind == Kind::List(b'{') || item.text == "dict") && !is_object(&item.items())
}

fn is_object(items: &[Item]) -> bool {
    let mut keys =
        items.array_windows().filter(|[_, next]| next.kind == Kind::Is).map(|[key, _]| key.text);
    keys.any(|key| is_one_of(key, CHILDREN) || is_one_of(key, VALUE))
}

/// Each key of a map, and the one item that it is given.
pub fn pairs<'a, 'b>(
    text: &Text,
    items: &'b [Item<'a>],
) -> Result<Vec<(&'b Item<'a>, &'b [Item<'a>])>> {
    let pair = |three: &'b [Item<'a>]| match three {
        [key, Item { kind: Kind::Is, .. }, _] if !key.is_list() => Ok((key, &three[2..])),
        _ => Err(text.refuse(ErrorCode::UnreadableTree, three[0].text)),
    };
    items.chunks(3).map(pair).collect()
}

/// Whether `item` is a list that says nothing of its own node.
fn is_plain(item: &Item) -> bool {
    let starts_with_word =
        item.inside.first().is_some_and(|first| matches!(first.kind, Kind::Word | Kind::Quoted));
    item.is_list() && !starts_with_word && remarks::role(item.text).is_none()
}

/// Makes `np.int64(4)` the number that it is.
fn unwrap_number(item: &mut Item) {
    if let [only] = item.inside
        && matches!(only.kind, Kind::Number(_))
        && item.kind == Kind::List(b'(')
        && mentions(item.text, "int float")
        && !mentions(item.text, "array list")
    {
        *item = Item { kind: only.kind, text: only.text, gap: item.gap | gap::SPACE, inside: &[] };
    }
}

/// Builds one reading of a text.
pub struct Reader<'a, 'b> {
    pub text: &'a Text<'a>,
    pub doubts: &'b mut Doubts,
    table: &'b Table<'a>,
    builder: TreeBuilder,
    /// The root's kind, or those of the levels, as the remarks give them.
    kinds: Vec<search::Kind>,
    level: usize,
    pub branching: u32,
    pub height: Option<u32>,
    pub is_grouped: bool,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(
        text: &'a Text,
        doubts: &'b mut Doubts,
        table: &'b Table<'a>,
        kinds: Vec<search::Kind>,
        remarks: &Remarks,
        branching: u32,
    ) -> Self {
        let (branching, height) = (remarks.branching.unwrap_or(branching), remarks.height);
        Self {
            text,
            doubts,
            table,
            builder: TreeBuilder::default(),
            kinds,
            level: 0,
            branching,
            height,
            is_grouped: false,
        }
    }

    pub fn finish(self) -> Result<Tree> {
        let mut tree = self.builder.finish_as_written()?;
        tree.is_grouped = self.is_grouped;
        Ok(tree)
    }

    pub fn is_at_root(&self) -> bool {
        self.level == 0
    }

    /// Items with no bracket around them: the root itself, or its children.
    pub fn bare(&mut self, items: &[Item<'a>]) -> Result<()> {
        if let Some(odd) = items.iter().find(|item| item.is_list() != items[0].is_list()) {
            let code = if odd.kind == Kind::Sign {
                ErrorCode::UnreadableTree
            } else {
                ErrorCode::OutsideTree
            };
            return Err(self.text.refuse(code, odd.text));
        }
        let is_boxed = |item: &Item| item.inside.len() == 1;
        match items {
            [] => Ok(()),
            [only] if only.is_list() => self.node(only, Note::BLANK),
            // `[4] [7] [1] [8]` may be the boxes of a drawing.
            _ if items.iter().all(is_boxed)
                && self.doubts.insist("boxes", 2, || ErrorCode::AmbiguousShape.with(&[])) == 0 =>
            {
                self.children(
                    &items.iter().flat_map(Item::items).collect::<Vec<_>>(),
                    Note::BLANK,
                    "",
                )
            }
            _ => self.children(items, Note::BLANK, ""),
        }
    }

    pub fn node(&mut self, item: &Item<'a>, note: Note) -> Result<()> {
        if let Some(entry) = self.table.find(item) {
            return self.table.read_entry(self, entry, note);
        }
        match item.kind {
            _ if self.table.is_strict_about(item) => {
                Err(self.text.refuse(ErrorCode::Childless, item.text))
            }
            Kind::Number(value) => self.leaf(value, note, item.text),
            Kind::List(_) => self.list(item, note),
            Kind::Quoted if has(item.text, ",") => {
                Err(self.text.refuse(ErrorCode::AmbiguousComma, item.text))
            }
            Kind::Word | Kind::Quoted => {
                let error = number::read(item.text)
                    .err()
                    .unwrap_or_else(|| ErrorCode::NotANumber.with(&[&item.text]));
                Err(self.text.locate(error, item.text))
            }
            Kind::Is | Kind::Sign => Err(self.unreadable(item)),
        }
    }

    pub fn leaf(&mut self, value: f64, note: Note, at: &str) -> Result<()> {
        let added = self
            .builder
            .leaf(value)
            .and_then(|()| self.builder.note(Note { estimate: None, ..note }));
        added.map_err(|error| self.text.locate(error, at))
    }

    /// A node whose `children` the given function adds. `at` is where it is in the text.
    pub fn inner(
        &mut self,
        mut note: Note,
        at: &str,
        children: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let text = self.text;
        let locate = |error| text.locate(error, at);
        if self.kinds.len() > 1 || (self.is_at_root() && !self.kinds.is_empty()) {
            note.kind = note.kind.or(Some(self.kinds[self.level % self.kinds.len()]));
        }
        if !self.is_at_root() {
            self.builder.open().map_err(locate)?;
        }
        self.builder.note(note).map_err(locate)?;
        self.level += 1;
        children(self)?;
        self.level -= 1;
        if self.is_at_root() { Ok(()) } else { self.builder.close().map_err(locate) }
    }

    fn list(&mut self, list: &Item<'a>, mut note: Note) -> Result<()> {
        let mut items = list.items();
        items.iter_mut().for_each(unwrap_number);
        let (call, is_round) = (list.text, list.kind == Kind::List(b'('));
        if !call.is_empty() {
            if let [.., Item { text: "dtype", .. }, _, _] = items[..] {
                items.truncate(items.len() - 3);
            }
            // `vec![0; 8]` and `vector<int>(8, 0)` make lists, but not of these numbers.
            let is_repeat = matches!(items[..], [first, count] if !first.is_list() && (count.follows(gap::SEMICOLON) || is_round && call.contains("vector")));
            if !is_wrapper(call) || is_repeat {
                return Err(self.unreadable(list));
            }
            note.kind = remarks::role(call).or(note.kind);
        }
        let is_conversion =
            ["array", "list", "tuple", "tensor"].iter().any(|name| call.ends_with(name));
        match items[..] {
            [only]
                if is_round
                    && !call.is_empty()
                    && only.number().is_some()
                    && !mentions(call, "array list vec") =>
            {
                self.node(&only, note)
            }
            [only]
                if is_round
                    && only.is_list()
                    && (is_conversion
                        || only.text.is_empty()
                            && only.kind != list.kind
                            && (is_plain(&only) || call.is_empty())) =>
            {
                self.node(&only, note)
            }
            [_, Item { kind: Kind::Is, .. }, ..] => self.map(&items, note, call),
            [Item { text: "new", .. }, ..] => {
                items.retain(|item| {
                    !(item.text == "new" || (item.is_list() && item.inside.is_empty()))
                }); // `new int[]`
                self.children(&items, note, call)
            }
            _ => self.labelled(list, &items, note),
        }
    }

    /// A list that may start with its node's name and kind, as `['B', 3, 5]` and `(min 3 5)` do.
    fn labelled(&mut self, list: &Item<'a>, items: &[Item<'a>], mut note: Note) -> Result<()> {
        let mut rest = items;
        let mut has_name = false;
        while let [first, others @ ..] = rest
            && !others.is_empty()
            && is_name(first)
            && self.table.find(first).is_none()
            && !(has_name && remarks::role(first.text).is_none())
        {
            has_name |= remarks::role(first.text).is_none();
            if !(self.is_at_root() && is_title(first.text)) {
                label(&mut note, first.text);
            }
            rest = others;
        }
        let is_labelled = rest.len() < items.len();
        let is_tuple = list.kind == Kind::List(b'(');
        if is_labelled
            && let [nothing, others @ ..] = rest
            && is_nothing(nothing)
        {
            rest = others;
        }
        match *rest {
            [target] if is_labelled && self.table.find(&target).is_some() => {
                self.node(&target, Note { edge: note.name, ..Note::BLANK })
            }
            [name, ..] if is_tuple && self.table.find(&name).is_some() => {
                Err(self.unreadable(&name))
            }
            [only] if is_labelled && (is_plain(&only) || !only.is_list()) => self.node(&only, note),
            [Item { kind: Kind::Number(value), text, .. }, below]
                if below.is_list() && below.inside.is_empty() && (is_tuple || is_labelled) =>
            {
                self.leaf(value, note, text)
            }
            // `(0, [4, 7])` is a value and its children, or else a leaf and its sibling.
            [Item { kind: Kind::Number(value), .. }, below]
                if is_plain(&below)
                    && (has_name || is_tuple && below.kind != list.kind)
                    && self.doubts.choose("pairs", 2, || ErrorCode::AmbiguousShape.with(&[]))
                        == 0 =>
            {
                self.node(&below, Note { estimate: Some(value), ..note })
            }
            _ => self.children(rest, note, list.text),
        }
    }

    /// One node's object, or a map from each child's name to the child.
    fn map(&mut self, items: &[Item<'a>], note: Note, at: &str) -> Result<()> {
        let pairs = pairs(self.text, items)?;
        if is_object(items) {
            return self.object(&pairs, note, at);
        }
        let child = |reader: &mut Self, (key, body): &(&Item<'a>, &[Item<'a>]), mut note: Note| {
            match reader.table.find(&body[0]) {
                Some(_) => note.edge = Some(key.text.into()),
                None => label(&mut note, key.text),
            }
            reader.node(&body[0], note)
        };
        match &pairs[..] {
            [only]
                if note.name.is_none() && !self.is_at_root()
                    || remarks::role(only.0.text).is_some() =>
            {
                child(self, only, note)
            }
            _ => self.inner(note, at, &mut |reader| {
                pairs.iter().try_for_each(|pair| child(reader, pair, Note::BLANK))
            }),
        }
    }

    fn object(
        &mut self,
        pairs: &[(&Item<'a>, &[Item<'a>])],
        mut note: Note,
        at: &str,
    ) -> Result<()> {
        let mut children = Vec::new();
        for (key, item) in
            pairs.iter().map(|(key, body)| (key, body[0])).filter(|(_, item)| !is_nothing(item))
        {
            let (is, word) = (|names| is_one_of(key.text, names), item.text);
            match item.kind {
                Kind::List(_) if is(CHILDREN) && !is_map(&item) => children.extend(item.items()),
                _ if is(SIDES) => children.push(item),
                Kind::List(_) => return Err(self.unreadable(key)),
                Kind::Number(value) if is(VALUE) => note.estimate = Some(value),
                _ if is(NAME) => label(&mut note, word),
                _ if is(EDGE) => note.edge = Some(word.into()),
                _ if is(PROBABILITY) => {
                    note.p = Some(word.parse().map_err(|error| self.text.locate(error, word))?)
                }
                _ if is(KIND) && is_one_of(word, "leaf terminal") => {}
                _ if is(KIND) && remarks::role(word).is_some() => note.kind = remarks::role(word),
                _ if is(IS_MAX) && is_one_of(word, "true") => note.kind = Some(search::Kind::Max),
                _ if is(IS_MAX) && is_one_of(word, "false") => note.kind = Some(search::Kind::Min),
                _ => return Err(self.unreadable(key)),
            }
        }
        match note.estimate {
            Some(value) if children.is_empty() => self.leaf(value, note, at),
            _ => self.each(&children, note, at),
        }
    }

    /// A node with exactly these children.
    pub fn each(&mut self, children: &[Item<'a>], note: Note, at: &str) -> Result<()> {
        self.inner(note, at, &mut |reader| {
            children.iter().try_for_each(|child| reader.node(child, Note::BLANK))
        })
    }

    pub fn refers_by_number(&self, items: &[Item]) -> bool {
        items.first().is_some_and(|item| self.table.is_strict_about(item))
    }

    fn unreadable(&self, item: &Item) -> Error {
        self.text.refuse(ErrorCode::UnreadableTree, item.text)
    }
}
