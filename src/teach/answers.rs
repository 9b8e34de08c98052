//! Judges the moves that a program chose.

use super::flaws::{self, Cause};
use crate::board::{Board, BoardOptions, Cell, Mark, MoveScore, Scoring};
use crate::error::{ErrorCode, Result};
use crate::keyword::Keyword;
use crate::limits;
use crate::paste::text::{is_one_of, split, to_plain, words};

/// The move that a program chose on one 3×3 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// An unfinished board.
    pub board: Board,
    /// Who was to move; `None` means the side with fewer marks, X if level.
    pub player: Option<Mark>,
    /// `None` if it gave no move.
    pub cell: Option<Cell>,
}

/// A move that does not keep the position's value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct WrongMove {
    /// The position.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// Who was to move.
    pub player: Mark,
    /// What the program chose.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"), tsify(type = "Cell | null"))]
    pub cell: Option<Cell>,
    /// Every right move.
    pub best: Vec<Cell>,
}

/// How right a program's moves are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Verdict {
    /// How many answers there are.
    pub tried: usize,
    /// How many of them are wrong.
    pub wrong: usize,
    /// The wrong one with the fewest free cells.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "WrongMove | null"))]
    pub first: Option<WrongMove>,
    /// The mistakes that the answers support, likeliest first.
    pub causes: Vec<Cause>,
    /// How many right answers win later than they could.
    pub slow_wins: usize,
}

/// An answer, with the truth about its board.
pub(super) struct Judged {
    pub board: Board,
    pub player: Mark,
    /// `None` if it gave no move, or a taken cell.
    pub cell: Option<Cell>,
    pub best: Vec<Cell>,
    /// 1, 0 or −1, for the side to move.
    pub outcome: i32,
    is_slow: bool,
}

impl Judged {
    fn new(&Choice { board, player, cell }: &Choice) -> Result<Self> {
        let player = board.three_by_three()?.mover(player)?;
        let scores = board.score_moves(&BoardOptions {
            player: Some(player),
            scoring: Scoring::Quickest,
            ..Default::default()
        })?;
        let outcome = scores.iter().map(|each| each.score.signum()).max().unwrap_or(0);
        let best = scores
            .iter()
            .filter(|each| each.score.signum() == outcome)
            .map(|each| each.cell)
            .collect();
        let chosen = scores.iter().find(|each| Some(each.cell) == cell);
        let is_slow = chosen.is_some_and(|&MoveScore { score, best, .. }| score > 0 && !best);
        Ok(Self { board, player, cell: chosen.map(|each| each.cell), best, outcome, is_slow })
    }

    pub fn is_right(&self) -> bool {
        self.cell.is_some_and(|cell| self.best.contains(&cell))
    }

    fn wrong_move(&self, &Choice { cell, .. }: &Choice) -> WrongMove {
        WrongMove { board: self.board, player: self.player, cell, best: self.best.clone() }
    }
}

/// Judges a program by its moves. A move is right if it keeps the position's value, so any tied
/// move is, and so is a slow win.
///
/// ```
/// use minimax_lab::{Choice, check_answers};
///
/// let verdict = check_answers(&Choice::read_lines("XX..O.... 3\nX...O...X 3")?)?;
/// assert_eq!((verdict.tried, verdict.wrong), (2, 1));
/// # Ok::<(), minimax_lab::Error>(())
/// ```
pub fn check_answers(answers: &[Choice]) -> Result<Verdict> {
    let judged = answers.iter().map(Judged::new).collect::<Result<Vec<_>>>()?;
    let wrong = || judged.iter().zip(answers).filter(|(judged, _)| !judged.is_right());
    let first = wrong().min_by_key(|(judged, _)| judged.board.free_cells());
    Ok(Verdict {
        tried: answers.len(),
        wrong: wrong().count(),
        first: first.map(|(judged, answer)| judged.wrong_move(answer)),
        causes: flaws::diagnose(&judged),
        slow_wins: judged.iter().filter(|each| each.is_slow).count(),
    })
}

impl Choice {
    /// What is wrong with the move, unless it keeps the position's value.
    pub fn mistake(&self) -> Result<Option<WrongMove>> {
        let judged = Judged::new(self)?;
        Ok((!judged.is_right()).then(|| judged.wrong_move(self)))
    }

    /// Reads a line for each answer: the board, perhaps `X` or `O`, and then a cell from 1, a row
    /// and column from 0, or `none`. Lines that do not start with a board are passed over.
    pub fn read_lines(text: &str) -> Result<Vec<Self>> {
        if text.len() > limits::TEXT_BYTES {
            return Err(ErrorCode::TextTooLong.with(&[&limits::TEXT_BYTES]));
        }
        let mut answers = Vec::new();
        for (line, number) in split(text, "\n").into_iter().zip(1..) {
            let answer = Self::read(&to_plain(line)).map_err(|error| error.on_line(number))?;
            answers.extend(answer);
        }
        if answers.is_empty() { Err(ErrorCode::NoAnswers.with(&[])) } else { Ok(answers) }
    }

    fn read(line: &str) -> Result<Option<Self>> {
        let is_board = |word: &str| {
            word.len() >= 7
                && word.bytes().all(|byte| b"XOxo._-/0123456789".contains(&byte))
                && !word.bytes().all(|byte| byte == b'-')
        };
        let parts = words(line, " \t\r,;:=>()[]\"'");
        let Some((board, mut rest)) = parts.split_first().filter(|(board, _)| {
            is_board(board) || (board.len() == 9 && parts.len() > 1 && board.starts_with("---"))
        }) else {
            return Ok(None);
        };
        let player = rest.first().and_then(|word| Mark::from_word(word));
        rest = &rest[usize::from(player.is_some())..];
        let cell = match rest {
            [word] | [word, _] if is_one_of(word, "none null nil undefined - -1") => None,
            [] => None,
            _ => Some(rest.join(" ").parse()?),
        };
        let board: Board = board.parse()?;
        board.mover(player)?;
        Ok(Some(Self { board, player, cell }))
    }
}
