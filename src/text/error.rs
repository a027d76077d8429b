//! Why a text is not a board.

use std::fmt;

/// The cause of a refusal and its place, as in `line 4: row 4, column 5 holds 10`.
///
/// The wording is for people, and may improve.
///
/// ```
/// let error = sudoku_checker::read(&"1".repeat(80)).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: 80 cells, not 81");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn new(cause: &str) -> Self {
        Self(cause.into())
    }

    pub(crate) fn formatted(cause: fmt::Arguments) -> Self {
        Self(fmt::format(cause))
    }

    /// Says first where the fault is.
    pub(crate) fn within(self, place: &str) -> Self {
        Self(String::from(place) + &self.0)
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.within(&format!("line {line}: "))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}
