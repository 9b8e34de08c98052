//! Tic-tac-toe: the board and its rules here, and below, what the search can say of a board.

mod bitboard;
mod cell;
mod deepening;
mod each_move;
mod engine;
mod grid;
mod lines;
mod opponent;
mod options;
mod ordering;
mod ranker;
mod real;
mod round;
mod small;
mod symmetry;
mod trace;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

pub use cell::Cell;
pub(crate) use cell::off_board;
pub use each_move::MoveScore;
pub use engine::{BestMove, BoardSearch};
pub(crate) use lines::places;
#[cfg(target_arch = "wasm32")]
pub(crate) use lines::worth;
pub use opponent::{Fate, Rating, Reply};
pub use options::{BoardOptions, Heuristic, Scoring};
pub use round::{LosingMove, Ply, Round};
pub use trace::Weighed;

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

/// The sides that a board can have.
pub(crate) const SIZES: RangeInclusive<usize> = 3..=8;

/// A square board with any arrangement of marks in which at most one side has a line. By default it
/// is the empty 3×3.
///
/// Each side is a set of bits, with cell 1 the lowest. On 3×3, each octal digit is then a row:
///
/// ```text
/// 1 2 3      X . O      X = 0o021
/// 4 5 6      . X .      O = 0o404
/// 7 8 9      . . O
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    sides: [u64; 2],
    size: u8,
    line: u8,
}

impl Default for Board {
    fn default() -> Self {
        Self { sides: [0; 2], size: 3, line: 3 }
    }
}

impl Board {
    /// The board with these marks in cells 1 to 9.
    pub fn new(cells: [Option<Mark>; 9]) -> Result<Self> {
        Self::from_marks(&cells)
    }

    /// The board of any size with these marks, in reading order. It takes a whole side to win.
    pub fn from_marks(marks: &[Option<Mark>]) -> Result<Self> {
        let size = marks.len().isqrt();
        if !SIZES.contains(&size) || size * size != marks.len() {
            return Err(ErrorCode::CellCount.with(&[&marks.len()]));
        }
        let bits = |side| {
            marks.iter().rev().fold(0, |bits, &mark| bits << 1 | u64::from(mark == Some(side)))
        };
        Self { sides: [bits(Mark::X), bits(Mark::O)], size: size as u8, line: 0 }
            .with_line(Some(size as u32))
    }

    /// The same board, on which `line` marks in a row win. With `None` it is unchanged.
    pub fn with_line(self, line: Option<u32>) -> Result<Self> {
        let Some(line) = line else { return Ok(self) };
        if !(3..=self.size()).contains(&line) {
            return Err(ErrorCode::BadLine.with(&[&line, &self.size()]));
        }
        let board = Self { line: line as u8, ..self };
        if board.has_line(Mark::X) && board.has_line(Mark::O) {
            Err(ErrorCode::BothWon.with(&[]))
        } else {
            Ok(board)
        }
    }

    /// The number of rows, and of columns.
    pub fn size(self) -> u32 {
        self.size.into()
    }

    /// How many marks in a row win.
    pub fn line(self) -> u32 {
        self.line.into()
    }

    /// The mark in `cell`, if it is taken.
    pub fn get(self, cell: Cell) -> Option<Mark> {
        Mark::ALL.iter().copied().find(|&mark| self.bits(mark) & cell.bit() != 0)
    }

    /// A text grid with the free cells numbered. It reads back as the same board.
    pub fn print_board(self) -> String {
        let width = if self.size() > 3 { 2 } else { 1 };
        let rule = vec!["-".repeat(width + 2); self.size.into()].join("+");
        let mut grid = String::new();
        for cell in self.cells(self.all()) {
            match (cell.row(), cell.col()) {
                (0, 0) => grid += " ",
                (_, 0) => grid += &format!("\n{rule}\n "),
                _ => grid += " | ",
            }
            grid += &format!(
                "{:>width$}",
                self.get(cell).map_or(cell.number().to_string(), |mark| mark.word().into())
            );
        }
        grid
    }

    /// The side with a line.
    pub fn check_winner(self) -> Option<Mark> {
        Mark::ALL.iter().copied().find(|&mark| self.has_line(mark))
    }

    /// Whether the board is full and nobody has won.
    pub fn is_draw(self) -> bool {
        self.free() == 0 && self.check_winner().is_none()
    }

    /// Whether somebody has won or the board is full.
    pub fn is_game_over(self) -> bool {
        self.free() == 0 || self.check_winner().is_some()
    }

