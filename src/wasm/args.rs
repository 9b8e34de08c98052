//! Checks arguments. Everything arrives as a `JsValue`, because wasm-bindgen's own conversions
//! would turn 256 or NaN into 0, and serde would pass over a misspelt option.

use std::num::NonZeroU32;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::{BoardOptions, Error, ErrorCode, Keyword, Result, TreeOptions, number};

/// A JavaScript value, and the name to blame if it is wrong.
pub struct Arg(pub &'static str, pub JsValue);

impl Arg {
    /// `None` if the argument was left out.
    pub fn given(self) -> Option<Self> {
        (!self.1.is_undefined()).then_some(self)
    }

    pub fn boolean(&self) -> Result<bool> {
        self.1.as_bool().ok_or_else(|| self.refuse("true or false"))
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
            _ => Err(self.refuse(&format!("a whole number from {least} to {most}"))),
        }
    }

    /// A whole number from `least` up; `Infinity` is as deep as any game.
    pub fn depth(&self, least: u32) -> Result<u32> {
        match self.1.as_f64() {
            Some(depth) if depth > f64::from(u32::MAX) && depth.trunc() == depth => Ok(u32::MAX),
            _ => self
                .whole(least, u32::MAX)
                .map_err(|_| self.refuse(&format!("a whole number from {least} up"))),
        }
    }

    pub fn keyword<K: Keyword>(&self) -> Result<K> {
        Ok(K::ALL[self.one_of(K::WORDS)?])
    }

    /// Which of `words` this is.
    pub fn one_of(&self, words: &[&str]) -> Result<usize> {
        let text = self.1.as_string().unwrap_or_default();
        let found = words.iter().position(|word| word.eq_ignore_ascii_case(&text));
        found.ok_or_else(|| self.refuse(&format!("one of {}", list(words))))
    }

    pub fn refuse(&self, expected: &str) -> Error {
        ErrorCode::BadArgument.with(&[&self.0, &expected, &describe(&self.1)])
    }
}

/// `use_alpha_beta`, which is false if left out.
pub fn use_alpha_beta(value: JsValue) -> Result<bool> {
    Arg("use_alpha_beta", value).given().map_or(Ok(false), |arg| arg.boolean())
}

/// An options object with no unknown names.
pub struct Options(Option<JsValue>);

impl Options {
    pub fn new(value: JsValue, known: &[&str]) -> Result<Self> {
        let Some(arg) = Arg("options", value).given() else { return Ok(Self(None)) };
        // A Map or the like has no names of its own, and would pass for an empty object.
        let names = Reflect::own_keys(&arg.1)
            .ok()
            .filter(|_| tag(&arg.1).as_deref() == Some("[object Object]"));
        for name in names.ok_or_else(|| arg.refuse("a plain object"))?.iter() {
            let name = name.as_string().unwrap_or_default();
            if !known.contains(&name.as_str()) {
                return Err(ErrorCode::UnknownOption.with(&[&name, &list(known)]));
            }
        }
        Ok(Self(Some(arg.1)))
    }

    pub fn get(&self, name: &'static str) -> Option<Arg> {
        Arg(name, property(self.0.as_ref()?, name)).given()
    }

    pub fn keyword<K: Keyword>(&self, name: &'static str) -> Result<Option<K>> {
        self.get(name).map(|arg| arg.keyword()).transpose()
    }

    pub fn branching(&self) -> Result<u32> {
        self.get("branching").map_or(Ok(2), |arg| arg.whole(2, u32::MAX))
    }

    pub fn for_board(&self) -> Result<BoardOptions> {
        Ok(BoardOptions {
            depth: self.depth()?,
            scoring: self.keyword("scoring")?.unwrap_or_default(),
            cutoff: self.keyword("cutoff")?.unwrap_or_default(),
            order: self.keyword("order")?.unwrap_or_default(),
            player: self.keyword("player")?,
        })
    }

    pub fn for_tree(&self) -> Result<TreeOptions> {
        let BoardOptions { depth, cutoff, order, .. } = self.for_board()?;
        Ok(TreeOptions { depth, cutoff, order, root: self.keyword("root")?.unwrap_or_default() })
    }

    fn depth(&self) -> Result<Option<NonZeroU32>> {
        self.get("depth").map_or(Ok(None), |arg| arg.depth(1).map(NonZeroU32::new))
    }
}

/// The options of [`Board::find_best_move`](crate::Board::find_best_move).
pub fn board_options(value: JsValue) -> Result<BoardOptions> {
    Options::new(value, &["depth", "scoring", "cutoff", "order", "player"])?.for_board()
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
pub fn describe(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        format!("“{text}”")
    } else if let Some(number) = value.as_f64() {
        number::print(number)
    } else if let Some(elements) = elements(value) {
        format!("an array of {}", elements.len())
    } else if value.is_null() {
        "null".into()
    } else {
        value.js_typeof().as_string().unwrap_or_default()
    }
}

fn list(words: &[&str]) -> String {
    words.iter().fold(
        String::new(),
        |list, word| if list.is_empty() { list + word } else { list + ", " + word },
    )
}
