//! What a course may write on a node, besides a leaf's number.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::number::{self, Decimal, Odds};
use crate::search::Kind;

/// What is written on one node. Every part is optional.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// With none, the node is named by its level's letter and its place in that level.
    pub name: Option<String>,
    /// The label of the move into it.
    pub edge: Option<String>,
    /// Who decides here, whatever the options say.
    pub kind: Option<Kind>,
    /// How likely the move into it is. Its parent must be a chance node.
    pub p: Option<Probability>,
    /// What an inner node is worth if the search stops there.
    pub estimate: Option<f64>,
}

impl Note {
    /// A note with nothing written.
    pub const BLANK: Self = Self { name: None, edge: None, kind: None, p: None, estimate: None };

    /// A note with only a name.
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.into()), ..Self::BLANK }
    }
}

/// A probability, which prints as it was written: `1/3`, `0.25` or `25%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Probability {
    value: f64,
    written: String,
}

impl Probability {
    /// As a number.
    pub fn value(&self) -> f64 {
        self.value
    }
}

impl FromStr for Probability {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let written: String = text.split_ascii_whitespace().collect();
        Ok(Self { value: number::read_ratio(text.trim_ascii())?, written })
    }
}

/// A number that is no short decimal prints as a fraction, if it is one.
impl From<f64> for Probability {
    fn from(value: f64) -> Self {
        let decimal = Decimal(value).to_string();
        Self { value, written: if decimal.len() < 12 { decimal } else { Odds(value).to_string() } }
    }
}

impl Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}
