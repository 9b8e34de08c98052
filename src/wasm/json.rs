//! Writes results as JSON. One call to `JSON.parse` is quicker than building an object across the
//! boundary field by field, and this is 5 kB less to download than serde.

use crate::print::Print;
use crate::{Board, Cell, Keyword};

/// A value that JavaScript can be given.
pub trait Json {
    fn write(&self, out: &mut String);

    /// Whether an object leaves this field out, so that it reads as `undefined`.
    fn is_absent(&self) -> bool {
        false
    }
}

/// Implements [`Json`] for structs. A field may be followed by another name to go by.
macro_rules! objects {
    ($($type:ty { $($field:ident $(: $name:literal)?),* $(,)? })*) => {$(
        impl $crate::wasm::json::Json for $type {
            fn write(&self, out: &mut String) {
                const NAMES: &str = concat!($($crate::wasm::json::name!($field $($name)?), " "),*);
                $crate::wasm::json::write_object(out, NAMES, &[$(&self.$field),*]);
            }
        }
    )*};
}

macro_rules! name {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $name:literal) => {
        $name
    };
}
pub(super) use {name, objects};

/// Writes `values` under `names`, each of which is followed by a space.
pub fn write_object(out: &mut String, names: &str, values: &[&dyn Json]) {
    let (mut names, mut before) = (names.split_terminator([' ']), "{\"");
    for value in values {
        let name = names.next().unwrap_or_default();
        if !value.is_absent() {
            *out += before;
            *out += name;
            *out += "\":";
            value.write(out);
            before = ",\"";
        }
    }
    *out += "}";
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => *out += "null",
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        write_array(out, &mut self.iter().map(|item| item as &dyn Json));
    }
}

fn write_array(out: &mut String, items: &mut dyn Iterator<Item = &dyn Json>) {
    *out += "[";
    for (index, item) in items.enumerate() {
        *out += if index > 0 { "," } else { "" };
        item.write(out);
    }
    *out += "]";
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        *out += if *self { "true" } else { "false" };
    }
}

impl Json for u32 {
    fn write(&self, out: &mut String) {
        self.print(out);
    }
}

impl Json for i32 {
    fn write(&self, out: &mut String) {
        f64::from(*self).print(out);
    }
}

impl Json for f64 {
    fn write(&self, out: &mut String) {
        // JSON has no word for infinity, but these overflow to it.
        match *self {
            f64::INFINITY => *out += "1e999",
            f64::NEG_INFINITY => *out += "-1e999",
            finite => finite.print(out),
        }
    }
}

impl Json for Cell {
    fn write(&self, out: &mut String) {
        self.number().write(out);
    }
}

// Neither a board nor a keyword has a character that needs escaping.

impl Json for Board {
    fn write(&self, out: &mut String) {
        write_quoted(out, self);
    }
}

impl<K: Keyword> Json for K {
    fn write(&self, out: &mut String) {
        write_quoted(out, &self.word());
    }
}

fn write_quoted(out: &mut String, text: &dyn Print) {
    *out += "\"";
    text.print(out);
    *out += "\"";
}
