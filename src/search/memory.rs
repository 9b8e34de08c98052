//! A transposition table: an observer that remembers what each position returned.
//!
//! A node that was cut off returned only a bound, so the table keeps the range that each value is
//! known to lie in. It keeps no depth: where marks are only added, a position always has the same.

use super::{Cutoff, Game, Kind, Observer, Window};
use crate::keyword::keywords;

keywords! {
    /// What a search remembers.
    #[derive(Default)]
    pub enum Memory {
        /// Nothing.
        #[default]
        None = "none",
        /// A position that is reached again is answered from a table.
        Table = "table",
        /// So is one that is a turn or a mirror image of another.
        Symmetry = "symmetry",
    }
}

/// How a game's positions are told apart.
pub trait Keys<Position> {
    /// A number that only equivalent positions share, and not 0; `None` if it is not worth keeping.
    /// It is asked of every position that the search enters, in order.
    fn key(&mut self, position: Position) -> Option<u64>;
}

/// Stands between a search and its `observer`.
pub struct Remembering<K, O> {
    pub observer: O,
    keys: K,
    /// Under β < α, a value on the window's edge is exact, so a bound must pass the edge by 1.
    margin: i32,
    table: Table,
    /// The nodes entered and not yet left that are worth keeping, and how many are open in all.
    open: Vec<Open>,
    level: u32,
}

#[derive(Clone, Copy)]
struct Open {
    key: u64,
    window: Window<i32>,
    level: u32,
}

impl<K, O> Remembering<K, O> {
    pub fn new(observer: O, cutoff: Cutoff, keys: K) -> Self {
        Self {
            observer,
            keys,
            margin: (cutoff == Cutoff::Strict).into(),
            table: Table::default(),
            open: Vec::new(),
            level: 0,
        }
    }

    fn fails_low(&self, value: i32, window: Window<i32>) -> bool {
        value <= window.alpha.saturating_sub(self.margin)
    }

    fn fails_high(&self, value: i32, window: Window<i32>) -> bool {
        value >= window.beta.saturating_add(self.margin)
    }
}

impl<G: Game<Score = i32>, K: Keys<G::Position>, O: Observer<G>> Observer<G> for Remembering<K, O> {
    #[inline(always)]
    fn enter(&mut self, position: G::Position, window: Window<i32>) {
        self.level += 1;
        if let Some(key) = self.keys.key(position) {
            self.open.push(Open { key, window, level: self.level });
        }
        self.observer.enter(position, window);
    }

    #[inline(always)]
    fn recall(&mut self) -> Option<i32> {
        let Open { key, window, .. } = *self.open.last().filter(|open| open.level == self.level)?;
        let Entry { least, most, .. } = self.table.get(key)?;
        let value = match () {
            () if least == most || self.fails_high(least, window) => least,
            () if self.fails_low(most, window) => most,
            () => return None,
        };
        self.open.pop(); // there is nothing new to store
        self.observer.hit();
        Some(value)
    }

    #[inline(always)]
    fn leave(&mut self, value: i32, kind: Kind) {
        if let Some(Open { key, window, .. }) = self.open.pop_if(|open| open.level == self.level) {
            let least = if self.fails_low(value, window) { i32::MIN } else { value };
            let most = if self.fails_high(value, window) { i32::MAX } else { value };
            self.table.put(Entry { key, least, most });
        }
        self.level -= 1;
        self.observer.leave(value, kind);
    }

    fn evaluate(&mut self) {
        self.observer.evaluate();
    }

    fn update(&mut self, improved: bool) {
        self.observer.update(improved);
    }

    fn cut_off(&mut self, skipped: usize) {
        self.observer.cut_off(skipped);
    }

    fn has_stopped(&self) -> bool {
        self.observer.has_stopped()
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// 0 in an empty slot.
    key: u64,
    least: i32,
    most: i32,
}

/// A hash table that grows to 16 MB and forgets nothing until then. After that, new replaces old.
#[derive(Default)]
struct Table {
    slots: Vec<Entry>,
    used: usize,
}

const MOST_SLOTS: usize = 1 << 20;

impl Table {
    /// Keys keep their order as the table grows, so moving them over is one pass through memory.
    fn home(&self, key: u64) -> usize {
        let fraction = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((fraction * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds `key`, or else the empty one where it would go.
    #[inline(always)]
    fn find(&self, key: u64) -> Option<usize> {
        let mut at = self.home(key);
        while self.slots.get(at)?.key != key && self.slots[at].key != 0 {
            at = (at + 1) & (self.slots.len() - 1);
        }
        Some(at)
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Option<Entry> {
        Some(self.slots[self.find(key)?]).filter(|entry| entry.key == key)
    }

    fn put(&mut self, entry: Entry) {
        if 2 * self.used >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = vec![Entry::default(); (4 * self.slots.len()).max(256)];
            let old = std::mem::replace(self, Self { slots: larger, used: 0 });
            old.slots.into_iter().filter(|each| each.key != 0).for_each(|each| self.put(each));
        }
        let (Some(at), home) = (self.find(entry.key), self.home(entry.key)) else { return };
        let Entry { key, least, most } = self.slots[at];
        if key == entry.key {
            self.slots[at] =
                Entry { key, least: least.max(entry.least), most: most.min(entry.most) };
        } else if 4 * self.used < 3 * self.slots.len() {
            (self.slots[at], self.used) = (entry, self.used + 1);
        } else if at != home {
            self.slots[home] = entry;
        }
    }
}
