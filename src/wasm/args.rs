//! Checks arguments. Everything arrives as a `JsValue`, because wasm-bindgen's own conversions
//! would turn 256 or NaN into 0, and serde would pass over a misspelt option.

use std::num::NonZeroU32;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::number::Decimal;
use crate::{BoardOptions, Error, ErrorCode, Keyword, Result, TreeOptions};

/// A JavaScript value, and the name to blame if it is wrong.
#[derive(Clone, Copy)]
pub struct Arg<'a>(pub &'a str, pub &'a JsValue);

impl Arg<'_> {
    /// `None` if the argument was left out.
    pub fn given(self) -> Option<Self> {
        (!self.1.is_undefined()).then_some(self)
    }

    pub fn boolean(&self) -> Result<bool> {
        self.1.as_bool().ok_or_else(|| self.refuse("true or false"))
    }

    pub fn text(&self) -> Result<String> {
        self.1.as_string().ok_or_else(|| self.refuse("text"))
    }

    /// Any number but NaN.
    pub fn number(&self) -> Result<f64> {
        self.1.as_f64().filter(|number| !number.is_nan()).ok_or_else(|| self.refuse("a number"))
    }

    pub fn whole(&self, least: u32, most: u32) -> Result<u32> {
        match self.1.as_f64().map(|number| (number, number as u32)) {
            Some((number, whole))
                if f64::from(whole) == number && (least..=most).contains(&whole) =>
            {
                Ok(whole)
            }
            _ => Err(self.refuse_range(least, most)),
        }
    }

    /// A whole number from `least` up; `Infinity` is as deep as any game.
    pub fn depth(&self, least: u32) -> Result<u32> {
        match self.1.as_f64() {
            Some(depth) if depth > f64::from(u32::MAX) && depth.trunc() == depth => Ok(u32::MAX),
            _ => self.whole(least, u32::MAX),
        }
    }

    /// A whole number from 1 up, or `Infinity`.
    pub fn count(&self) -> Result<u64> {
        let count = self.1.as_f64().filter(|&count| count >= 1.0 && count.trunc() == count);
        count.map(|count| count as u64).ok_or_else(|| self.refuse("a whole number from 1"))
    }

    pub fn keyword<K: Keyword>(&self) -> Result<K> {
        Ok(K::ALL[self.one_of(K::WORDS)?])
    }

    /// Which of `words` this is.
    pub fn one_of(&self, words: &[&str]) -> Result<usize> {
        let text = self.1.as_string().unwrap_or_default();
        let found = words.iter().position(|word| word.eq_ignore_ascii_case(&text));
        found.ok_or_else(|| self.refuse_word(words))
    }

    fn refuse_range(&self, least: u32, most: u32) -> Error {
        self.refuse(&format!("a whole number from {least} to {most}"))
    }

    fn refuse_word(&self, words: &[&str]) -> Error {
        self.refuse(&format!("one of {}", words.join(", ")))
    }

    pub fn refuse(&self, expected: &str) -> Error {
        ErrorCode::BadArgument.with(&[&self.0, &expected, &describe(self.1)])
    }
}

/// `use_alpha_beta`, which is false if left out.
pub fn use_alpha_beta(value: &JsValue) -> Result<bool> {
    Arg("use_alpha_beta", value).given().map_or(Ok(false), |arg| arg.boolean())
}

/// An options object with no unknown names.
pub struct Options<'a>(Option<&'a JsValue>);

impl<'a> Options<'a> {
    pub fn new(value: &'a JsValue, known: &[&str]) -> Result<Self> {
        let Some(arg) = Arg("options", value).given() else { return Ok(Self(None)) };
        // A Map or the like has no names of its own, and would pass for an empty object.
        let names = Reflect::own_keys(arg.1)
            .ok()
            .filter(|_| tag(arg.1).as_deref() == Some("[object Object]"));
        for name in names.ok_or_else(|| arg.refuse("a plain object"))?.iter() {
            let name = name.as_string().unwrap_or_default();
            if !known.contains(&name.as_str()) {
                return Err(ErrorCode::UnknownOption.with(&[&name, &known.join(", ")]));
            }
        }
        Ok(Self(Some(arg.1)))
    }

