//! The JavaScript interface. Nothing else in the crate knows JavaScript.

pub mod api;
mod args;
mod clock;
pub(crate) mod decimal;
mod input;
mod json;
mod output;
pub mod page;

use wasm_bindgen::prelude::*;

/// A third the size of the default allocator. It is opt-in, since a program can have only one.
#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends the message of any panic, which is a bug, to the console.
#[wasm_bindgen]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
