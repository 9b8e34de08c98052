//! Iterative deepening: one search after another, each a move deeper.

use std::num::NonZeroU32;

use super::{BestMove, Board, BoardOptions};
use crate::error::Result;
use crate::limits;

impl Board {
    /// Searches to depth 1, 2, 3… and gives the result of each that is finished. It stops at the
    /// option `depth`, at the end of the game, or when `max_nodes` is spent in all.
    pub fn deepen(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<Vec<BestMove>> {
        Ok(self.deepening(use_alpha_beta, options)?.collect())
    }

    pub(super) fn deepening(
        self,
        use_alpha_beta: bool,
        options: &BoardOptions,
    ) -> Result<impl Iterator<Item = BestMove>> {
        self.with_line(options.line)?.mover(options.player)?;
        let mut left = options.max_nodes.unwrap_or(limits::SEARCH_NODES);
        Ok((1..=self.reach(options)).map_while(move |depth| {
            let options =
                BoardOptions { depth: NonZeroU32::new(depth), max_nodes: Some(left), ..*options };
            self.find_best_move(use_alpha_beta, &options)
                .ok()
                .inspect(|found| left -= found.stats.nodes)
        }))
    }

    /// How many moves ahead a search under `options` looks.
    pub fn reach(self, options: &BoardOptions) -> u32 {
        options.depth.map_or(u32::MAX, NonZeroU32::get).min(self.free_cells())
    }
}
