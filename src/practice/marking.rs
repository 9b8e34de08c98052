//! Marks a student's answers against a recorded search.

use crate::error::{ErrorCode, Result};
use crate::game::Window;
use crate::keyword::keywords;
use crate::limits;
use crate::text::{Text, is_one_of, read_number};
use crate::trace::{Bound, Spot, Trace, Visit};

/// What a student wrote at one node, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Answer {
    /// Whether the edge down to this node is marked as pruned.
    pub pruned: bool,
    /// The number it returns, perhaps after ≥ or ≤.
    pub value: String,
    /// α on entry.
    pub alpha: String,
    /// β on entry.
    pub beta: String,
}

keywords! {
    /// How an answer differs from the search.
    pub enum MistakeKind {
        /// The value is missing or wrong.
        Value = "value",
        /// The value is the window's edge, which a fail-hard search would return.
        FailHard = "fail_hard",
        /// The number is right, and the ≥ or ≤ before it is not.
        Sign = "sign",
        /// α on entry is missing or wrong.
        Alpha = "alpha",
        /// β on entry is missing or wrong.
        Beta = "beta",
        /// The search skips this node, and its edge is not marked.
        MissingPrune = "missing_prune",
        /// The search visits this node, and its edge is marked.
        ExtraPrune = "extra_prune",
    }
}

/// One wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Mistake {
    /// What is wrong.
    pub kind: MistakeKind,
    /// The [`id`](crate::Drawn::id) of the node.
    pub node: u32,
    /// The step that shows the right answer.
    pub step: u32,
}

/// A marked exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Marks {
    /// Right answers.
    pub score: u32,
    /// Values and bounds asked for, true prunes, and prunes wrongly marked.
    pub total: u32,
    /// In search order.
    pub mistakes: Vec<Mistake>,
}

impl Trace {
    /// Marks `answers`, listed by node [`id`](crate::Drawn::id); any missing are blank. With
    /// `windows`, α and β on entry are marked too. Nothing below a pruned edge is looked at.
    pub fn mark(&self, answers: &[Answer], windows: bool) -> Result<Marks> {
        if self.size(self.root()) as usize > limits::EXERCISE_NODES {
            return Err(ErrorCode::TooManyNodes.with(&[&limits::EXERCISE_NODES]));
        }
        let mut marker = Marker { trace: self, answers, windows, marks: Marks::default() };
        marker.mark_node(self.root(), false);
        Ok(marker.marks)
    }
}

struct Marker<'a> {
    trace: &'a Trace,
    answers: &'a [Answer],
    windows: bool,
    marks: Marks,
}

impl Marker<'_> {
    /// Below an edge that was wrongly marked, `written_off`, the work is lost: it scores nothing,
    /// and the one mistake stands for all of it.
    fn mark_node(&mut self, spot: Spot, written_off: bool) {
        let trace = self.trace;
        let Some(visit) = trace.visit(spot).filter(|_| trace.leaf(spot).is_none()) else { return };
        let blank = Answer::default();
        let answer = |spot: Spot| self.answers.get(spot.id as usize).unwrap_or(&blank);
        let award = |marks: &mut Marks, spot: Spot, step: u32, mistake: Option<MistakeKind>| {
            marks.total += 1;
            match mistake {
                _ if written_off => {}
                Some(kind) => marks.mistakes.push(Mistake { kind, node: spot.id, step }),
                None => marks.score += 1,
            }
        };

        if self.windows {
            let Window { alpha, beta } = visit.window;
            let wrong = |typed, right| read(typed) != Some((None, right));
            let Answer { alpha: typed_alpha, beta: typed_beta, .. } = answer(spot);
            award(
                &mut self.marks,
                spot,
                visit.enter,
                wrong(typed_alpha, alpha).then_some(MistakeKind::Alpha),
            );
            award(
                &mut self.marks,
                spot,
                visit.enter,
                wrong(typed_beta, beta).then_some(MistakeKind::Beta),
            );
        }
        for child in trace.children(spot) {
            let marked = answer(child).pruned;
            match trace.visit(child) {
                Some(entered) if marked && !written_off => {
                    award(&mut self.marks, child, entered.enter, Some(MistakeKind::ExtraPrune));
                }
                Some(_) => {}
                None => {
                    award(
                        &mut self.marks,
                        child,
                        visit.leave - 1,
                        (!marked).then_some(MistakeKind::MissingPrune),
                    );
                }
            }
            self.mark_node(child, written_off || marked);
        }
        award(&mut self.marks, spot, visit.leave, judge_value(&answer(spot).value, visit));
    }
}

fn judge_value(typed: &str, visit: &Visit) -> Option<MistakeKind> {
    let Visit { value, bound, window: Window { alpha, beta }, .. } = *visit;
    let Some((sign, number)) = read(typed) else { return Some(MistakeKind::Value) };
    if number != value {
        let is_edge = (number == alpha && value < alpha) || (number == beta && value > beta);
        return Some(if is_edge { MistakeKind::FailHard } else { MistakeKind::Value });
    }
    // A value outside the window may be written as a bound even where it proves to be exact.
    let is_right = match sign {
        Some(Bound::AtLeast) => value >= beta && bound != Bound::AtMost,
        Some(Bound::AtMost) => value <= alpha && bound != Bound::AtLeast,
        _ => true,
    };
    (!is_right).then_some(MistakeKind::Sign)
}

/// Reads `13`, `≥ 24`, `<= 2` or `-inf`.
fn read(typed: &str) -> Option<(Option<Bound>, f64)> {
    let text = Text::new(typed).ok()?;
    let (sign, text) = match text.bytes().trim_ascii() {
        [b'>', b'=', rest @ ..] | [b'=', b'>', rest @ ..] => (Some(Bound::AtLeast), rest),
        [b'<', b'=', rest @ ..] | [b'=', b'<', rest @ ..] => (Some(Bound::AtMost), rest),
        [b'=', rest @ ..] | rest => (None, rest),
    };
    let number = match text.trim_ascii() {
        [b'-', word @ ..] if is_one_of(word, INFINITY) => f64::NEG_INFINITY,
        [b'+', word @ ..] | word if is_one_of(word, INFINITY) => f64::INFINITY,
        text => read_number(text).ok()?,
    };
    Some((sign, number))
}

const INFINITY: &str = "∞ inf infinity oo";
