//! One document for the page and the command.
//!
//! A list is a log of `change`s to tables. `roles` guesses what each column and file is, `records`
//! makes one `entry` for each record and column of answers, and `judge` says what each is judged
//! against. `wording` puts that into words.

mod absent;
mod change;
mod document;
mod editing;
mod entry;
mod export;
mod judge;
mod outcome;
mod pairs;
mod reading;
mod records;
mod roles;
mod stored;
mod summary;
mod version_1;
mod wording;
mod worth;

pub use change::Change;
pub use document::Document;
pub use entry::{Basis, Entry, EntryKey, Rules};
pub use export::{verdicts_header, verdicts_row};
pub use judge::PuzzleChoice;
pub use outcome::{Outcome, Score, Status};
pub use pairs::Pairs;
pub use reading::{Reading, read};
pub use roles::{Adjustment, Order, Role};
pub use summary::Summary;
pub use worth::Worth;
