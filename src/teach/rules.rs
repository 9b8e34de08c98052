//! Judges a program's other functions. Right programs say the same thing in many ways, so what an
//! answer means is learnt from all of them before any is called wrong.

use std::collections::HashSet;

use super::LINES;
use super::flaws::Cause;
use crate::board::{Board, BoardOptions, Mark};
use crate::error::Result;
use crate::keyword::{Keyword, keywords};

keywords! {
    /// What a function is asked about a board.
    pub enum Rule {
        /// Who has won, in any words.
        Winner = "winner",
        /// Whether it is a draw: `true` or `false`.
        Draw = "draw",
        /// Whether the game is over: `true` or `false`.
        Over = "over",
        /// The free cells' numbers, in order, with commas between them.
        Moves = "moves",
        /// The board after the side to move takes the first free cell.
        Result = "result",
        /// The sign of a finished board's score.
        Utility = "utility",
        /// The sign of an unfinished board's value.
        Value = "value",
    }
}

/// A board to try a program on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Case {
    /// The position.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// Who moved first in its game.
    pub starter: Mark,
    /// Who moves next, or would if the game were not over.
    pub player: Mark,
    /// Whether the game is over.
    pub is_over: bool,
    /// Whether some move is wrong, and some other for the other side, so that an answer says much.
    pub is_telling: bool,
}

/// Every position of every game, whoever starts, the fullest first.
pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for &starter in Mark::ALL {
        let (mut row, mut player) = (vec![Board::default()], starter);
        while !row.is_empty() {
            let mut seen = HashSet::new();
            let children = row.iter().flat_map(|board| {
                board.get_available_moves().into_iter().map(|cell| board.with(cell, player))
            });
            let next = children.filter(|&child| seen.insert(child)).collect();
            let case = |&board: &Board| Case {
                board,
                starter,
                player,
                is_over: board.is_game_over(),
                is_telling: is_telling(board, player),
            };
            cases.extend(row.iter().map(case));
            (row, player) = (next, player.other());
        }
    }
    (0..=9)
        .flat_map(|free| cases.iter().copied().filter(move |case| case.board.free_cells() == free))
        .collect()
}

fn is_telling(board: Board, player: Mark) -> bool {
    let best = |player| {
        let scores =
            board.score_moves(&BoardOptions { player: Some(player), ..Default::default() });
        scores.unwrap_or_default().iter().map(|each| each.best).collect::<Vec<_>>()
    };
    board.free_cells() <= 4 && best(player).contains(&false) && best(player) != best(player.other())
}

/// One answer of a function.
#[derive(Clone, Copy, Debug)]
pub struct Saying<'a> {
    /// The board that it was given.
    pub board: Board,
    /// Who was to move.
    pub player: Mark,
    /// What it said, written as its [`Rule`] describes.
    pub said: &'a str,
}

/// How right one function is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct RuleVerdict {
    /// Whether its answers made enough sense to be judged. If not, none is wrong.
    pub is_understood: bool,
    /// How many of them are wrong.
    pub wrong: usize,
    /// Which is the first wrong one, and what the truth is there.
    pub first: Option<(usize, String)>,
    /// For rows, columns and then diagonals: whether no win on that line alone was seen.
    pub missed_lines: Vec<bool>,
    /// The mistake that the answers point to, which may yet do no harm.
    pub cause: Option<Cause>,
}

impl Rule {
    /// The right answer; `None` where right programs differ.
    fn truth(
        self,
        &Saying { board, player, .. }: &Saying,
        for_mover: bool,
    ) -> Result<Option<String>> {
        let (winner, free) = (board.check_winner(), board.get_available_moves());
        let side = |mark: Option<Mark>| mark.map_or("none", Mark::word).to_owned();
        Ok(Some(match self {
            Self::Winner | Self::Utility => side(winner),
            // Many programs ask this only once they know that nobody has won.
            Self::Draw if winner.is_some() && board.free_cells() == 0 => return Ok(None),
            Self::Draw => board.is_draw().to_string(),
            Self::Over => board.is_game_over().to_string(),
            Self::Moves => {
                free.iter().map(|cell| cell.number().to_string()).collect::<Vec<_>>().join(",")
            }
            Self::Result => {
                free.first().map_or(board, |&cell| board.with(cell, player)).to_string()
            }
            Self::Value => {
                let score = board.minimax_alpha_beta(
                    u32::MAX,
                    f64::NEG_INFINITY,
                    f64::INFINITY,
                    true,
                    player,
                    &Default::default(),
                )?;
                let mover = if for_mover { Mark::X } else { player };
                side((score != 0).then(|| if score > 0 { mover } else { mover.other() }))
            }
        }))
    }

