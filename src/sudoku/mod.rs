//! The rules of Sudoku. Nothing here knows of text or of a screen.

mod board;
mod candidates;
mod cell;
mod check;
mod diagnose;
mod digit;
mod fewest;
mod places;
mod puzzle;
mod solve;
mod unit;

pub use board::Board;
pub use cell::{Cell, CellSet};
pub use check::{Report, Verdict};
pub use diagnose::{Diagnoser, Diagnosis, Repair};
pub use digit::Digit;
pub use puzzle::Puzzle;
pub use solve::{Solutions, Solver};
