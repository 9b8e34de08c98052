//! Decimal numbers in and out, never rounded.

use std::fmt::{self, Display};

use crate::error::{ErrorCode, Result};

#[cfg(target_arch = "wasm32")]
use crate::wasm::decimal::{parse, print};

#[cfg(not(target_arch = "wasm32"))]
fn parse(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

#[cfg(not(target_arch = "wasm32"))]
fn print(value: f64) -> String {
    if (1e-6..1e21).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

/// Prints a number as the shortest text that reads back as it.
pub struct Decimal(pub f64);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            whole if f64::from(whole as i32) == whole => write!(f, "{}", whole as i32),
            other => f.write_str(&print(other)),
        }
    }
}

/// Reads a finite number such as `-5`, `+0.9`, `1e3` or C's `1.5f`.
pub fn read(word: &str) -> Result<f64> {
    if let Ok(whole) = word.parse::<i32>() {
        return Ok(whole.into());
    }
    let text = word.strip_suffix(['f', 'F', 'L']).unwrap_or(word);
    let is_decimal =
        !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    let value = if is_decimal { parse(text) } else { f64::NAN };
    if !value.is_finite() {
        return Err(ErrorCode::NotANumber.with(&[&word]));
    }
    // Any 15 digits survive, unless they are too close to zero.
    let is_safe = text.len() <= 15 && value.is_normal();
    if !is_safe && significant_digits(text) != significant_digits(&print(value)) {
        return Err(ErrorCode::Inexact.with(&[&word]));
    }
    Ok(value + 0.0) // −0 becomes 0
}

fn significant_digits(text: &str) -> Vec<u8> {
    let mantissa = text.bytes().take_while(|byte| !b"eE".contains(byte));
    let mut digits: Vec<_> =
        mantissa.filter(u8::is_ascii_digit).skip_while(|&digit| digit == b'0').collect();
    while digits.pop_if(|digit| *digit == b'0').is_some() {}
    digits
}
