//! The words around a tree: titles, declarations and comments. Those that could matter are obeyed
//! if their meaning is plain, and are otherwise put to the user.

use crate::error::{ErrorCode, Result};
use crate::paste::doubt::Doubts;
use crate::paste::text::{Text, is_letter, is_one_of, mentions};
use crate::search::Kind;

/// Words that can stand with MAX or MIN in a remark that names the root's kind.
const FILLER: &str = "a an and as at begins begin first game goes here is leaves level move moves \
    node plays player root s start starts starting the this to top tree turn values with \
    exercise question problem example const let var int";
/// With one of these, a row of kinds is the order of the levels.
const LEVELS: &str = "levels layers order plies";
/// They name a way of searching, and no one kind.
const METHODS: &str = "expectimax expectiminimax expectiminmax negamax maximin stochastic";

/// The kind that `word` names, all by itself.
pub fn role(word: &str) -> Option<Kind> {
    could_matter(word).then_some(())?;
    let word = word.strip_suffix("Node").or(word.strip_suffix("_node")).unwrap_or(word);
    let roles = [
        (Kind::Max, "max maximum maximizer maximiser maximizing maximising maximize maximise"),
        (Kind::Min, "min minimum minimizer minimiser minimizing minimising minimize minimise"),
        (Kind::Chance, "chance exp expect expected expectation avg average mean"),
    ];
    roles.into_iter().find(|(_, words)| is_one_of(word, words)).map(|(kind, _)| kind)
}

/// A quick test that every word in this file's lists of kinds, methods and shapes passes.
fn could_matter(text: &str) -> bool {
    text.as_bytes().array_windows().any(|three| {
        matches!(
            &three.map(|letter| letter.to_ascii_lowercase()),
            b"max"
                | b"min"
                | b"cha"
                | b"exp"
                | b"avg"
                | b"ave"
                | b"mea"
                | b"ter"
                | b"bra"
                | b"dep"
                | b"hei"
        )
    })
}

/// The first word of `text` that names a kind or a method.
pub fn find_role(text: &str) -> Option<&str> {
    could_matter(text).then_some(())?;
    parts(text).into_iter().find(|word| role(word).is_some() || is_one_of(word, METHODS))
}

/// The words and numbers of `text`. `isMax` and `is_max` are two each, but `MiniMax` is one.
fn parts(text: &str) -> Vec<&str> {
    let class = |byte: u8| (is_letter(byte), byte.is_ascii(), byte.is_ascii_digit());
    let mut parts = Vec::new();
    let mut start = 0;
    let is_joined = |a: &u8, b: &u8| {
        class(*a) == class(*b) && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    for run in text.as_bytes().chunk_by(is_joined) {
        let (from, to) = (start, start + run.len());
        start = to;
        let around = text.get(from.saturating_sub(4)..to).unwrap_or_default();
        if is_one_of(around, "minimax min-max min/max min_max max-min")
            || around.ends_with("MinMax")
        {
            parts.pop();
        } else if is_letter(run[0]) || run[0].is_ascii_digit() {
            parts.push(&text[from..to]);
        }
    }
    parts
}

#[derive(Default)]
pub struct Remarks<'a> {
    /// The root's kind, or those of the levels.
    kinds: Vec<Kind>,
    /// A word that could matter, and could not be obeyed.
    unclear: Option<&'a str>,
    /// What is said of a flat list's shape.
    pub branching: Option<u32>,
    pub height: Option<u32>,
}

impl<'a> Remarks<'a> {
    /// Takes in one line's worth of words.
    pub fn hear(&mut self, texts: Vec<&'a str>) {
        if !texts.iter().any(|text| could_matter(text)) {
            return;
        }
        let words: Vec<_> = texts.into_iter().flat_map(parts).collect();
        let number_after = |names: &str| {
            let at = words.iter().position(|word| is_one_of(word, names))?;
            words[at..].iter().take(4).find_map(|word| word.parse().ok())
        };
        let is_said = |list: &str| words.iter().any(|word| is_one_of(word, list));
        let branching = number_after("branching").or(is_said("ternary").then_some(3));
        self.branching = self.branching.or(branching.filter(|&branching| branching > 1));
        self.height = self.height.or(number_after("depth height"));

        let Some(&first) = words.iter().find(|word| find_role(word).is_some()) else { return };
        let mut kinds: Vec<_> = words.iter().filter_map(|word| role(word)).collect();
        let is_plain = words.iter().all(|word| {
            let is_thai_filler =
                !word.is_ascii() && mentions(word, "ราก เริ่ม ก่อน") && !mentions(word, "ไม่");
            role(word).is_some()
                || is_thai_filler
                || word.as_bytes()[0].is_ascii_digit() && !is_said("level")
                || [FILLER, LEVELS, "expectimax"].iter().any(|list| is_one_of(word, list))
        });
        let names_levels =
            kinds.len() > 2 || (kinds.len() == 2 && (is_said(LEVELS) || kinds[0] == Kind::Max));
        let is_about_root = kinds.len() == 1
            && !is_said("expectimax")
            && (!is_said("leaves values") || is_said("root"));
        if kinds.is_empty() && is_said("expectimax") {
            kinds = vec![Kind::Max, Kind::Chance];
        } else if !names_levels && !is_about_root {
            kinds.clear();
        }
        if is_plain && !kinds.is_empty() && (self.kinds.is_empty() || self.kinds == kinds) {
            self.kinds = kinds;
        } else {
            self.unclear = self.unclear.or(Some(first));
        }
    }

    /// One kind for the root, or several for the levels, or none.
    pub fn kinds(&self, text: &Text, doubts: &mut Doubts) -> Result<Vec<Kind>> {
        let Some(word) = self.unclear else { return Ok(self.kinds.clone()) };
        let (max, min, chance) = (Kind::Max, Kind::Min, Kind::Chance);
        let options: &[&[Kind]] = match role(word) {
            Some(Kind::Max | Kind::Min) => &[&[max], &[min]],
            _ if is_one_of(word, "negamax maximin") => {
                return Err(text.refuse(ErrorCode::UnclearWord, word));
            }
            _ => &[&[max, chance], &[max, chance, min], &[max, chance, min, chance], &[max]],
        };
        Ok(options
            [doubts.insist("kinds", options.len(), || text.refuse(ErrorCode::UnclearWord, word))]
        .to_vec())
    }
}
