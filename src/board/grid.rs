//! A board of any size as the search sees it, with the `lines` score kept up move by move.
//!
//! As on 3×3, the bits are dealt to the cells in search order, so the lowest free bit comes first.

use super::lines::{places, worth};
use super::ordering::{Moves, fixed_order};
use super::ranker::Ranker;
use super::{Board, BoardOptions, Cell, Heuristic, Mark, Scoring};
use crate::search::{Game, Order, Turn};

/// The gain of completing a line. No score of an unfinished board comes near it.
pub const WINNING: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Position {
    /// The marks of the side that has just moved, and of the side to move.
    pub moved: u64,
    pub mover: u64,
    /// The `lines` score for the side that has just moved, if there is a heuristic. A win adds
    /// [`WINNING`] either way.
    score: i64,
}

impl Position {
    pub fn has_won(self) -> bool {
        self.score >= i64::from(WINNING / 2)
    }
}

/// The game that starts from one unfinished board. Search it no deeper than it has free cells.
pub struct Grid {
    board: Board,
    mover: Mark,
    pub options: BoardOptions,
    /// The cell of each bit.
    cells: Vec<Cell>,
    /// For each bit, the lines through it.
    lines: [Box<[u64]>; 64],
    /// What a mark adds to the score on a line with so many of its own side's, and the other's.
    gains: [[i32; 16]; 16],
    all: u64,
    marks_at_root: u32,
    /// What a win is worth at the root, and what it loses with each move.
    win: i32,
    fading: i32,
    /// The depth of the search, and the last ply whose moves are sorted.
    pub depth: u32,
    sorted_plies: u32,
    pub ranker: Ranker,
}

impl Grid {
    pub fn new(board: Board, mover: Mark, depth: u32, options: &BoardOptions) -> Self {
        let all_lines = board.lines();
        let cells = fixed_order(board, &all_lines, options.order);
        let to_bits = |marks| to_bits(&cells, marks);
        let all_lines: Vec<_> = all_lines.into_iter().map(to_bits).collect();
        let gain = |own: usize, other: usize| match (own as u32, other as u32) {
            (own, 0) if own + 1 == board.line() => WINNING,
            (own, 0) => worth(own + 1) - worth(own),
            (0, other) => worth(other),
            _ => 0,
        };
        Self {
            board,
            mover,
            options: *options,
            lines: std::array::from_fn(|bit| {
                all_lines.iter().copied().filter(|line| line >> bit & 1 == 1).collect()
            }),
            gains: std::array::from_fn(|own| std::array::from_fn(|other| gain(own, other))),
            all: board.all(),
            marks_at_root: board.all().count_ones() - board.free_cells(),
            win: board.win(options.heuristic),
            fading: (options.scoring == Scoring::Quickest).into(),
            depth: depth.min(board.free_cells()),
            sorted_plies: match options.order {
                Order::Promising => depth - 1,
                Order::Best | Order::Worst => depth,
                _ => 0,
            },
            ranker: Ranker::new(board, mover, depth, options),
            cells,
        }
    }

    pub fn root(&self) -> Position {
        let [mover, moved] = [self.mover, self.mover.other()]
            .map(|side| to_bits(&self.cells, self.board.bits(side)));
        let score = self.board.evaluate_by(self.mover.other(), self.options.heuristic);
        Position { moved, mover, score: score.into() }
    }

    /// The cell that a move marks.
    pub fn cell(&self, bit: u32) -> Cell {
        self.cells[bit as usize]
    }

    /// The board that `position` stands for.
    pub fn board(&self, position: Position) -> Board {
        let to_cells = |bits| places(bits).fold(0, |cells, bit| cells | self.cell(bit).bit());
        self.board.after(self.mover, to_cells(position.moved), to_cells(self.free(position)))
    }

    /// How many moves `position` is from the root.
    pub fn ply(&self, position: Position) -> u32 {
        (position.moved | position.mover).count_ones() - self.marks_at_root
    }

    pub fn free(&self, position: Position) -> u64 {
        self.all ^ position.moved ^ position.mover
    }

    /// What the mover's mark at `bit` adds to its `lines` score: [`WINNING`] or more if it wins.
    #[inline(always)]
    pub fn gain(&self, Position { moved, mover, .. }: Position, bit: u32) -> i32 {
        let count = |marks: u64| marks.count_ones() as usize % 16;
        let mut gain = 0;
        for line in &self.lines[bit as usize % 64] {
            gain += self.gains[count(line & mover)][count(line & moved)];
        }
        gain
    }
}

/// From a [`Board`]'s bits to those of a game whose bits stand for `cells`.
fn to_bits(cells: &[Cell], marks: u64) -> u64 {
    cells.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(marks & cell.bit() != 0))
}

impl Game for Grid {
    type Position = Position;
    type Move = u32;
    type Score = i32;

    fn is_terminal(&self, position: Position) -> bool {
        position.has_won()
    }

    #[inline(always)]
    fn evaluate(&self, position: Position, turn: Turn) -> i32 {
        let score = match position.has_won() {
            true => self.win - self.fading * self.ply(position) as i32,
            false => position.score as i32,
        };
        if turn == Turn::Min { score } else { -score }
    }

    #[inline(always)]
    fn moves(&self, position: Position) -> impl ExactSizeIterator<Item = u32> {
        match self.ply(position) < self.sorted_plies {
            true => Moves::sorted(self, position),
            false => Moves::in_order(self.free(position)),
        }
    }

    #[inline(always)]
    fn play(&self, position: Position, bit: u32) -> Position {
        let moved = position.mover | 1 << bit;
        let completes = |line: &u64| line & !moved == 0;
        let gain = match self.options.heuristic {
            Heuristic::Lines => self.gain(position, bit),
            Heuristic::None if self.lines[bit as usize % 64].iter().any(completes) => WINNING,
            Heuristic::None => 0,
        };
        Position { moved, mover: position.moved, score: i64::from(gain) - position.score }
    }
}
