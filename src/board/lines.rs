//! The lines of a board: which sets of cells win, and what an unfinished one is worth.

use super::{Board, Mark};

/// The four ways that a line can run: the step to its next cell, and the cells it can start at.
const fn directions(size: u32, line: u32) -> [(u32, u64); 4] {
    let (mut left, mut row) = (0, 0);
    while row < size {
        left |= ((1 << (size - line + 1)) - 1) << (row * size);
        row += 1;
    }
    [(1, left), (size, u64::MAX), (size + 1, left), (size - 1, left << (line - 1))]
}

/// The cells at which a run of `line` of these `marks` starts, going by `step`.
const fn runs(marks: u64, line: u32, step: u32) -> u64 {
    let (mut run, mut length) = (marks, 1);
    while length < line {
        run &= marks >> (length * step);
        length += 1;
    }
    run
}

/// Whether one side's `marks` hold a line. It is `const`, so the 3×3 game's table is made of it.
pub const fn has_line(marks: u64, size: u32, line: u32) -> bool {
    let (directions, mut at) = (directions(size, line), 0);
    while at < 4 && runs(marks, line, directions[at].0) & directions[at].1 == 0 {
        at += 1;
    }
    at < 4
}

/// Each set bit's place, from the lowest.
pub fn places(mut bits: u64) -> impl ExactSizeIterator<Item = u32> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros();
        bits &= bits - 1;
        place
    })
}

/// What a line with so many `marks` of one side, and none of the other, is worth to that side.
pub fn worth(marks: u32) -> i32 {
    3_i32.pow(marks) / 3
}

impl Board {
    /// Every possible line, as a set of cells: along rows, down columns, then the two diagonals.
    pub(crate) fn lines(self) -> Vec<u64> {
        let mut lines = Vec::new();
        for (step, starts) in directions(self.size(), self.line()) {
            let first = (0..self.line()).fold(0, |cells, at| cells | 1_u64 << (at * step));
            lines.extend(
                places(runs(self.all(), self.line(), step) & starts).map(|start| first << start),
            );
        }
        lines
    }

    /// How many lines hold one mark of `side` and none of the other's; how many two; and so on.
    pub fn open_lines(self, side: Mark) -> Vec<u32> {
        let mut counts = vec![0; self.line() as usize + 1];
        for line in self.lines().into_iter().filter(|line| line & self.bits(side.other()) == 0) {
            counts[(line & self.bits(side)).count_ones() as usize] += 1;
        }
        counts.split_off(1)
    }

    /// The `lines` heuristic: what `side`'s open lines are worth, less the other's.
    pub fn lines_score(self, side: Mark) -> i32 {
        let total = |side| {
            (1..)
                .zip(self.open_lines(side))
                .map(|(marks, count)| worth(marks) * count as i32)
                .sum::<i32>()
        };
        total(side) - total(side.other())
    }
}
