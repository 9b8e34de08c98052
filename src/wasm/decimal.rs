//! Long decimals go through JavaScript's own conversions, which saves about 20 kB of download.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    pub fn parse(text: &str) -> f64;

    #[wasm_bindgen(js_name = String)]
    pub fn print(value: f64) -> String;
}
