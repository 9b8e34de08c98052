//! What students are set and how their work is judged, always against the real search.

mod answers;
mod calls;
mod conventions;
mod exercise;
mod flawed;
mod flaws;
mod habits;
mod marking;
mod python_set;
mod rules;

pub use answers::{Choice, Verdict, WrongMove, check_answers};
pub use calls::{CallReport, Calls, Parting};
pub use conventions::{Branch, Convention, CountReport, Counted, Departure};
pub use exercise::Level;
pub use flaws::Cause;
pub use marking::{Answer, Marks, Mistake, MistakeKind};
pub use python_set::Python;
pub use rules::{Case, Rule, RuleVerdict, Saying, cases};

/// The eight lines of 3×3, as students list them. Each octal digit is a row, the top one last.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