    /// Judges all that one function said.
    pub fn judge(self, sayings: &[Saying]) -> Result<RuleVerdict> {
        let fixed = self.judge_as(sayings, false)?;
        if self != Self::Value || (fixed.is_understood && fixed.wrong == 0) {
            return Ok(fixed);
        }
        // Negamax scores for whoever moves.
        let relative = self.judge_as(sayings, true)?;
        Ok(if relative.is_understood && relative.wrong == 0 { relative } else { fixed })
    }

    fn judge_as(self, sayings: &[Saying], for_mover: bool) -> Result<RuleVerdict> {
        let truths =
            sayings.iter().map(|each| self.truth(each, for_mover)).collect::<Result<Vec<_>>>()?;
        let is_learnt = matches!(self, Self::Winner | Self::Utility | Self::Value);
        let commonest = |truth: &str, except: Option<&str>| {
            let is_counted = |&(each, its): &(&Saying, &Option<String>)| {
                its.as_deref() == Some(truth) && Some(each.said) != except
            };
            commonest(
                &mut sayings.iter().zip(&truths).filter(is_counted).map(|(each, _)| each.said),
            )
        };
        let nobody = commonest("none", None);
        let words =
            [("none", nobody), ("X", commonest("X", nobody)), ("O", commonest("O", nobody))];
        let is_wrong = |at: usize| match &truths[at] {
            // A word that was not learnt, such as one for a draw, may be right.
            Some(truth) if is_learnt => {
                let mut meanings = words.iter().filter(|(_, word)| *word == Some(sayings[at].said));
                meanings.clone().next().is_some() && !meanings.any(|(meaning, _)| meaning == truth)
            }
            truth => truth.as_ref().is_some_and(|truth| truth != sayings[at].said),
        };
        let wrong: Vec<_> = (0..sayings.len()).filter(|&at| is_wrong(at)).collect();
        let is_one_sign = self == Self::Utility && words[1].1.is_some() && words[1].1 == words[2].1;
        let is_varied = sayings.iter().any(|each| each.said != sayings[0].said);
        let knows_words = !is_learnt || words.iter().all(|(_, word)| word.is_some());
        if !is_varied || !knows_words || is_one_sign || 2 * wrong.len() > sayings.len() {
            return Ok(RuleVerdict {
                cause: is_one_sign.then_some(Cause::OneSign),
                ..Default::default()
            });
        }

        let is_missed = |&line: &u16| {
            Mark::ALL.iter().any(|&side| {
                let has = |board: Board, line: u16| line & !(board.bits(side) as u16) == 0;
                let is_only = |board: Board| {
                    board.free_cells() > 0
                        && LINES.iter().all(|&each| has(board, each) == (each == line))
                };
                let mut wins =
                    (0..sayings.len()).filter(|&at| is_only(sayings[at].board)).peekable();
                self != Self::Draw && wins.peek().is_some() && wins.all(is_wrong)
            })
        };
        let missed_lines: Vec<_> = LINES.iter().map(is_missed).collect();
        let is_last_win = |at: &usize| {
            sayings[*at].board.free_cells() == 0 && sayings[*at].board.check_winner().is_some()
        };
        let calls_wins_draws = self == Self::Draw
            && (0..sayings.len()).filter(is_last_win).any(|at| sayings[at].said == "true");
        let cause = match () {
            () if missed_lines.contains(&true) => Some(Cause::MissingLine),
            () if calls_wins_draws || (!wrong.is_empty() && wrong.iter().all(is_last_win)) => {
                Some(Cause::DrawBeforeWin)
            }
            () => None,
        };
        let first = wrong.first().map(|&at| (at, truths[at].clone().unwrap_or_default()));
        Ok(RuleVerdict { is_understood: true, wrong: wrong.len(), first, missed_lines, cause })
    }
}

/// The word that is most often among the first few different `words`.
fn commonest<'a>(words: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut counts: Vec<(&str, u32)> = Vec::new();
    for word in words {
        match counts.iter().position(|(each, _)| *each == word) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() < 32 => counts.push((word, 1)),
            None => {}
        }
    }
    counts.iter().max_by_key(|(_, count)| *count).map(|&(word, _)| word)
}
