//! Decimals and fractions in and out, never rounded.

use std::fmt::{self, Display};

use num_rational::Ratio;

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
    let text = word.trim_suffix(['f', 'F', 'L']);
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

/// The fraction that `number` stands for: 1/3 for 0.333…, and 1/10 for 0.1.
pub fn fraction(number: f64) -> Option<Ratio<i64>> {
    let size = number.abs();
    let (above, below) = simple_fraction(size).or_else(|| decimal_fraction(size))?;
    Some(Ratio::new(above.copysign(number) as i64, below as i64))
}

/// Tries the convergents of the continued fraction, while they are too small to fit by accident.
fn simple_fraction(size: f64) -> Option<(f64, f64)> {
    let (mut last, mut now, mut rest) = ((1.0, 0.0), (size.floor(), 1.0), size);
    while now.0 * now.1 < 1e12 && now.1 < 1e12 {
        if now.0 / now.1 == size {
            return Some(now);
        }
        rest = 1.0 / rest.fract();
        (last, now) = (now, (rest.floor() * now.0 + last.0, rest.floor() * now.1 + last.1));
    }
    None
}

fn decimal_fraction(size: f64) -> Option<(f64, f64)> {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0)).take(18);
    let mut candidates = powers.map(|power: f64| ((size * power + 0.5).floor(), power));
    candidates.find(|&(digits, power)| digits < 1e15 && digits / power == size)
}

/// Prints a probability that nobody wrote: as a fraction if that is simple, like 1/2 or 1/3.
pub struct Odds(pub f64);

impl Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match fraction(self.0).filter(|odds| (2..1_000_000).contains(odds.denom())) {
            Some(odds) => write!(f, "{}/{}", odds.numer(), odds.denom()),
            None => Decimal(self.0).fmt(f),
        }
    }
}

/// Reads a number, a fraction such as `1/3`, or a percentage.
pub fn read_ratio(word: &str) -> Result<f64> {
    let (above, below) = match (word.split_once('/'), word.strip_suffix('%')) {
        (Some(parts), _) => parts,
        (_, Some(percent)) => (percent, "100"),
        _ => return read(word),
    };
    let refuse = || ErrorCode::NotANumber.with(&[&word]);
    let [above, below] = [above, below].map(|part| read(part.trim_ascii()).map_err(|_| refuse()));
    let (above, below) = (above?, below?);
    // 12.3 / 100 is not the number nearest to 0.123, but 123 / 1000 is.
    let (above, scale) = decimal_fraction(above).unwrap_or((above, 1.0));
    Some(above / (below * scale)).filter(|ratio| ratio.is_finite()).ok_or_else(refuse)
}
