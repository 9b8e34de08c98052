//! Trees as text.

use std::fmt::{self, Display};

use super::Tree;
use crate::number::Decimal;

impl Tree {
    fn print_node(&self, node: u32, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(value) = self.value(node) {
            return Decimal(value).fmt(f);
        }
        let mut before = "[";
        for child in self.children(node) {
            f.write_str(before)?;
            self.print_node(child, f)?;
            before = ", ";
        }
        f.write_str("]")
    }
}

/// Nested square brackets. A one-level tree reads back with its number of leaves as `branching`.
impl Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.print_node(self.root(), f)
    }
}
