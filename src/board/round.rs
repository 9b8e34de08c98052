//! One game from start to end: turns and history.

use super::{Board, BoardOptions, Cell, Fate, Mark, Rating};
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
    /// Whether that is proved. If not, they are the few best for which a search found no loss.
    pub is_exact: bool,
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
        let own_moves = self.history.iter().enumerate().filter(|(_, ply)| ply.player == loser);
        own_moves.rev().find_map(|(index, ply)| {
            let mut held = ply.before.rate_moves(loser).ok()?;
            held.retain(|each| each.fate != Some(Fate::Loss) && each.cell != ply.cell);
            let is_exact = held.iter().any(|each| each.fate.is_some());
            if is_exact {
                held.retain(|each| each.fate.is_some());
            } else {
                held = likely_to_hold(ply, &held);
            }
            let held: Vec<_> = held.iter().map(|each| each.cell).collect();
            let number = index as u32 + 1;
            (!held.is_empty()).then_some(LosingMove { number, cell: ply.cell, held, is_exact })
        })
    }
}

/// The few best of these `estimates`, less any after which the strongest opponent proves a win.
fn likely_to_hold(ply: &Ply, estimates: &[Rating]) -> Vec<Rating> {
    let strongest = BoardOptions { player: Some(ply.player.other()), ..BoardOptions::strongest() };
    let holds = |cell| {
        let reply =
            ply.before.play(cell, ply.player).and_then(|after| after.reply(true, &strongest));
        !reply.is_ok_and(|reply| reply.fate == Some(Fate::Win))
    };
    let ahead_of = |of: &Rating| {
        estimates.iter().filter(|each| (each.score, of.cell) > (of.score, each.cell)).count()
    };
    estimates.iter().copied().filter(|each| ahead_of(each) < 3 && holds(each.cell)).collect()
}
