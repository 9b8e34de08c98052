//! Records the search of a board.

use super::bitboard::{Bits, Placing, Rules};
use super::engine::Engine;
use super::grid::Grid;
use super::small::Small;
use super::symmetry::BoardKeys;
use super::{Board, BoardOptions, BoardSearch, Cell};
use crate::error::Result;
use crate::search::{Plan, Remembering, Sorted, Stats, Turn, search, search_within_limits};
use crate::trace::{Bound, Guide, Label, Recorder, Trace};

/// One of the moves that a search weighed at its root.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Weighed {
    /// The cell, from 1.
    pub cell: u32,
    /// The board after it.
    pub board: String,
    /// The number that it returned.
    pub score: f64,
    /// What that number proves.
    pub bound: Bound,
    /// The nodes visited for it, its own included.
    pub nodes: u32,
    /// The step at which it returned.
    pub step: u32,
}

impl Board {
    /// The root's moves in the search that [`find_best_move`](Self::find_best_move) runs, in order.
    pub fn weigh(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<Vec<Weighed>> {
        let trace = Trace::of_board_by(Recorder::shallow(), self, use_alpha_beta, options)?;
        let weighed = trace.first_moves().map(|(visit, label)| Weighed {
            cell: label.number,
            board: label.board.unwrap_or_default(),
            score: visit.value,
            bound: visit.bound,
            nodes: visit.size,
            step: visit.leave,
        });
        Ok(weighed.collect())
    }
}

impl Trace {
    /// Records the search that [`Board::find_best_move`] runs.
    pub fn of_board(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        Self::of_board_by(Recorder::default(), board, use_alpha_beta, options)
    }

    pub(crate) fn of_board_by(
        recorder: Recorder,
        board: Board,
        use_alpha_beta: bool,
        options: &BoardOptions,
    ) -> Result<Self> {
        let BoardSearch { engine, plan, most_nodes, .. } =
            BoardSearch::new(board, use_alpha_beta, options)?;
        let trace = match engine {
            Engine::Small(small) => match *small {
                Small { rules, sorted: None, .. } => {
                    Self::record(recorder, rules, rules.root(), plan, UNSORTED)
                }
                Small { rules, sorted: Some(sorted), .. } => Self::record(
                    recorder,
                    sorted,
                    (rules.root(), plan.turn, plan.depth),
                    plan,
                    SORTED,
                ),
            },
            Engine::Any(grid) => {
                let (root, keys) = (grid.root(), BoardKeys::new(&grid, use_alpha_beta));
                let room = most_nodes.min(recorder.room() as u64) as usize;
                let recorder = Remembering::new(recorder, options.cutoff, keys);
                let recorded = search_within_limits(&*grid, root, plan, recorder, room)?.observer;
                grid.ranker.check()?;
                Ok(Self::from_recorder(recorded, *grid, root, plan, ANY))
            }
        };
        Ok(trace?.drawn_for(options.order))
    }
}

const ANY: Guide<Grid> = Guide {
    label: |grid, at| label_of(grid.board(at.position), at.played.map(|bit| grid.cell(bit))),
    count_below: |_, _| None,
};

const UNSORTED: Guide<Rules> = Guide {
    label: |rules, at| label(rules, at.position, at.played),
    count_below: |rules, at| count_below(rules, at.position, at.depth),
};

const SORTED: Guide<Sorted<Rules>> = Guide {
    label: |sorted, at| label(&sorted.game, at.position.0, at.played),
    count_below: |sorted, at| count_below(&sorted.game, at.position.0, at.depth),
};

fn label(rules: &Rules, position: Bits, played: Option<Placing>) -> Label {
    label_of(rules.board(position), played.map(|played| rules.cell(played)))
}

fn label_of(board: Board, played: Option<Cell>) -> Label {
    Label {
        number: played.map_or(0, Cell::number),
        is_over: board.is_game_over(),
        board: Some(board.to_string()),
        ..Label::default()
    }
}

fn count_below(rules: &Rules, position: Bits, depth: u32) -> Option<u32> {
    let minimax = Plan { depth, ..Plan::new(Turn::Max, None) };
    (search(rules, position, minimax, Stats::default()).observer.nodes - 1).try_into().ok()
}
