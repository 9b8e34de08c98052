//! What students are set and how their work is judged, always against the real search.

mod conventions;
mod exercise;
mod marking;

pub use conventions::{Branch, Convention, CountReport, Counted, Departure};
pub use exercise::Level;
pub use marking::{Answer, Marks, Mistake, MistakeKind};
