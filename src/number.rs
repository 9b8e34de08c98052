//! Decimal numbers in and out, never rounded.

use crate::error::{ErrorCode, Result};
use crate::text::{quote, split};

#[cfg(target_arch = "wasm32")]
pub use crate::wasm::decimal::{parse, print};

#[cfg(not(target_arch = "wasm32"))]
fn parse(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

/// The shortest text that reads back as `value`.
#[cfg(not(target_arch = "wasm32"))]
pub fn print(value: f64) -> String {
    value.to_string()
}

/// Reads a finite number such as `-5`, `+0.9`, `1e3` or C's `1.5f`.
pub fn read(word: &[u8]) -> Result<f64> {
    let text = match word {
        [number @ .., b'f' | b'F' | b'L'] if !number.is_empty() => number,
        _ => word,
    };
    let value = match read_short(text) {
        Some(value) => value,
        None => {
            let is_decimal =
                !text.is_empty() && split(text, b"0123456789+-.eE").all(<[u8]>::is_empty);
            let value = str::from_utf8(text).ok().filter(|_| is_decimal).map_or(f64::NAN, parse);
            if !value.is_finite() {
                return Err(quote(ErrorCode::NotANumber, word));
            }
            if significant_digits(text) != significant_digits(print(value).as_bytes()) {
                return Err(quote(ErrorCode::Inexact, word));
            }
            value
        }
    };
    Ok(value + 0.0) // −0 becomes 0
}

/// The usual case. Up to 15 digits and their power of ten are exact in an `f64`, so one
/// division gives the nearest value.
fn read_short(text: &[u8]) -> Option<f64> {
    let (sign, text) = match text {
        [b'-', rest @ ..] => (-1.0, rest),
        [b'+', rest @ ..] => (1.0, rest),
        _ => (1.0, text),
    };
    let (mut digits, mut count, mut scale) = (0.0, 0, None);
    for &byte in text {
        match byte {
            b'0'..=b'9' if count < 15 => {
                digits = digits * 10.0 + f64::from(byte - b'0');
                count += 1;
                scale = scale.map(|scale| scale * 10.0);
            }
            b'.' if scale.is_none() => scale = Some(1.0),
            _ => return None,
        }
    }
    (count > 0).then(|| sign * digits / scale.unwrap_or(1.0))
}

fn significant_digits(text: &[u8]) -> Vec<u8> {
    let mut digits = Vec::new();
    for &byte in text.iter().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e')) {
        if matches!(byte, b'1'..=b'9') || (byte == b'0' && !digits.is_empty()) {
            digits.push(byte);
        }
    }
    while digits.pop_if(|digit| *digit == b'0').is_some() {}
    digits
}
