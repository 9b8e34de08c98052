//! Why two correct programs print different counts for the same board.

use super::habits::Habits;
use super::python_set::Python;
use crate::board::{Board, BoardOptions, BoardSearch, Cell, Scoring};
use crate::error::Result;
use crate::keyword::{Keyword, keywords};
use crate::search::{Cutoff, Order, Stats};
use crate::trace::Trace;

keywords! {
    /// What a program's counter counts.
    pub enum Counted {
        /// Positions visited.
        Nodes = "nodes",
        /// Positions scored.
        Leaves = "leaves",
        /// Moves skipped.
        Pruned = "pruned",
        /// Cut-offs that skipped a move.
        Cutoffs = "cutoffs",
        /// Executions of `break`.
        Breaks = "breaks",
        /// Minimax's nodes less this search's.
        Saved = "saved",
    }

    /// One way a program can differ from the default alpha-beta search, commonest first.
    pub enum Departure {
        /// It does not prune.
        Minimax = "minimax",
        /// It does not count the root.
        NoRoot = "no_root",
        /// It starts each root move from (−∞, +∞).
        FreshWindow = "fresh_window",
        /// It scores by [`Scoring::Quickest`].
        Quickest = "quickest",
        /// It cuts off by [`Cutoff::Strict`].
        Strict = "strict",
        /// It tries moves in [`Order::Reverse`].
        Reverse = "reverse",
        /// It tries moves in [`Order::Centre`].
        Centre = "centre",
        /// It keeps its moves in a Python set, and tries them in that set's order.
        PythonSet = "python_set",
        /// Its `break` leaves only the loop over columns.
        InnerBreak = "inner_break",
        /// It stops at the first move that wins, or starts with the window (loss, win).
        FirstWin = "first_win",
        /// It answers positions that it has seen before from a table.
        Table = "table",
        /// Its counter stands after the `break`, and misses each move that cuts off.
        AfterBreak = "after_break",
    }
}

/// A way to search and count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Convention {
    /// What is counted.
    pub counted: Counted,
    /// Whether the search prunes.
    pub use_alpha_beta: bool,
    /// Whether the root is counted as a node.
    pub root_counted: bool,
    /// Whether each root move starts from (−∞, +∞).
    pub fresh_window: bool,
    /// What a win is worth.
    pub scoring: Scoring,
    /// When the search cuts off.
    pub cutoff: Cutoff,
    /// Which move is tried first.
    pub order: Order,
    /// The fields above, as a list of how they differ from the default search.
    pub departures: Vec<Departure>,
    /// Further departures, any one of which gives the same count on this board.
    pub same_with: Vec<Departure>,
}

/// Everything that helps a student find where a count comes from.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct CountReport {
    /// The conventions that give the count, simplest first.
    pub matches: Vec<Convention>,
    /// Whether so many nearby numbers match something that a match proves little. Only the
    /// simplest kinds of match are then listed.
    pub weak: bool,
    /// The nodes under each root move.
    pub branches: Vec<Branch>,
}

/// The nodes visited under one root move, its own included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Branch {
    /// The move.
    pub cell: Cell,
    /// By minimax.
    pub minimax: u64,
    /// By alpha-beta with one window for the whole search.
    pub one_window: u64,
    /// By alpha-beta with a fresh window for this move.
    pub fresh_window: u64,
}

impl Board {
    /// The conventions under which a search of this board prints `count` for one of `counted`,
    /// simplest first. Only the options `depth` and `player` are used.
    pub fn explain_count(
        self,
        count: u64,
        counted: &[Counted],
        options: &BoardOptions,
    ) -> Result<Vec<Convention>> {
        Ok(Census::take(self, options, Python::Desktop)?.matches(count, counted))
    }

