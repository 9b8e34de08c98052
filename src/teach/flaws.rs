//! Names a program's mistake by making it too: our search, run on a game with the same flaw.

use super::answers::Judged;
use super::flawed::{Flawed, Position, SOUND, TAKING_TURNS};
use crate::board::{Board, BoardOptions, Cell, Mark, Scoring};
use crate::keyword::{Keyword, keywords};
use crate::search::{Cutoff, Game, Order, Plan, Turn, search};

keywords! {
    /// A mistake that students' programs often have.
    pub enum Cause {
        /// It does not see one or more of the eight lines.
        MissingLine = "missing_line",
        /// It tests for a full board first, so a win on the ninth move is a draw.
        DrawBeforeWin = "draw_before_win",
        /// Its best score starts too high, so it has no move when every move loses.
        NoMoveWhenLost = "no_move_when_lost",
        /// It shares α across the root's moves and accepts `>=`, so takes a bound for a tie.
        BoundAsTie = "bound_as_tie",
        /// It lets the same side move again below the root.
        WrongTurn = "wrong_turn",
        /// It scores a win the same whoever won.
        OneSign = "one_sign",
        /// It leaves marks on the board that it was only trying.
        BoardChanged = "board_changed",
        /// It loops or recurses without end on a nearly full board.
        NeverReturns = "never_returns",
    }
}

/// A flaw is named if the answers are this many times likelier with it than with random slips or a
/// short look-ahead, as a natural logarithm; and if it is not that much less likely than another.
const CONVINCING: f64 = 7.0;

/// The causes that account for every answer, likeliest first.
pub(super) fn diagnose(answers: &[Judged]) -> Vec<Cause> {
    let (mut ordered, right): (Vec<_>, Vec<_>) = answers.iter().partition(|each| !each.is_right());
    if ordered.is_empty() {
        return Vec::new();
    }
    let slips = ordered.len() as f64 / answers.len() as f64;
    ordered.extend(right); // a wrong answer is the quickest to rule a flaw out
    let by_chance: f64 = ordered
        .iter()
        .map(|each| {
            match each.is_right() {
                true => (1.0 - slips) / each.best.len() as f64,
                false => slips / f64::from(each.board.free_cells() + 1 - each.best.len() as u32),
            }
            .ln()
        })
        .sum();

    let likelihood = |flaw: Flaw| {
        let fit = |answer: &&Judged| {
            let choices = flaw.choices(answer);
            // Many programs open from a book.
            let fits = choices.contains(&answer.cell)
                || (answer.is_right() && answer.board.free_cells() > 7);
            fits.then(|| -(choices.len() as f64).ln())
        };
        ordered.iter().map(fit).sum::<Option<f64>>().unwrap_or(f64::NEG_INFINITY)
    };
    let mut likelihoods = vec![f64::NEG_INFINITY; Cause::ALL.len()];
    for (cause, flaw) in flaws() {
        likelihoods[cause as usize] = likelihood(flaw).max(likelihoods[cause as usize]);
    }
    let short_sighted = (1..8).map(|depth| likelihood(Flaw::Rules(Flawed { depth, ..SOUND })));
    let blind = likelihood(Flaw::Rules(Flawed { scores: [0, 0], depth: 1, ..SOUND }));
    let mut least = short_sighted.fold(by_chance.max(blind), f64::max) + CONVINCING;
    let mut causes = Vec::new();
    while let Some(cause) = (0..likelihoods.len())
        .filter(|&at| likelihoods[at] >= least)
        .reduce(|best, at| if likelihoods[at] > likelihoods[best] { at } else { best })
    {
        least =
            least.max(std::mem::replace(&mut likelihoods[cause], f64::NEG_INFINITY) - CONVINCING);
        causes.push(Cause::ALL[cause]);
    }
    causes
}

#[derive(Clone, Copy)]
enum Flaw {
    Rules(Flawed),
    /// The best score starts at this outcome, which a move must beat.
    HighStart(i32),
    SharedAlpha {
        order: Order,
        scoring: Scoring,
    },
}