    /// The option `name`, if it is given.
    fn read<T>(&self, name: &'static str, read: impl Fn(Arg) -> Result<T>) -> Result<Option<T>> {
        let Some(options) = self.0 else { return Ok(None) };
        Arg(name, &property(options, name)).given().map(read).transpose()
    }

    pub fn keyword<K: Keyword>(&self, name: &'static str) -> Result<Option<K>> {
        Ok(self.one_of(name, K::WORDS)?.map(|index| K::ALL[index]))
    }

    pub fn one_of(&self, name: &'static str, words: &[&str]) -> Result<Option<usize>> {
        self.read(name, |arg| arg.one_of(words))
    }

    pub fn for_board(&self) -> Result<BoardOptions> {
        Ok(BoardOptions {
            depth: self.depth()?,
            scoring: self.keyword("scoring")?.unwrap_or_default(),
            cutoff: self.keyword("cutoff")?.unwrap_or_default(),
            order: self.keyword("order")?.unwrap_or_default(),
            player: self.keyword("player")?,
            line: self.read("line", |arg| arg.whole(0, u32::MAX))?,
            heuristic: self.keyword("heuristic")?.unwrap_or_default(),
            memory: self.keyword("memory")?.unwrap_or_default(),
            max_nodes: self.read("max_nodes", |arg| arg.count())?,
        })
    }

    fn depth(&self) -> Result<Option<NonZeroU32>> {
        Ok(self.read("depth", |arg| arg.depth(1))?.and_then(NonZeroU32::new))
    }
}

/// The options of [`Board::find_best_move`](crate::Board::find_best_move).
pub fn board_options(value: &JsValue) -> Result<BoardOptions> {
    Options::new(
        value,
        &[
            "depth",
            "scoring",
            "cutoff",
            "order",
            "player",
            "line",
            "heuristic",
            "memory",
            "max_nodes",
        ],
    )?
    .for_board()
}

/// The options of [`Tree::solve`](crate::Tree::solve), and the branching to read a flat list with.
pub fn tree_options(value: &JsValue) -> Result<(TreeOptions, u32)> {
    let options =
        Options::new(value, &["depth", "cutoff", "order", "root", "branching", "levels"])?;
    let branching = options.read("branching", |arg| arg.whole(2, u32::MAX))?.unwrap_or(2);
    let BoardOptions { depth, cutoff, order, .. } = options.for_board()?;
    let root = options.keyword("root")?.unwrap_or_default();
    let levels = options.read("levels", |arg| arg.text()?.parse())?;
    Ok((TreeOptions { depth, cutoff, order, root, levels }, branching))
}

// A getter or a proxy can throw. Each call below catches, since an exception that passed through
// the engine would leave its memory in disorder; what throws reads as `false`, which is refused.

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn to_tag(value: &JsValue) -> std::result::Result<String, JsValue>;
}

fn tag(value: &JsValue) -> Option<String> {
    to_tag(value).ok()
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::FALSE)
}

/// The elements of `value`, if it is an array.
pub fn elements(value: &JsValue) -> Option<impl ExactSizeIterator<Item = JsValue>> {
    thread_local!(static LENGTH: JsValue = "length".into());
    if is_array(value) != Ok(true) {
        return None;
    }
    let length = LENGTH.with(|length| Reflect::get(value, length)).ok()?.as_f64()?;
    Some((0..length as u32).map(|index| Reflect::get_u32(value, index).unwrap_or(JsValue::FALSE)))
}

/// How to mention `value` in a message, without running any of its code.
fn describe(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        format!("“{text}”")
    } else if let Some(number) = value.as_f64() {
        Decimal(number).to_string()
    } else if let Some(elements) = elements(value) {
        format!("an array of {}", elements.len())
    } else if value.is_null() {
        "null".into()
    } else {
        value.js_typeof().as_string().unwrap_or_default()
    }
}
