//! A row of children, and what its separators say: decimal commas, groups, rows, or one flat list.

use std::borrow::Cow;

use super::nodes::Reader;
use crate::error::{ErrorCode, Result};
use crate::paste::literal::{Item, Kind, gap};
use crate::paste::text::has;
use crate::tree::{Note, Probability, branchings_for, leaf_count_error};
use crate::{limits, number};

/// How strongly the separators before `item` part it from the one before.
fn strength(item: &Item) -> u8 {
    match item.gap {
        gap if gap & gap::LINE != 0 && gap & (gap::COMMA | gap::SEMICOLON) == 0 => 5,
        gap if gap & gap::BAR != 0 => 4,
        gap if gap & gap::SEMICOLON != 0 => 3,
        gap if gap & gap::WIDE != 0 && gap & gap::COMMA == 0 => 2,
        gap => u8::from(gap & gap::COMMA == 0),
    }
}

fn is_tight([whole, part]: &[Item; 2]) -> bool {
    part.gap == gap::COMMA && !has(whole.text, ".e") && !has(part.text, ".e+-")
}

/// Whether two numbers look like one with its thousands set apart, as in `1 000` or `12,050`.
fn is_thousands([whole, part]: &[Item; 2]) -> bool {
    [gap::SPACE, gap::COMMA, gap::SPACE | gap::COMMA].contains(&part.gap)
        && part.text.len() == 3
        && has_leading_zero(part)
        && !has_leading_zero(whole)
}

fn has_leading_zero(item: &Item) -> bool {
    matches!(item.text.as_bytes(), [b'0', b'0'..=b'9', ..])
}

