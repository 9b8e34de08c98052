//! Tic-tac-toe: the board and its rules here, and below, what the search can say of a board.

mod bitboard;
mod cell;
mod engine;
mod options;
mod real;
mod round;
mod trace;

use std::fmt::{self, Display};

pub use cell::Cell;
pub use engine::{BestMove, BoardSearch, MoveScore};
pub use options::{BoardOptions, Scoring};
pub use round::{LosingMove, Ply, Reply, Round};

use crate::error::{ErrorCode, Result};
use crate::keyword::{Keyword, keywords};

keywords! {
    /// A side, and the mark it makes.
    pub enum Mark {
        /// Crosses.
        X = "X",
        /// Noughts.
        O = "O",
    }
}

impl Mark {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// Any arrangement of marks in which at most one side has a line.
///
/// Each side is a set of nine bits, with cell 1 the lowest, so that each octal digit is a row:
///
/// ```text
/// 1 2 3      X . O      X = 0o021
/// 4 5 6      . X .      O = 0o404
/// 7 8 9      . . O
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([u16; 2]);

const FULL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// What a win is worth.
const WIN: i32 = 10;

impl Board {
    /// The board with these marks in cells 1 to 9.
    pub fn new(cells: [Option<Mark>; 9]) -> Result<Self> {
        let mut board = Self::default();
        for (cell, mark) in Cell::all().zip(cells) {
            board = mark.map_or(board, |mark| board.with(cell, mark));
        }
        if board.has_line(Mark::X) && board.has_line(Mark::O) {
            return Err(ErrorCode::BothWon.with(&[]));
        }
        Ok(board)
    }

    /// The board with these marks, in reading order.
    pub fn from_marks(marks: &[Option<Mark>]) -> Result<Self> {
        Self::new(marks.try_into().map_err(|_| ErrorCode::CellCount.with(&[&marks.len()]))?)
    }

    /// The mark in `cell`, if it is taken.
    pub fn get(self, cell: Cell) -> Option<Mark> {
        Mark::ALL.iter().copied().find(|&mark| self.bits(mark) & cell.bit() != 0)
    }

    /// A text grid with the free cells numbered. It reads back as the same board.
    pub fn print_board(self) -> String {
        let mut grid = String::new();
        for cell in Cell::all() {
            grid += match (cell.row(), cell.col()) {
                (0, 0) => " ",
                (_, 0) => "\n---+---+---\n ",
                _ => " | ",
            };
            match self.get(cell) {
                Some(mark) => grid += mark.word(),
                None => grid += &cell.number().to_string(),
            }
        }
        grid
    }

    /// The side with three in a line.
    pub fn check_winner(self) -> Option<Mark> {
        Mark::ALL.iter().copied().find(|&mark| self.has_line(mark))
    }

    /// Whether the board is full and nobody has won.
    pub fn is_draw(self) -> bool {
        self.taken() == FULL && self.check_winner().is_none()
    }

    /// Whether somebody has won or the board is full.
    pub fn is_game_over(self) -> bool {
        self.taken() == FULL || self.check_winner().is_some()
    }

    /// The free cells in order; none once the game is over.
    pub fn get_available_moves(self) -> Vec<Cell> {
        cells(if self.is_game_over() { 0 } else { !self.taken() })
    }

    /// The board after `player` marks the cell at `row` and `col`.
    pub fn make_move(self, row: u32, col: u32, player: Mark) -> Result<Self> {
        self.play(Cell::at(row, col)?, player)
    }

    /// The board after `player` marks `cell`.
    pub fn play(self, cell: Cell, player: Mark) -> Result<Self> {
        if self.is_game_over() {
            Err(ErrorCode::GameOver.with(&[]))
        } else if self.get(cell).is_some() {
            Err(ErrorCode::CellTaken.with(&[&cell.number()]))
        } else {
            Ok(self.with(cell, player))
        }
    }

    /// +10 if `ai` has won, −10 if it has lost, and otherwise 0.
    pub fn evaluate(self, ai: Mark) -> i32 {
        self.check_winner().map_or(0, |winner| if winner == ai { WIN } else { -WIN })
    }

    /// Who moves next: `given`, or else the side with fewer marks, X if level.
    pub fn mover(self, given: Option<Mark>) -> Result<Mark> {
        let [x, o] = self.0.map(u16::count_ones);
        match given {
            _ if self.is_game_over() => Err(ErrorCode::GameOver.with(&[])),
            Some(mark) => Ok(mark),
            None if x.abs_diff(o) > 1 => Err(ErrorCode::UnclearMover.with(&[&x, &o])),
            None => Ok(if x > o { Mark::O } else { Mark::X }),
        }
    }

    /// How many cells are free.
    pub fn free_cells(self) -> u32 {
        (FULL ^ self.taken()).count_ones()
    }

    /// The three cells of each completed line.
    pub fn winning_lines(self) -> Vec<Vec<Cell>> {
        let won = self.check_winner().map_or(0, |winner| self.bits(winner));
        LINES.iter().filter(|&line| line & !won == 0).map(|&line| cells(line)).collect()
    }

    pub(crate) fn with(mut self, cell: Cell, mark: Mark) -> Self {
        self.0[mark as usize] |= cell.bit();
        self
    }

    pub(crate) fn bits(self, mark: Mark) -> u16 {
        self.0[mark as usize]
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }

    fn has_line(self, mark: Mark) -> bool {
        has_line(self.bits(mark))
    }
}

/// Whether one side's bits hold a line.
const fn has_line(bits: u16) -> bool {
    let mut line = 0;
    while line < LINES.len() && LINES[line] & !bits != 0 {
        line += 1;
    }
    line < LINES.len()
}

fn cells(bits: u16) -> Vec<Cell> {
    Cell::all().filter(|cell| bits & cell.bit() != 0).collect()
}

/// Nine characters of `X`, `O` and `.`.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Cell::all().map(|cell| self.get(cell).map_or(".", Mark::word)).collect::<String>())
    }
}