/// Each cause, in each form that it is known to take.
fn flaws() -> Vec<(Cause, Flaw)> {
    let rules = |cause, game| (cause, Flaw::Rules(game));
    let mut flaws = vec![
        rules(Cause::DrawBeforeWin, Flawed { is_draw_first: true, ..SOUND }),
        rules(Cause::OneSign, Flawed { scores: [1, 1], ..SOUND }),
        rules(Cause::OneSign, Flawed { scores: [-1, -1], ..SOUND }),
        (Cause::NoMoveWhenLost, Flaw::HighStart(-1)),
        (Cause::NoMoveWhenLost, Flaw::HighStart(0)),
    ];
    flaws.extend(
        (1..u8::MAX)
            .filter(|lines| lines.count_ones() > 2)
            .map(|lines| rules(Cause::MissingLine, Flawed { lines, ..SOUND })),
    );
    // The root's side moves twice and then they take turns; or one side moves for ever.
    let (twice, for_ever, never_again) = (!TAKING_TURNS | 1, u16::MAX, 1);
    for turns in [twice, for_ever, never_again] {
        for (marks, kinds) in [(turns, turns), (turns, TAKING_TURNS), (TAKING_TURNS, turns)] {
            flaws.push(rules(Cause::WrongTurn, Flawed { marks, kinds, ..SOUND }));
        }
    }
    for (cause, flaw) in flaws.clone() {
        if let Flaw::Rules(game) = flaw {
            flaws.push(rules(cause, Flawed { is_quick: true, ..game }));
        }
    }
    for order in [Order::Natural, Order::Reverse, Order::Centre] {
        for &scoring in Scoring::ALL {
            flaws.push((Cause::BoundAsTie, Flaw::SharedAlpha { order, scoring }));
        }
    }
    flaws
}

impl Flaw {
    /// The moves that a program with this flaw could choose, however it breaks ties.
    fn choices(self, answer: &Judged) -> Vec<Option<Cell>> {
        let &Judged { board, player, outcome, .. } = answer;
        let mut free = board.get_available_moves();
        match self {
            Self::HighStart(start) if outcome <= start => vec![None],
            Self::HighStart(_) => answer.best.iter().copied().map(Some).collect(),
            Self::Rules(game) => {
                let root = Position::root(board, player);
                let plan = Plan::new(Turn::Min, Some(Cutoff::Equal));
                let value =
                    |cell: &Cell| search(&game, game.play(root, cell.number() - 1), plan, ()).value;
                let values: Vec<_> = free.iter().map(value).collect();
                let best = values.iter().max();
                free.iter()
                    .zip(&values)
                    .filter(|&(_, value)| Some(value) == best)
                    .map(|(&cell, _)| Some(cell))
                    .collect()
            }
            Self::SharedAlpha { order, scoring } => {
                match order {
                    Order::Reverse => free.reverse(),
                    Order::Centre => {
                        free = [5, 1, 3, 7, 9, 2, 4, 6, 8]
                            .iter()
                            .filter_map(|&number| {
                                free.iter().copied().find(|cell| cell.number() == number)
                            })
                            .collect()
                    }
                    _ => {}
                }
                vec![last_seeming_best(
                    board,
                    player,
                    &free,
                    &BoardOptions { order, scoring, ..Default::default() },
                )]
            }
        }
    }
}

fn last_seeming_best(
    board: Board,
    player: Mark,
    free: &[Cell],
    options: &BoardOptions,
) -> Option<Cell> {
    let (mut alpha, mut chosen) = (f64::NEG_INFINITY, None);
    for &cell in free {
        let value = board
            .with(cell, player)
            .minimax_alpha_beta(u32::MAX, alpha, f64::INFINITY, false, player, options)
            .ok()?;
        if f64::from(value) >= alpha {
            (alpha, chosen) = (value.into(), Some(cell));
        }
    }
    chosen
}