    /// The free cells in order; none once the game is over.
    pub fn get_available_moves(self) -> Vec<Cell> {
        self.cells(if self.is_game_over() { 0 } else { self.free() })
    }

    /// The board after `player` marks the cell at `row` and `col`.
    pub fn make_move(self, row: u32, col: u32, player: Mark) -> Result<Self> {
        self.play(Cell::on_at(self.size(), row, col)?, player)
    }

    /// The board after `player` marks `cell`.
    pub fn play(self, cell: Cell, player: Mark) -> Result<Self> {
        let cell = Cell::on(self.size(), cell.number())?;
        if self.is_game_over() {
            Err(ErrorCode::GameOver.with(&[]))
        } else if self.get(cell).is_some() {
            Err(ErrorCode::CellTaken.with(&[&cell.number()]))
        } else {
            Ok(self.with(cell, player))
        }
    }

    /// What the board is worth to `ai`: 0 unless somebody has won, and then ±10, or ±100 above 3×3.
    pub fn evaluate(self, ai: Mark) -> i32 {
        self.evaluate_by(ai, Heuristic::None)
    }

    /// The same, where an unfinished board is scored by a `heuristic`.
    pub fn evaluate_by(self, ai: Mark, heuristic: Heuristic) -> i32 {
        match (self.check_winner(), heuristic) {
            (Some(winner), _) => self.win(heuristic) * if winner == ai { 1 } else { -1 },
            (None, Heuristic::None) => 0,
            (None, Heuristic::Lines) => self.lines_score(ai),
        }
    }

    /// What a win is worth.
    fn win(self, heuristic: Heuristic) -> i32 {
        match heuristic {
            Heuristic::Lines => 1_000_000,
            Heuristic::None if self.size() == 3 => 10,
            Heuristic::None => 100,
        }
    }

    /// Who moves next: `given`, or else the side with fewer marks, X if level.
    pub fn mover(self, given: Option<Mark>) -> Result<Mark> {
        let [x, o] = self.sides.map(u64::count_ones);
        match given {
            _ if self.is_game_over() => Err(ErrorCode::GameOver.with(&[])),
            Some(mark) => Ok(mark),
            None if x.abs_diff(o) > 1 => Err(ErrorCode::UnclearMover.with(&[&x, &o])),
            None => Ok(if x > o { Mark::O } else { Mark::X }),
        }
    }

    /// How many cells are free.
    pub fn free_cells(self) -> u32 {
        self.free().count_ones()
    }

    /// The cells of each completed line.
    pub fn winning_lines(self) -> Vec<Vec<Cell>> {
        let won = self.check_winner().map_or(0, |winner| self.bits(winner));
        self.lines()
            .into_iter()
            .filter(|line| line & !won == 0)
            .map(|line| self.cells(line))
            .collect()
    }

    /// Refuses any board but the handout's.
    pub(crate) fn three_by_three(self) -> Result<Self> {
        if self.size() == 3 { Ok(self) } else { Err(ErrorCode::NotThreeByThree.with(&[])) }
    }

    pub(crate) fn with(mut self, cell: Cell, mark: Mark) -> Self {
        self.sides[mark as usize] |= cell.bit();
        self
    }

    pub(crate) fn bits(self, mark: Mark) -> u64 {
        self.sides[mark as usize]
    }

    fn all(self) -> u64 {
        u64::MAX >> (64 - self.size * self.size)
    }

    fn free(self) -> u64 {
        self.all() ^ self.sides[0] ^ self.sides[1]
    }

    fn has_line(self, mark: Mark) -> bool {
        lines::has_line(self.bits(mark), self.size(), self.line())
    }

    fn cells(self, bits: u64) -> Vec<Cell> {
        places(bits).map(|index| Cell::from_index(self.size(), index)).collect()
    }

    /// This board after more moves, of which `mover` made the first. The side that made the last
    /// now has the cells `moved`.
    fn after(self, mover: Mark, moved: u64, free: u64) -> Self {
        let last = if (self.free() ^ free).count_ones() % 2 == 1 { mover } else { mover.other() };
        let mut sides = [self.all() ^ free ^ moved; 2];
        sides[last as usize] = moved;
        Self { sides, ..self }
    }
}

/// A character for each cell: `X`, `O` or `.`.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |cell| self.get(cell).map_or(".", Mark::word);
        f.pad(&self.cells(self.all()).into_iter().map(mark).collect::<String>())
    }
}