impl<'a> Reader<'a, '_> {
    /// A node over `items`, which their separators may put into groups.
    pub fn children(&mut self, items: &[Item<'a>], note: Note, at: &str) -> Result<()> {
        if let Some(item) = items.iter().skip(1).find(|item| item.follows(gap::HOLE)) {
            return Err(self.text.locate(ErrorCode::MissingValue.with(&[]), item.text));
        }
        if items.is_empty() || self.refers_by_number(items) {
            return self.each(items, note, at);
        }
        if !items.iter().all(|item| item.number().is_some()) {
            return self.nodes(items, note, at);
        }
        let items = self.join_commas(items)?;
        match self.groups(&items) {
            Some(groups) if groups.iter().all(|group| group.len() == 1) => self.children(
                &groups
                    .concat()
                    .iter()
                    .map(|&item| Item { gap: gap::SPACE, ..item })
                    .collect::<Vec<_>>(),
                note,
                at,
            ),
            Some(groups) => self.over(&groups, note, at),
            None if self.is_at_root() => {
                self.flat(items.len(), note, &|reader, at| reader.node(&items[at], Note::BLANK))
            }
            None => self.each(&items, note, at),
        }
    }

    fn over(&mut self, groups: &[&[Item<'a>]], note: Note, at: &str) -> Result<()> {
        self.inner(note, at, &mut |reader| {
            groups.iter().try_for_each(|group| match group {
                [only] => reader.node(only, Note::BLANK),
                _ => reader.children(group, Note::BLANK, at),
            })
        })
    }

    /// Children of which some are not numbers. `[(0.5, 3), (0.5, 9)]` may be odds and outcomes.
    fn nodes(&mut self, items: &[Item<'a>], note: Note, at: &str) -> Result<()> {
        let odds = |item: &Item| match item.inside.first()?.kind {
            Kind::Number(p) if 0.0 < p && p < 1.0 && item.items().len() == 2 => Some(p),
            _ => None,
        };
        let is_lottery = items
            .iter()
            .map(odds)
            .sum::<Option<f64>>()
            .is_some_and(|sum| (sum - 1.0).abs() < 1e-12);
        let is_tuples = items.iter().all(|item| item.kind == Kind::List(b'('));
        if is_tuples
            && is_lottery
            && self.doubts.choose("odds", 2, || ErrorCode::AmbiguousShape.with(&[])) == 0
        {
            let outcome = |reader: &mut Self, item: &Item<'a>| {
                reader.node(
                    &item.items()[1],
                    Note { p: odds(item).map(Probability::from), ..Note::BLANK },
                )
            };
            let note = Note { kind: Some(crate::search::Kind::Chance), ..note };
            return self.inner(note, at, &mut |reader| {
                items.iter().try_for_each(|item| outcome(reader, item))
            });
        }
        let is_parted = |item: &Item| item.follows(gap::BAR | gap::SEMICOLON);
        if items[1..].iter().any(is_parted) && !items[1..].iter().all(is_parted) {
            return self.over(
                &items.chunk_by(|_, next| !is_parted(next)).collect::<Vec<_>>(),
                note,
                at,
            );
        }
        self.each(items, note, at)
    }

    /// In `0,5, 0,2`, each tight comma could be a decimal point or a thousands mark.
    fn join_commas<'c>(&mut self, items: &'c [Item<'a>]) -> Result<Cow<'c, [Item<'a>]>> {
        let text = self.text;
        let question = |[whole, part]: &[Item; 2]| {
            let written = format!("{},{}", whole.text, part.text);
            text.locate(ErrorCode::AmbiguousComma.with(&[&written]), whole.text)
        };
        if let Some(pair) = items.array_windows().find(|pair| is_thousands(pair)) {
            return Err(question(pair));
        }
        let tight = || items.array_windows().filter(|pair| is_tight(pair));
        let Some(first) = tight().next() else {
            return Ok(items.into());
        };
        let is_chained = items[1..]
            .array_windows()
            .any(|[one, next]| one.gap == gap::COMMA && next.gap == gap::COMMA);
        if is_chained || (items.len() == 2 && !has_leading_zero(&first[1])) {
            return Ok(items.into());
        }
        let could_be_thousands = tight().all(|[_, part]| part.text.len() == 3);
        // Among loose commas, one tight comma is more likely a missed space.
        let is_slip = items[1..].iter().all(|item| item.follows(gap::COMMA))
            && 2 * tight().count() < items.len()
            && !could_be_thousands
            && !tight().any(|[whole, part]| {
                whole.text.ends_with('0') && whole.number() == Some(0.0) || has_leading_zero(part)
            });
        if is_slip {
            return Ok(items.into());
        }
        let mark = match self
            .doubts
            .insist("commas", 2 + usize::from(could_be_thousands), || question(first))
        {
            0 => return Ok(items.into()),
            1 => ".",
            _ => "",
        };
        let join = |run: &[Item<'a>]| match run {
            [whole, part] => Ok(Item {
                kind: Kind::Number(number::read(&[whole.text, part.text].join(mark))?),
                text: &whole.text[..0],
                ..*whole
            }),
            _ => Ok(run[0]),
        };
        items.chunk_by(|one, next| is_tight(&[*one, *next])).map(join).collect()
    }

    /// The groups that the strongest separators make, if they are meant as nodes.
    fn groups<'c>(&mut self, items: &'c [Item<'a>]) -> Option<Vec<&'c [Item<'a>]>> {
        let strongest = items[1..].iter().map(strength).max()?;
        if items[1..].iter().all(|item| strength(item) == strongest) {
            return None;
        }
        let groups: Vec<_> = items.chunk_by(|_, next| strength(next) < strongest).collect();
        let is_even = groups.iter().all(|group| group.len() == groups[0].len());
        let text = self.text;
        let question = || text.locate(ErrorCode::AmbiguousTable.with(&[]), groups[1][0].text);
        let first = items[0].number()?;
        let is_indexed = is_even
            && strongest == 5
            && first.abs() <= 1.0
            && (0..)
                .zip(&groups)
                .all(|(at, group)| group[0].number() == Some(first + f64::from(at)));
        let reading = match strongest {
            1 | 2 if groups.iter().any(|group| group.len() == 1) => return None,
            3 | 4 if !is_even || !self.is_at_root() => return Some(groups),
            _ if is_even && !is_indexed => self.doubts.choose("rows", 2, question),
            _ => self.doubts.insist("rows", 2 + usize::from(is_indexed), question),
        };
        match reading + usize::from(!is_indexed) {
            0 => Some(groups.iter().map(|group| &group[1..]).collect()),
            1 => Some(groups),
            _ => None,
        }
    }

    /// A root over `count` leaves, which a branching groups into levels.
    pub fn flat(
        &mut self,
        count: usize,
        note: Note,
        leaf: &dyn Fn(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        if count > limits::LEAVES {
            return Err(ErrorCode::TooManyLeaves.with(&[&limits::LEAVES]));
        }
        let fitting = branchings_for(count);
        let fits = |branching: &usize| fitting.contains(branching);
        let usual = Some(self.branching as usize).filter(fits);
        let by_height = fitting.iter().copied().find(|branching| {
            self.height.and_then(|height| branching.checked_pow(height)) == Some(count)
        });
        let shape = || ErrorCode::AmbiguousShape.with(&[]);
        let branching = match (usual, by_height) {
            _ if count < 2 => 1,
            // Under a name or a kind of their own, the leaves may all be its children.
            (usual, _) if note != Note::BLANK => {
                [count, usual.unwrap_or(count)][self.doubts.choose("levels", 2, shape)]
            }
            (Some(usual), other) => [usual, other.unwrap_or(usual)][self.doubts.choose(
                "height",
                1 + usize::from(other.is_some_and(|other| other != usual)),
                shape,
            )],
            (None, _) => {
                let is_one_level = |&each: &usize| each == count;
                let offers_one_level = count <= 12 && !self.doubts.has_asked("rows");
                let others: Vec<_> = fitting
                    .iter()
                    .copied()
                    .filter(|each| offers_one_level || !is_one_level(each))
                    .collect();
                let error = leaf_count_error(count as u32, self.branching);
                if others.is_empty() {
                    return Err(error);
                }
                others[self.doubts.insist("branching", others.len(), || error)]
            }
        };
        self.is_grouped = true;
        self.complete(0..count, branching, note, leaf)
    }

    fn complete(
        &mut self,
        leaves: std::ops::Range<usize>,
        branching: usize,
        note: Note,
        leaf: &dyn Fn(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        let share = leaves.len() / branching;
        self.inner(note, "", &mut |reader| {
            leaves.clone().step_by(share).try_for_each(|first| match share {
                1 => leaf(reader, first),
                _ => reader.complete(first..first + share, branching, Note::BLANK, leaf),
            })
        })
    }
}
