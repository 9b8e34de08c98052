//! Long decimals go through JavaScript's own conversions, which saves about 20 kB of download.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    pub fn parse(text: &str) -> f64;

    #[wasm_bindgen(js_name = String)]
    fn stringify(value: f64) -> JsString;
}

/// The shortest text that reads back as `value`.
pub fn print(value: f64) -> String {
    match value as i32 {
        whole if f64::from(whole) == value => whole.to_string(),
        _ => stringify(value).into(),
    }
}
