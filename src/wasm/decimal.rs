//! Decimals are read and printed by JavaScript, because Rust's own code for that is 21 kB gzip.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    pub fn parse(text: &str) -> f64;

    #[wasm_bindgen(js_name = String)]
    pub fn print(value: f64) -> String;
}
