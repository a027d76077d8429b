//! Entries, their puzzle, their verdicts and the summary, for the page and the command alike.

mod basis;
mod export;
mod keys;
mod marking;
mod outcome;
mod summary;
mod worth;

pub use basis::{Basis, PuzzleChoice};
pub use export::{verdicts_header, verdicts_row};
pub use marking::Marking;
pub use outcome::{Outcome, Score, Status};
pub use summary::Summary;
pub use worth::Worth;

/// A board with more digits is more likely somebody's answer than a puzzle.
pub(crate) const MOST_CLUES: usize = 50;
/// In search steps. It is hundreds of times what the hardest known puzzles take.
const BUDGET: u64 = 1_000_000;