    /// [`explain_count`](Self::explain_count), with what to look at if that is not enough.
    pub fn report_count(
        self,
        count: u64,
        counted: &[Counted],
        options: &BoardOptions,
    ) -> Result<CountReport> {
        let census = Census::take(self, options, Python::Desktop)?;
        let options = Departures(0).options(options);
        let [minimax, fresh] = [false, true].map(|prune| BoardSearch::new(self, prune, &options));
        let (minimax, fresh) = (minimax?.run_each_move()?, fresh?.run_each_move()?);
        let trace = Trace::of_board(self, true, &options)?;
        let one_window: Vec<_> =
            trace.children(trace.root()).map(|child| child.size.into()).collect();
        let branch = |index: usize| Branch {
            cell: minimax[index].cell,
            minimax: minimax[index].stats.nodes,
            one_window: one_window[index],
            fresh_window: fresh[index].stats.nodes,
        };
        let (mut matches, weak) =
            (census.matches(count, counted), census.is_crowded(count, counted));
        if matches.is_empty() {
            // A number given under the wrong heading is still found, if it is plainly ours.
            matches = census.matches(count, Counted::ALL);
            matches.retain(|each| each.departures.is_empty());
        }
        matches.retain(|each| !weak || each.departures.len() <= 2);
        Ok(CountReport { matches, weak, branches: Vec::from_fn(minimax.len(), branch) })
    }
}

/// A set of [`Departure`]s, a bit each.
#[derive(Clone, Copy, PartialEq)]
struct Departures(u16);

impl Departures {
    fn of(departures: &[Departure]) -> Self {
        departures.iter().fold(Self(0), |set, &each| set.toggle(each))
    }

    /// Every set that is tried, each after its subsets. Options of our own search combine freely,
    /// and a habit only with what real programs join it to: the more sets, the more coincidences.
    fn all() -> Vec<Self> {
        use Departure::*;
        let families: [(&[Departure], &[Departure]); 9] = [
            (&[], &[Minimax, NoRoot, FreshWindow, Quickest, Strict]),
            (&[Reverse], &[Minimax, NoRoot, FreshWindow, Quickest, Strict]),
            (&[Centre], &[Minimax, NoRoot, FreshWindow, Quickest, Strict]),
            (&[InnerBreak], &[NoRoot, FreshWindow, Quickest]),
            (&[FirstWin], &[Minimax, NoRoot, FreshWindow]),
            (&[PythonSet], &[NoRoot, FreshWindow]),
            (&[PythonSet, FirstWin], &[Minimax, NoRoot, FreshWindow]),
            (&[Table, Minimax], &[NoRoot]),
            (&[AfterBreak], &[NoRoot, FreshWindow]),
        ];
        let mut sets = Vec::new();
        for (always, sometimes) in families {
            let (always, sometimes) = (Self::of(always).0, Self::of(sometimes).0);
            sets.extend(
                (0..=sometimes)
                    .filter(|some| some & !sometimes == 0)
                    .map(|some| Self(always | some)),
            );
        }
        sets
    }

    /// Whether no option of our search gives this.
    fn has_habit(self) -> bool {
        self.0 >> Departure::PythonSet as u8 != 0
    }

    fn habits(self, python: Python) -> Habits {
        Habits {
            prunes: !self.has(Departure::Minimax),
            fresh_window: self.has(Departure::FreshWindow),
            quickest: self.has(Departure::Quickest),
            inner_break: self.has(Departure::InnerBreak),
            first_win: self.has(Departure::FirstWin),
            table: self.has(Departure::Table),
            python: self.has(Departure::PythonSet).then_some(python),
        }
    }

    fn has(self, departure: Departure) -> bool {
        self.0 >> departure as u8 & 1 == 1
    }

    fn toggle(self, departure: Departure) -> Self {
        Self(self.0 ^ 1 << departure as u8)
    }

    fn options(self, given: &BoardOptions) -> BoardOptions {
        BoardOptions {
            scoring: if self.has(Departure::Quickest) { Scoring::Quickest } else { Scoring::Flat },
            cutoff: if self.has(Departure::Strict) { Cutoff::Strict } else { Cutoff::Equal },
            order: match (self.has(Departure::Reverse), self.has(Departure::Centre)) {
                (true, _) => Order::Reverse,
                (_, true) => Order::Centre,
                _ => Order::Natural,
            },
            depth: given.depth,
            player: given.player,
            ..BoardOptions::default()
        }
    }
}

/// The counts of one board under every set of departures.
pub(super) struct Census(Vec<(Departures, Stats)>);

