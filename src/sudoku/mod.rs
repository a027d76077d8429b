//! The rules of Sudoku. Nothing here knows of text or of a screen.

mod band;
mod board;
mod candidates;
mod cell;
mod check;
mod diagnose;
mod digit;
mod fewest;
mod grade;
mod hint;
mod judge;
mod marks;
mod places;
mod puzzle;
mod solve;
mod suspect;
mod unit;

pub use board::Board;
pub use cell::{Cell, CellSet};
pub use check::{Report, Verdict};
pub use diagnose::{Diagnosis, Repair};
pub use digit::Digit;
pub use grade::Level;
pub(crate) use hint::XyzWing;
pub use hint::{Constraint, Either, Hint, Pattern, Step, Technique};
pub use judge::{Judgement, judge};
pub use marks::{Candidate, Marks};
pub use puzzle::Puzzle;
pub use solve::Solutions;
pub use suspect::Suspects;
pub use unit::Unit;
