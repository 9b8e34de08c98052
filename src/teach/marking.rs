//! Marks a student's answers against a recorded search.

use crate::error::{ErrorCode, Result};
use crate::keyword::keywords;
use crate::limits;
use crate::number::read_ratio;
use crate::paste::text::{is_one_of, to_plain};
use crate::search::{Kind, Window};
use crate::trace::{Bound, Path, Trace, Visit};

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Mistake {
    /// What is wrong.
    pub kind: MistakeKind,
    /// Where.
    pub node: Path,
    /// Whether the field is empty, or holds no number.
    pub is_unanswered: bool,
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
    /// Marks `answers`; any missing are blank. With `windows`, α and β on entry are marked too.
    /// Nothing below a pruned edge is looked at, and crossing out all that is below an edge is as
    /// good as cutting it.
    pub fn mark(&self, answers: &[(Path, Answer)], windows: bool) -> Result<Marks> {
        if !self.fits(&Path::default(), u32::MAX, limits::EXERCISE_NODES as u32) {
            return Err(ErrorCode::TooManyNodes.with(&[&limits::EXERCISE_NODES]));
        }
        let matches: Matcher =
            if self.has_chance() { is_close } else { |typed, right| typed == right };
        let mut marker = Marker { trace: self, matches, answers, windows, marks: Marks::default() };
        marker.mark_node(&Path::default(), self.root(), false);
        Ok(marker.marks)
    }
}

type Matcher = fn(f64, f64) -> bool;

struct Marker<'a> {
    trace: &'a Trace,
    /// Whether a typed number will do for the right one.
    matches: Matcher,
    answers: &'a [(Path, Answer)],
    windows: bool,
    marks: Marks,
}

impl Marker<'_> {
    fn answer(&self, path: &Path) -> Answer {
        let found = self.answers.iter().find(|(node, _)| node == path);
        found.map(|(_, answer)| answer.clone()).unwrap_or_default()
    }

    /// Whether every leaf from `path` down lies below a marked edge.
    fn is_crossed_out(&self, path: &Path) -> bool {
        let mut children = (0..self.trace.count_moves(path)).map(|place| path.child(place));
        self.answer(path).pruned
            || (children.len() > 0 && children.all(|child| self.is_crossed_out(&child)))
    }

    /// Below an edge that was wrongly marked, `written_off`, the work is lost: it scores nothing,
    /// and the one mistake stands for all of it.
    fn mark_node(&mut self, path: &Path, visit: &Visit, written_off: bool) {
        if visit.is_leaf() {
            return;
        }
        let Self { trace, matches, .. } = *self;
        let award = |marks: &mut Marks, node: &Path, step, typed: Option<&str>, mistake| {
            marks.total += 1;
            let is_unanswered = typed.is_some_and(|typed| read(typed).is_none());
            match mistake {
                _ if written_off => {}
                Some(kind) => {
                    marks.mistakes.push(Mistake { kind, node: node.clone(), is_unanswered, step })
                }
                None => marks.score += 1,
            }
        };

        let own = self.answer(path);
        if self.windows && visit.kind != Kind::Chance {
            for (kind, typed, right) in [
                (MistakeKind::Alpha, &own.alpha, visit.window.alpha),
                (MistakeKind::Beta, &own.beta, visit.window.beta),
            ] {
                let is_wrong = !read(typed)
                    .is_some_and(|(sign, number)| sign.is_none() && matches(number, right));
                award(&mut self.marks, path, visit.enter, Some(typed), is_wrong.then_some(kind));
            }
        }
        let mut paths = (0..).map(|place| path.child(place));
        for (child, path) in trace.children(visit).zip(&mut paths) {
            let marked = self.answer(&path).pruned;
            if marked && !written_off {
                award(&mut self.marks, &path, child.enter, None, Some(MistakeKind::ExtraPrune));
            }
            self.mark_node(&path, child, written_off || marked);
        }
        for path in paths.take(visit.skipped as usize) {
            let mistake = (!self.is_crossed_out(&path)).then_some(MistakeKind::MissingPrune);
            award(&mut self.marks, &path, visit.leave - 1, None, mistake);
        }
        let mistake = judge_value(&own.value, visit, matches);
        award(&mut self.marks, path, visit.leave, Some(&own.value), mistake);
    }
}

fn judge_value(typed: &str, visit: &Visit, matches: Matcher) -> Option<MistakeKind> {
    let Visit { value, bound, window: Window { alpha, beta }, .. } = *visit;
    let Some((sign, number)) = read(typed) else { return Some(MistakeKind::Value) };
    if !matches(number, value) {
        let is_edge =
            (matches(number, alpha) && value < alpha) || (matches(number, beta) && value > beta);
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

/// Whether `typed` is `right`, or `right` rounded to two or more places.
fn is_close(typed: f64, right: f64) -> bool {
    let is_rounding = |scale: &f64| {
        let places = typed * scale;
        (places - places.round()).abs() < 1e-6 && (places - right * scale).abs() <= 0.5 + 1e-9
    };
    typed == right
        || [1e2, 1e3, 1e4, 1e5, 1e6].iter().any(is_rounding)
        || (typed - right).abs() < 1e-7
}

/// Reads `13`, `4/3`, `≥ 24`, `<= 2` or `-inf`.
fn read(typed: &str) -> Option<(Option<Bound>, f64)> {
    let text = to_plain(typed);
    let text = text.trim_ascii();
    let (sign, length) = match text.as_bytes() {
        [b'>', b'=', ..] | [b'=', b'>', ..] => (Some(Bound::AtLeast), 2),
        [b'<', b'=', ..] | [b'=', b'<', ..] => (Some(Bound::AtMost), 2),
        bytes => (None, usize::from(bytes.starts_with(b"="))),
    };
    let text = text[length..].trim_ascii();
    let number = match text.strip_prefix('-') {
        Some(word) if is_one_of(word, INFINITY) => f64::NEG_INFINITY,
        _ if is_one_of(text.trim_prefix('+'), INFINITY) => f64::INFINITY,
        _ => read_ratio(text).ok()?,
    };
    Some((sign, number))
}

const INFINITY: &str = "∞ inf infinity oo";
