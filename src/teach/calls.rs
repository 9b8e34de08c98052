//! What a program's recursive calls say about its search.

use super::conventions::{Census, Convention, Counted};
use super::python_set::Python;
use crate::board::{Board, BoardOptions, Mark};
use crate::error::Result;
use crate::trace::Trace;

/// The calls that a program made to choose one move.
#[derive(Clone, Debug)]
pub struct Calls {
    /// The position.
    pub board: Board,
    /// Who was to move.
    pub player: Mark,
    /// The board at each call, in order.
    pub entered: Vec<Board>,
}

/// How a program searches, as its calls on several boards show.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct CallReport {
    /// Whether it makes fewer calls than minimax on some board.
    pub prunes: bool,
    /// The simplest convention that gives its count on every board.
    pub convention: Option<Convention>,
    /// The first board on which its calls leave our search, and our step where they do.
    pub parting: Option<Parting>,
}

/// Where a program's calls first differ from ours.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Parting {
    /// Which of the boards it is, from 0.
    pub index: usize,
    /// The step at which we cut off, or enter another node than it does.
    pub step: u32,
}

impl Calls {
    /// Compares a program's calls with our search's. `python` decides the order of a set.
    pub fn explain(all: &[Self], python: Python) -> Result<CallReport> {
        let options =
            |calls: &Self| BoardOptions { player: Some(calls.player), ..Default::default() };
        let (mut censuses, mut prunes) = (Vec::new(), false);
        for calls in all {
            censuses.push((
                Census::take(calls.board, &options(calls), python)?,
                calls.entered.len() as u64,
            ));
            prunes |= calls.entered.len() as u64 + 1
                < calls.board.find_best_move(false, &options(calls))?.stats.nodes;
        }
        let counts: Vec<_> = censuses.iter().map(|(census, count)| (census, *count)).collect();
        let convention = Census::common(&counts, &[Counted::Nodes]).into_iter().next();
        let mut parting = None;
        for (index, calls) in all.iter().enumerate().rev() {
            let trace = Trace::of_board(calls.board, prunes, &options(calls))?;
            parting = calls.parting_step(&trace).map(|step| Parting { index, step }).or(parting);
        }
        Ok(CallReport { prunes, convention, parting })
    }

    fn parting_step(&self, ours: &Trace) -> Option<u32> {
        let mut theirs = self.entered.iter().filter(|&&board| board != self.board);
        let nodes = ours.picture(u32::MAX, u32::MAX, None).nodes;
        let mut visited = nodes.iter().skip(1).filter(|node| node.visited.is_some());
        let parted = visited.find(|node| theirs.next().map(Board::to_string) != node.board);
        match parted {
            // That is the cut-off, if we have just made one, and not the return after it.
            Some(node) => Some(
                (0..node.step)
                    .rev()
                    .take(3)
                    .find(|&step| ours.step(step).skipped > 0)
                    .unwrap_or(node.step),
            ),
            None => theirs.next().map(|_| ours.last_step()),
        }
    }
}
