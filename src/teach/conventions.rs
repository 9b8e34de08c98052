//! Why two correct programs print different counts for the same board.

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
    /// Whether so many nearby numbers match something that a match proves little.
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
        Ok(Census::take(self, options)?.matches(count, counted))
    }

    /// [`explain_count`](Self::explain_count), with what to look at if that is not enough.
    pub fn report_count(
        self,
        count: u64,
        counted: &[Counted],
        options: &BoardOptions,
    ) -> Result<CountReport> {
        let census = Census::take(self, options)?;
        let options = Departures(0).options(options);
        let [minimax, fresh] = [false, true].map(|prune| BoardSearch::new(self, prune, &options));
        let (minimax, fresh) = (minimax?.run_each_move(), fresh?.run_each_move());
        let trace = Trace::of_board(self, true, &options)?;
        let one_window: Vec<_> =
            trace.children(trace.root()).map(|child| child.size.into()).collect();
        let branch = |index: usize| Branch {
            cell: minimax[index].cell,
            minimax: minimax[index].stats.nodes,
            one_window: one_window[index],
            fresh_window: fresh[index].stats.nodes,
        };
        Ok(CountReport {
            matches: census.matches(count, counted),
            weak: census.is_crowded(count, counted),
            branches: (0..minimax.len()).map(branch).collect(),
        })
    }
}

/// A set of [`Departure`]s, a bit each.
#[derive(Clone, Copy, PartialEq)]
struct Departures(u8);

impl Departures {
    /// The last two departures are both orders, so no set has both of the top two bits.
    const COUNT: u8 = 0b110_0000;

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
            ..*given
        }
    }
}

/// The counts of one board under every set of departures.
struct Census {
    minimax: Stats,
    by_departures: Vec<Stats>,
}

impl Census {
    fn take(board: Board, options: &BoardOptions) -> Result<Self> {
        // Minimax visits every node, so no other departure changes its search.
        let minimax = board.find_best_move(false, &Departures(0).options(options))?.stats;
        let mut by_departures: Vec<Stats> = Vec::new();
        for set in (0..Departures::COUNT).map(Departures) {
            let search = BoardSearch::new(board, true, &set.options(options))?;
            by_departures.push(if set.has(Departure::NoRoot) {
                by_departures[usize::from(set.toggle(Departure::NoRoot).0)]
            } else if set.has(Departure::Minimax) {
                minimax
            } else if set.has(Departure::FreshWindow) {
                let root = Stats { nodes: 1, ..Stats::default() };
                search.run_each_move().iter().fold(root, |sum, below| sum + below.stats)
            } else {
                search.run().stats
            });
        }
        Ok(Self { minimax, by_departures })
    }

    /// What a program prints; `None` for a set with two orders.
    fn count(&self, set: Departures, counted: Counted) -> Option<u64> {
        let stats = self.by_departures.get(usize::from(set.0))?;
        Some(match counted {
            Counted::Nodes => stats.nodes - u64::from(set.has(Departure::NoRoot)),
            Counted::Leaves => stats.leaves,
            Counted::Pruned => stats.pruned,
            Counted::Cutoffs => stats.cutoffs,
            Counted::Breaks => stats.breaks,
            Counted::Saved => self.minimax.nodes - stats.nodes,
        })
    }

    fn matches(&self, count: u64, kinds: &[Counted]) -> Vec<Convention> {
        let mut matches: Vec<Convention> = Vec::new();
        for &counted in kinds {
            let gives_count = |set| self.count(set, counted) == Some(count);
            for set in (0..Departures::COUNT).map(Departures).filter(|&set| gives_count(set)) {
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
        let nearby = count.saturating_sub(10)..count.saturating_add(11);
        let total = nearby.clone().count() - 1;
        let others = nearby.filter(|&n| n != count && !self.matches(n, kinds).is_empty()).count();
        5 * others >= total
    }
}

fn departures_where(keep: &dyn Fn(Departure) -> bool) -> Vec<Departure> {
    Departure::ALL.iter().copied().filter(|&each| keep(each)).collect()
}
