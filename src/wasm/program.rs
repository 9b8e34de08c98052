//! Judging a student's program. Only `check_answers` is public.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::{Arg, Options, elements, property};
use super::input;
use super::output::{plain, untyped, with_nulls};
use crate::paste::text::{split, words};
use crate::{
    CallReport, Calls, Cell, Choice, Keyword, Mark, Python, Result, Rule, RuleVerdict, Saying,
    Verdict,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The move that a program chose on a board: a cell from 1, or `null` if it gave none. */
export interface Choice {
    board: BoardInput;
    player?: Mark;
    move: number | null;
}
"#;

const MOST_ANSWERS: usize = 200_000;

/// Judges a program's moves, given as objects or as lines of `board move`, and names its mistake.
#[wasm_bindgen]
pub fn check_answers(
    #[wasm_bindgen(unchecked_param_type = "string | readonly Choice[]")] answers: &JsValue,
) -> Result<Ts<Verdict>> {
    let choices = match input::text(answers)? {
        Some(lines) => Choice::read_lines(&lines)?,
        None => {
            let list = elements(answers).filter(|list| list.len() <= MOST_ANSWERS);
            let list = list.ok_or_else(|| {
                Arg("answers", answers)
                    .refuse(&format!("text, or an array of up to {MOST_ANSWERS}"))
            })?;
            list.map(|answer| choice(&answer)).collect::<Result<_>>()?
        }
    };
    with_nulls(crate::check_answers(&choices)?)
}

fn choice(answer: &JsValue) -> Result<Choice> {
    let player = Options::new(answer, &["board", "player", "move"])?.keyword("player")?;
    let cell = property(answer, "move");
    let cell =
        if cell.is_null() { None } else { Some(Cell::new(Arg("move", &cell).whole(1, 9)?)?) };
    Ok(Choice { board: input::board(&property(answer, "board"))?, player, cell })
}

/// The wrong moves among `lines`, without the search for a cause.
#[wasm_bindgen(unchecked_return_type = "WrongMove[]")]
pub fn wrong_moves(lines: &str) -> Result<JsValue> {
    let answers = Choice::read_lines(lines)?;
    let wrong = answers.iter().filter_map(|answer| answer.mistake().transpose());
    Ok(untyped(&wrong.collect::<Result<Vec<_>>>()?))
}

/// Every position to try a program on, the fullest first.
#[wasm_bindgen(unchecked_return_type = "Case[]")]
pub fn cases() -> JsValue {
    untyped(&crate::cases())
}

/// The board, side and remaining fields of each line, which has tabs between them.
fn records(lines: &str) -> impl Iterator<Item = Result<(crate::Board, Mark, &str)>> {
    words(lines, "\n").into_iter().map(|line| {
        let fields = split(line, "\t");
        let field = |at: usize| fields.get(at).copied().unwrap_or_default();
        Ok((field(0).parse()?, Mark::from_word(field(1)).unwrap_or(Mark::X), field(2)))
    })
}

/// Judges what a function said, a line for each board.
#[wasm_bindgen]
pub fn judge_rule(
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &JsValue,
    lines: &str,
) -> Result<Ts<RuleVerdict>> {
    let sayings = records(lines)
        .map(|record| record.map(|(board, player, said)| Saying { board, player, said }));
    plain(Arg("rule", rule).keyword::<Rule>()?.judge(&sayings.collect::<Result<Vec<_>>>()?)?)
}

/// Explains a program's calls: a line for each board, with the boards that it entered.
#[wasm_bindgen]
pub fn explain_calls(lines: &str) -> Result<Ts<CallReport>> {
    let mut all = Vec::new();
    for record in records(lines) {
        let (board, player, entered) = record?;
        let entered =
            words(entered, " ").iter().map(|each| each.parse().unwrap_or_default()).collect();
        all.push(Calls { board, player, entered });
    }
    plain(Calls::explain(&all, Python::Browser)?)
}