impl Census {
    pub fn take(board: Board, options: &BoardOptions, python: Python) -> Result<Self> {
        let mover = board.three_by_three()?.mover(options.player)?;
        let depth = options.depth.map_or(u32::MAX, Into::into);
        let mut census = Self(Vec::new());
        for set in Departures::all() {
            let without =
                |departure| census.stats(set.toggle(departure)).filter(|_| set.has(departure));
            let plain_minimax = census.stats(Departures::of(&[Departure::Minimax]));
            let search =
                BoardSearch::new(board, !set.has(Departure::Minimax), &set.options(options))?;
            let stats =
                match (without(Departure::NoRoot), without(Departure::AfterBreak), plain_minimax) {
                    (Some(same), ..) => same,
                    (_, Some(all), _) => Stats { nodes: all.nodes - all.breaks, ..all },
                    _ if set.has_habit() => Stats {
                        nodes: set.habits(python).calls(board, mover, depth),
                        ..Stats::default()
                    },
                    // Minimax visits every node, so no option changes its search.
                    (.., Some(same)) if set.has(Departure::Minimax) => same,
                    _ if set.has(Departure::FreshWindow) => {
                        let root = Stats { nodes: 1, ..Stats::default() };
                        search.run_each_move()?.iter().fold(root, |sum, below| sum + below.stats)
                    }
                    _ => search.run()?.stats,
                };
            census.0.push((set, stats));
        }
        Ok(census)
    }

    fn stats(&self, set: Departures) -> Option<Stats> {
        self.0.iter().find(|(each, _)| *each == set).map(|&(_, stats)| stats)
    }

    /// What a program prints; `None` for a set that is not tried. Habits are tried on nodes alone.
    fn count(&self, set: Departures, counted: Counted) -> Option<u64> {
        let stats = self.stats(set).filter(|_| counted == Counted::Nodes || !set.has_habit())?;
        Some(match counted {
            Counted::Nodes => stats.nodes - u64::from(set.has(Departure::NoRoot)),
            Counted::Leaves => stats.leaves,
            Counted::Pruned => stats.pruned,
            Counted::Cutoffs => stats.cutoffs,
            Counted::Breaks => stats.breaks,
            Counted::Saved => {
                self.stats(Departures::of(&[Departure::Minimax]))?.nodes - stats.nodes
            }
        })
    }

    /// Nodes saved are the least likely thing to be printed, and match only if nothing else does.
    fn matches(&self, count: u64, kinds: &[Counted]) -> Vec<Convention> {
        let mut matches = Self::common(&[(self, count)], kinds);
        if matches.iter().any(|each| each.counted != Counted::Saved) {
            matches.retain(|each| each.counted != Counted::Saved);
        }
        matches
    }

    /// The conventions that give the count on every one of these boards, simplest first.
    pub fn common(boards: &[(&Self, u64)], kinds: &[Counted]) -> Vec<Convention> {
        let mut matches: Vec<Convention> = Vec::new();
        for &counted in kinds {
            let gives_count = |set| {
                boards.iter().all(|&(census, count)| census.count(set, counted) == Some(count))
            };
            for set in Departures::all().into_iter().filter(|&set| gives_count(set)) {
                let harmless = |departure| gives_count(set.toggle(departure));
                let departures = departures_where(&|each| set.has(each));
                // A departure that can be dropped is listed under the simpler match.
                if departures.iter().any(|&each| harmless(each)) {
                    continue;
                }
                let BoardOptions { scoring, cutoff, order, .. } = set.options(&Default::default());
                let place = matches.partition_point(|m| m.departures.len() <= departures.len());
                let convention = Convention {
                    counted,
                    use_alpha_beta: !set.has(Departure::Minimax),
                    root_counted: !set.has(Departure::NoRoot),
                    fresh_window: set.has(Departure::FreshWindow),
                    scoring,
                    cutoff,
                    order,
                    departures,
                    same_with: departures_where(&harmless),
                };
                matches.insert(place, convention);
            }
        }
        matches
    }

    /// Whether at least a fifth of the numbers within ten of `count` also match something.
    fn is_crowded(&self, count: u64, kinds: &[Counted]) -> bool {
        let counts: Vec<_> = self
            .0
            .iter()
            .flat_map(|&(set, _)| kinds.iter().filter_map(move |&kind| self.count(set, kind)))
            .collect();
        let nearby = count.saturating_sub(10)..count.saturating_add(11);
        let others = nearby.clone().filter(|other| *other != count && counts.contains(other));
        5 * others.count() >= nearby.count() - 1
    }
}

fn departures_where(keep: &dyn Fn(Departure) -> bool) -> Vec<Departure> {
    Departure::ALL.iter().copied().filter(|&each| keep(each)).collect()
}
