//! The JavaScript interface. Nothing else in the crate knows JavaScript.

pub mod api;
mod args;
mod clock;
pub(crate) mod decimal;
mod input;
mod output;
pub mod page;
pub mod play;
pub mod program;
mod tree;

use wasm_bindgen::prelude::*;

/// Sends the message of any panic, which is a bug, to the console.
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
