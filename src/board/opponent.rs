//! The computer as a player: its move, and its opinion of yours. Its work is measured in nodes and
//! not by a clock, so that a game is the same on every device.

use std::num::NonZeroU32;

use super::{BestMove, Board, BoardOptions, Cell, Heuristic, Mark, Scoring};
use crate::error::{ErrorCode, Result};
use crate::keyword::keywords;

/// The nodes for a move above 3×3, and for rating all the moves of a position.
const MOVE_NODES: u64 = 2_000_000;
const RATING_NODES: u64 = 1_000_000;
/// With no more free cells than this, a search to the end is worth trying.
const SOLVABLE: u32 = 16;

/// The opponent's answer to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The cell it plays.
    pub cell: Cell,
    /// The search behind it. Its cell differs if it tied with a sooner win or a later loss.
    pub search: BestMove,
    /// How many moves ahead that search looked.
    pub depth: u32,
    /// How the game ends, if the search could see that.
    pub fate: Option<Fate>,
}

keywords! {
    /// How a game ends for one side, with best play.
    pub enum Fate {
        /// It wins.
        Win = "win",
        /// Nobody does.
        Draw = "draw",
        /// It loses.
        Loss = "loss",
    }
}

/// What one move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Rating {
    /// The move.
    pub cell: Cell,
    /// With no `fate`, it is only an estimate.
    pub score: i32,
    /// What is proved.
    pub fate: Option<Fate>,
}

impl Board {
    /// The opponent's move. Above 3×3 it deepens within a budget. Among moves that tie, it wins
    /// soonest and loses latest, which changes no score or count.
    pub fn reply(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<Reply> {
        let (depth, search) = self.search_for_reply(use_alpha_beta, options)?;
        let fate = self.fate(search.score, depth, options.heuristic);
        let mut cell = search.cell;
        if matches!(fate, Some(Fate::Win | Fate::Loss)) {
            let quickest = BoardOptions {
                scoring: Scoring::Quickest,
                depth: NonZeroU32::new(depth),
                max_nodes: Some(MOVE_NODES),
                ..*options
            };
            let mut soonest = self.score_moves(&quickest).unwrap_or_default();
            soonest.retain(|each| each.best);
            cell = soonest
                .iter()
                .find(|each| each.cell == cell)
                .or(soonest.first())
                .map_or(cell, |each| each.cell);
        }
        Ok(Reply { cell, search, depth, fate })
    }

    fn search_for_reply(
        self,
        use_alpha_beta: bool,
        options: &BoardOptions,
    ) -> Result<(u32, BestMove)> {
        let reach = self.reach(options);
        if self.size() == 3 {
            return Ok((reach, self.find_best_move(use_alpha_beta, options)?));
        }
        let options = BoardOptions { max_nodes: Some(MOVE_NODES), ..*options };
        if self.free_cells() <= SOLVABLE
            && let Ok(found) = self.find_best_move(use_alpha_beta, &options)
        {
            return Ok((reach, found));
        }
        let mut deepest = Err(ErrorCode::OverBudget.with(&[&MOVE_NODES]));
        for (depth, found) in (1..).zip(self.deepening(use_alpha_beta, &options)?) {
            deepest = Ok((depth, found));
            if self.fate(found.score, depth, options.heuristic).is_some() {
                break;
            }
        }
        deepest
    }

    /// What each of `player`'s moves is worth: exactly if the budget allows, or else as far as it does.
    pub fn rate_moves(self, player: Mark) -> Result<Vec<Rating>> {
        let rate = |depth: u32, heuristic, budget| {
            let options = BoardOptions {
                depth: NonZeroU32::new(depth),
                player: Some(player),
                heuristic,
                max_nodes: Some(budget),
                ..BoardOptions::strongest()
            };
            let (scores, nodes) = self.search_each_move(&options)?;
            let rating = |&(cell, score): &(Cell, i32)| Rating {
                cell,
                score,
                fate: self.fate(score, depth, heuristic),
            };
            Ok((scores.iter().map(rating).collect::<Vec<_>>(), nodes))
        };
        if self.free_cells() <= SOLVABLE
            && let Ok((exact, _)) = rate(self.free_cells(), Heuristic::None, RATING_NODES)
        {
            return Ok(exact);
        }
        let (mut ratings, mut spent) = rate(1, Heuristic::Lines, RATING_NODES)?;
        for depth in 2..=self.free_cells() {
            let is_open = ratings.iter().any(|each| each.fate.is_none());
            let Some(Ok((deeper, nodes))): Option<Result<_>> =
                is_open.then(|| rate(depth, Heuristic::Lines, RATING_NODES - spent))
            else {
                break;
            };
            (ratings, spent) = (deeper, spent + nodes);
        }
        Ok(ratings)
    }

    /// What a `score` from a search to `depth` proves.
    fn fate(self, score: i32, depth: u32, heuristic: Heuristic) -> Option<Fate> {
        match score {
            _ if score.abs() < self.win(heuristic) - depth as i32 => {
                (depth >= self.free_cells()).then_some(Fate::Draw)
            }
            1.. => Some(Fate::Win),
            _ => Some(Fate::Loss),
        }
    }
}
