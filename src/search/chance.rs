//! The weighted mean at a chance node, worked in fractions so that values equal on paper tie.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use crate::number::fraction;

/// The sum of each probability times its value. It is exact, and rounded once, unless a number is
/// no short fraction or decimal, or the sum outgrows 64 bits.
pub fn mean(outcomes: &[(f64, f64)]) -> f64 {
    let exact = outcomes.iter().try_fold(Ratio::from(0), |sum: Ratio<i64>, &(p, value)| {
        sum.checked_add(&fraction(p)?.checked_mul(&fraction(value)?)?)
    });
    match exact {
        Some(sum) => *sum.numer() as f64 / *sum.denom() as f64,
        None => outcomes.iter().fold(0.0, |sum, (p, value)| sum + p * value),
    }
}
