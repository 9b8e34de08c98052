//! Tic-tac-toe as a student's program sees it, which may not be as it is.

use super::LINES;
use crate::board::{Board, Mark, places};
use crate::search::{Game, Kind, Turn};

/// Rules that can be bent in the ways that programs bend them.
#[derive(Clone, Copy)]
pub struct Flawed {
    /// The lines that it sees, a bit each.
    pub lines: u8,
    pub is_draw_first: bool,
    pub depth: u32,
    /// Whether a win is worth more the sooner it comes.
    pub is_quick: bool,
    /// What a win by the root's side, and by the other, is worth.
    pub scores: [i32; 2],
    /// A bit for each ply: whether the root's side marks the cell, and whether MAX chooses it.
    pub marks: u16,
    pub kinds: u16,
}

pub const TAKING_TURNS: u16 = 0b1_0101_0101;
pub const WIN: i32 = 10;
pub const SOUND: Flawed = Flawed {
    lines: u8::MAX,
    is_draw_first: false,
    depth: 9,
    is_quick: false,
    scores: [1, -1],
    marks: TAKING_TURNS,
    kinds: TAKING_TURNS,
};

/// For each set of one side's marks, the [`LINES`] that it holds, a bit each.
static LINES_HELD: [u8; 512] = {
    let (mut held, mut at) = ([0; 512], 0);
    while at < 512 * LINES.len() {
        let (marks, line) = (at / LINES.len(), at % LINES.len());
        held[marks] |= ((LINES[line] & !(marks as u16) == 0) as u8) << line;
        at += 1;
    }
    held
};

#[derive(Clone, Copy)]
pub struct Position {
    /// The marks of the root's side, and of the other.
    pub sides: [u16; 2],
    pub ply: u32,
}

impl Position {
    pub fn root(board: Board, mover: Mark) -> Self {
        Self { sides: [mover, mover.other()].map(|side| board.bits(side) as u16), ply: 0 }
    }

    pub fn free(self) -> u16 {
        0o777 & !(self.sides[0] | self.sides[1])
    }
}

impl Flawed {
    fn winner(&self, position: Position) -> Option<usize> {
        let has_line =
            |side: usize| LINES_HELD[usize::from(position.sides[side])] & self.lines != 0;
        if self.is_draw_first && position.free() == 0 {
            return None;
        }
        (0..2).find(|&side| has_line(side))
    }
}

impl Game for Flawed {
    type Position = Position;
    type Move = u32;
    type Score = i32;

    fn is_terminal(&self, position: Position) -> bool {
        position.free() == 0 || position.ply == self.depth || self.winner(position).is_some()
    }

    fn evaluate(&self, position: Position, _: Turn) -> i32 {
        self.winner(position).map_or(0, |side| {
            self.scores[side] * (WIN - position.ply as i32 * i32::from(self.is_quick))
        })
    }

    fn moves(&self, position: Position) -> impl ExactSizeIterator<Item = u32> {
        places(position.free().into())
    }

    fn play(&self, Position { mut sides, ply }: Position, bit: u32) -> Position {
        sides[usize::from(self.marks >> ply & 1 == 0)] |= 1 << bit;
        Position { sides, ply: ply + 1 }
    }

    fn kind(&self, position: Position, _: Turn) -> Kind {
        if self.kinds >> position.ply & 1 == 1 { Kind::Max } else { Kind::Min }
    }
}
