//! Minimax and alpha-beta search for tic-tac-toe and game trees, with exact counts.
//!
//! ```
//! use minimax_lab::{Board, BoardOptions, Tree, TreeOptions};
//!
//! let board: Board = "....X....".parse()?;
//! let best = board.find_best_move(true, &BoardOptions::default())?;
//! assert_eq!((best.cell.number(), best.score, best.stats.nodes), (1, 0, 2316));
//!
//! let tree = Tree::read("[13, 8, 24, -5, 23, 15, -14, -20]", 2)?;
//! let solution = tree.solve(true, &TreeOptions::default())?;
//! assert_eq!((solution.value, solution.stats.leaves), (13.0, 7));
//! # Ok::<(), minimax_lab::Error>(())
//! ```
//!
//! There is one [`search()`], and everything else watches it. It runs on any [`Game`] and reports
//! to an [`Observer`]: [`Stats`] counts, and a [`Trace`] records every step, to be drawn or to
//! mark a student's answers against.

mod board;
mod error;
mod keyword;
pub mod limits;
mod number;
mod paste;
mod search;
mod teach;
mod trace;
mod tree;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use board::{
    BestMove, Board, BoardOptions, BoardSearch, Cell, Fate, Heuristic, LosingMove, Mark, MoveScore,
    Ply, Rating, Reply, Round, Scoring, Weighed,
};
pub use error::{Error, ErrorCode, Place, Result};
pub use keyword::Keyword;
pub use search::{
    Cutoff, Game, Kind, Memory, Observer, Order, Outcome, Plan, Score, Stats, Turn, Window, search,
};
pub use teach::{
    Answer, Branch, CallReport, Calls, Case, Cause, Choice, Convention, CountReport, Counted,
    Departure, Level, Marks, Mistake, MistakeKind, Parting, Python, Rule, RuleVerdict, Saying,
    Verdict, WrongMove, cases, check_answers,
};
pub use trace::{Bound, Drawn, Fold, Path, Picture, State, Step, StepKind, Sum, Term, Trace};
pub use tree::{
    Growth, GrowthPoint, Levels, Names, Note, Probability, Report, Series, Solution, Tree,
    TreeBuilder, TreeOptions, TreeSearch, VisitOrder,
};

/// Runs the Rust examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
#[doc = include_str!("../docs/architecture.md")]
struct Manual;
