//! Decimal numbers in and out, never rounded.

use std::fmt::{self, Display};

use crate::error::{ErrorCode, Result};

/// Prints a number as the shortest text that reads back as it.
pub struct Decimal(pub f64);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            whole if f64::from(whole as i32) == whole => write!(f, "{}", whole as i32),
            usual if (1e-6..1e21).contains(&usual.abs()) => write!(f, "{usual}"),
            extreme => write!(f, "{extreme:e}"),
        }
    }
}

/// Reads a finite number such as `-5`, `+0.9`, `1e3` or C's `1.5f`.
pub fn read(word: &str) -> Result<f64> {
    let text = word.strip_suffix(['f', 'F', 'L']).unwrap_or(word);
    let value = text.parse().ok().filter(|value: &f64| value.is_finite());
    let value = value.ok_or_else(|| ErrorCode::NotANumber.with(&[&word]))?;
    // Any 15 digits survive, unless they are too close to zero.
    let is_safe = text.len() <= 15 && (value.is_normal() || text == "0");
    if !is_safe && significant_digits(text) != significant_digits(&format!("{value:e}")) {
        return Err(ErrorCode::Inexact.with(&[&word]));
    }
    Ok(value + 0.0) // −0 becomes 0
}

fn significant_digits(text: &str) -> String {
    let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
    mantissa.replace(['+', '-', '.'], "").trim_matches('0').to_owned()
}
