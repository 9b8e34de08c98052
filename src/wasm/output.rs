//! Results and errors as JavaScript values.

use js_sys::Reflect;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Board, Cell, Error, Path, Result};

/// `value` as a plain object of the same declared type.
pub fn plain<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ok(Ts::new_unchecked(untyped(&value)))
}

/// `value` as a plain object or array.
pub fn untyped(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// Like [`plain`], but a part that is missing is `null`.
pub fn with_nulls<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer).unwrap_or_else(JsValue::from)))
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What every refusal throws. */
export interface EngineError extends Error {
    /** The cause. Codes are stable; messages may be reworded. */
    code: ErrorCode;
    /** The values that the message quotes. */
    details: string[];
    /** What the input might mean, each as clean text that reads in only that way. */
    candidates: string[];
    /** For text, where the cause lies. */
    place: Place | null;
}
"#;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = Self::from(js_sys::Error::new(&error.to_string()));
        let set = |name: &str, value: Self| _ = Reflect::set(&thrown, &name.into(), &value);
        set("code", untyped(&error.code()));
        set("details", untyped(&error.details()));
        set("candidates", untyped(&error.candidates()));
        set("place", error.place().map_or(Self::NULL, |place| untyped(&place)));
        thrown
    }
}
