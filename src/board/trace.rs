//! Records the search of a board.

use super::bitboard::{Bits, Placing, Rules};
use super::{Board, BoardOptions, BoardSearch};
use crate::error::Result;
use crate::search::{Plan, Sorted, Stats, Turn, search};
use crate::trace::{Guide, Label, Trace};

impl Trace {
    /// Records the search that [`Board::find_best_move`] runs.
    pub fn of_board(board: Board, use_alpha_beta: bool, options: &BoardOptions) -> Result<Self> {
        let BoardSearch { rules, sorted, plan, .. } =
            BoardSearch::new(board, use_alpha_beta, options)?;
        let trace = match sorted {
            None => Self::record(rules, rules.root(), plan, UNSORTED),
            Some(sorted) => {
                Self::record(sorted, (rules.root(), plan.turn, plan.depth), plan, SORTED)
            }
        };
        Ok(trace?.drawn_for(options.order))
    }
}

const UNSORTED: Guide<Rules> = Guide {
    label: |rules, at| label(rules, at.position, at.played),
    count_below: |rules, at| count_below(rules, at.position, at.depth),
};

const SORTED: Guide<Sorted<Rules>> = Guide {
    label: |sorted, at| label(&sorted.game, at.position.0, at.played),
    count_below: |sorted, at| count_below(&sorted.game, at.position.0, at.depth),
};

fn label(rules: &Rules, position: Bits, played: Option<Placing>) -> Label {
    let board = rules.board(position);
    Label {
        number: played.map_or(0, |played| rules.cell(played).number()),
        is_over: board.is_game_over(),
        board: Some(board.to_string()),
        ..Label::default()
    }
}

fn count_below(rules: &Rules, position: Bits, depth: u32) -> Option<u32> {
    let minimax = Plan { depth, ..Plan::new(Turn::Max, None) };
    (search(rules, position, minimax, Stats::default()).observer.nodes - 1).try_into().ok()
}
