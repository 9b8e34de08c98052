//! The kind of each level of a tree.

use std::str::FromStr;

use crate::error::{Error, ErrorCode, Result};
use crate::keyword::Keyword;
use crate::limits;
use crate::search::Kind;

/// The kinds of the levels from the root down, repeated for as long as the tree goes on.
///
/// ```
/// let levels: minimax_lab::Levels = "max, chance, min".parse()?;
/// assert_eq!(levels.at(4), minimax_lab::Kind::Chance);
/// # Ok::<(), minimax_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    kinds: [Kind; limits::LEVELS],
    count: usize,
}

impl Levels {
    /// The kind of `level`, where the root's is 0.
    pub fn at(&self, level: u32) -> Kind {
        self.kinds[level as usize % self.count]
    }
}

impl FromStr for Levels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = || ErrorCode::BadLevels.with(&[&text]);
        let mut levels = Self { kinds: [Kind::Max; limits::LEVELS], count: 0 };
        for word in text.split([' ', ',', ';', '/', '-', '>', '→']).filter(|word| !word.is_empty())
        {
            let slot = levels.kinds.get_mut(levels.count).ok_or_else(refuse)?;
            *slot = Kind::from_word(word).ok_or_else(refuse)?;
            levels.count += 1;
        }
        if levels.count == 0 { Err(refuse()) } else { Ok(levels) }
    }
}
