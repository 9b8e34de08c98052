//! How a node of a trace is named.

use std::fmt::{self, Display};

/// The way from the root to a node: at each level, the move's place in search order, from 0.
///
/// A node has one whether or not the search came to it, so naming it needs no count of the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Path(pub Vec<u32>);

impl Path {
    /// The path to this node's child at `place`.
    pub fn child(&self, place: u32) -> Self {
        Self([&self.0[..], &[place]].concat())
    }

    /// The path to this node's parent; `None` at the root.
    pub fn parent(&self) -> Option<Self> {
        self.0.split_last().map(|(_, above)| Self(above.to_vec()))
    }

    /// Reads what [`Display`] writes.
    pub fn read(text: &str) -> Option<Self> {
        let places = text.strip_prefix('/')?.split_terminator('/');
        places.map(|place| place.parse().ok()).collect::<Option<_>>().map(Self)
    }
}

/// `/` for the root, and `/1/0/` for the first child of its second child.
impl Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("/")?;
        self.0.iter().try_for_each(|place| write!(f, "{place}/"))
    }
}
