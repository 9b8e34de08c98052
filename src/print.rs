//! Text out, without `core::fmt`, which is slow and would add 2 kB to the page.

/// Something that can be written as text.
pub trait Print {
    /// Appends it to `out`.
    fn print(&self, out: &mut String);

    /// It alone.
    fn text(&self) -> String {
        let mut out = String::new();
        self.print(&mut out);
        out
    }
}

impl Print for &str {
    fn print(&self, out: &mut String) {
        *out += self;
    }
}

impl Print for u32 {
    fn print(&self, out: &mut String) {
        if *self >= 10 {
            (self / 10).print(out);
        }
        out.push(char::from(b'0' + (self % 10) as u8));
    }
}

/// Every size that is printed is within the limits, and so is small.
impl Print for usize {
    fn print(&self, out: &mut String) {
        (*self as u32).print(out);
    }
}

/// The shortest text that reads back as the same number.
impl Print for f64 {
    fn print(&self, out: &mut String) {
        let whole = self.abs() as u32;
        if f64::from(whole) == self.abs() {
            *out += if *self < 0.0 { "-" } else { "" };
            whole.print(out);
        } else {
            *out += &crate::number::print(*self);
        }
    }
}

/// Implements `Display` for types that implement [`Print`].
macro_rules! display {
    ($($(#[$doc:meta])* $type:ty;)*) => {$(
        $(#[$doc])*
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(&$crate::print::Print::text(self))
            }
        }
    )*};
}
pub(crate) use display;
