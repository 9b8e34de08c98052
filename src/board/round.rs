//! One game from start to end: turns, history and the computer opponent.

use super::{BestMove, Board, BoardOptions, Cell, Mark};
use crate::error::Result;

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Round {
    board: Board,
    turn: Mark,
    history: Vec<Ply>,
}

/// One side's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Ply {
    /// The board before the move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub before: Board,
    /// Who moved.
    pub player: Mark,
    /// Where.
    pub cell: Cell,
}

/// The move after which a game could no longer be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct LosingMove {
    /// Which move of the game it was, from 1.
    pub number: u32,
    /// The cell played.
    pub cell: Cell,
    /// The cells that would have drawn or won.
    pub held: Vec<Cell>,
}

/// The opponent's answer to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The cell it plays.
    pub cell: Cell,
    /// The search behind it. Its cell differs if it tied with a win on the spot.
    pub search: BestMove,
}

impl Round {
    /// A game that starts from `board` with `first` to move.
    pub fn new(board: Board, first: Mark) -> Self {
        Self { board, turn: first, history: Vec::new() }
    }

    /// Marks `cell` for the side whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<()> {
        let ply = Ply { before: self.board, player: self.turn, cell };
        self.board = self.board.play(cell, self.turn)?;
        self.turn = self.turn.other();
        self.history.push(ply);
        Ok(())
    }

    /// The board now.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Who moves next; `None` once the game is over.
    pub fn turn(&self) -> Option<Mark> {
        (!self.board.is_game_over()).then_some(self.turn)
    }

    /// The moves so far.
    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// The loser's last move that turned a position it could hold into a lost one.
    pub fn losing_move(&self) -> Option<LosingMove> {
        let loser = self.board.check_winner()?.other();
        let options = BoardOptions { player: Some(loser), ..BoardOptions::default() };
        let own_moves = self.history.iter().enumerate().filter(|(_, ply)| ply.player == loser);
        own_moves.rev().find_map(|(index, ply)| {
            let scores = ply.before.score_moves(&options).ok()?;
            let held: Vec<_> = scores.iter().filter(|m| m.score >= 0).map(|m| m.cell).collect();
            let lost_here = !held.is_empty() && !held.contains(&ply.cell);
            lost_here.then_some(LosingMove { number: index as u32 + 1, cell: ply.cell, held })
        })
    }
}

impl Board {
    /// The opponent's move: the search's, unless that passes over a line it could complete now.
    ///
    /// Flat scoring gives +10 to a win now and to a win later, so this only breaks a tie.
    pub fn reply(self, use_alpha_beta: bool, options: &BoardOptions) -> Result<Reply> {
        let search = self.find_best_move(use_alpha_beta, options)?;
        let wins = |&cell: &Cell| self.with(cell, search.player).check_winner().is_some();
        let winning = [search.cell].into_iter().chain(self.get_available_moves()).find(wins);
        Ok(Reply { cell: winning.unwrap_or(search.cell), search })
    }
}
