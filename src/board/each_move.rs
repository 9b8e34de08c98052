//! A search of its own for each of the root's moves, so that every score is exact.

use super::engine::Engine;
use super::symmetry::BoardKeys;
use super::{Board, BoardOptions, BoardSearch, Cell};
use crate::error::Result;
use crate::search::{Budget, Cutoff, Game, Memory, Order, Plan, Remembering, Turn, search};

/// The exact worth of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct MoveScore {
    /// The move.
    pub cell: Cell,
    /// What it is worth to the side that makes it.
    pub score: i32,
    /// Whether no other move scores more.
    pub best: bool,
}

impl Board {
    /// The score of every free cell, in cell order.
    ///
    /// Each move is searched with a full window. In a single alpha-beta search a move that
    /// seems to tie with the best may be only a bound, and lose.
    pub fn score_moves(self, options: &BoardOptions) -> Result<Vec<MoveScore>> {
        let (scores, _) = self.search_each_move(options)?;
        let top = scores.iter().map(|&(_, score)| score).max();
        Ok(scores
            .iter()
            .map(|&(cell, score)| MoveScore { cell, score, best: Some(score) == top })
            .collect())
    }

    /// The same scores, and the nodes that they took. No order or memory changes a score.
    pub(super) fn search_each_move(
        self,
        options: &BoardOptions,
    ) -> Result<(Vec<(Cell, i32)>, u64)> {
        let (order, memory) = if self.size() == 3 {
            (Order::Natural, Memory::None)
        } else {
            (Order::Promising, Memory::Symmetry)
        };
        let prepared = BoardSearch::new(
            self,
            true,
            &BoardOptions { order, memory, cutoff: Cutoff::Equal, ..*options },
        )?;
        let grid = match &prepared.engine {
            Engine::Small(small) => {
                let moves = small.run_each_move();
                return Ok((
                    moves.iter().map(|each| (each.cell, each.score)).collect(),
                    moves.iter().map(|each| each.stats.nodes).sum(),
                ));
            }
            Engine::Any(grid) => grid,
        };
        let (root, plan) =
            (grid.root(), Plan { turn: Turn::Min, depth: grid.depth - 1, ..prepared.plan });
        let keys = BoardKeys::new(grid, true);
        let mut observer =
            Remembering::new(Budget::new(prepared.most_nodes, &|_| {}), Cutoff::Equal, keys);
        let mut scores = [None; 64];
        for bit in grid.moves(root) {
            let found = search(&**grid, grid.play(root, bit), plan, observer);
            (observer, scores[grid.cell(bit).number() as usize - 1]) =
                (found.observer, Some((grid.cell(bit), found.value)));
        }
        Ok((scores.into_iter().flatten().collect(), observer.observer.stats()?.nodes))
    }
}
