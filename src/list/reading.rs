//! The entries of one text.

use super::{Change, Document, Entry};
use crate::{ReadError, Table};

/// Finds the boards in a text: lines, grids, arrays, tables, pencil marks, saved games and links.
///
/// A text without a readable board is refused, with the first cause and its place.
///
/// ```
/// let text = "5,3,,,7,,,,\n".repeat(9);
/// let reading = sudoku_checker::read(&text)?;
/// assert_eq!(reading.entries()[0].puzzle().unwrap().board().filled().len(), 27);
///
/// let error = sudoku_checker::read(&"5,3,,,7,,,,\n".repeat(8)).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: 8 rows, not 9");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut document = Document::of([Change::add(vec![(0, Table::read(text))])]);
    match document.refusal() {
        Some(error) => Err(error),
        None => Ok(Reading {
            note: document.account().join(" "),
            entries: document.take_entries(),
        }),
    }
}

/// The entries of a text.
///
/// ```
/// let reading = sudoku_checker::read(&format!("{}\nSolved by Ada", "0".repeat(81)))?;
/// assert_eq!(reading.entries().len(), 1);
/// assert_eq!(reading.note(), "Read 1 line of 81 cells. Skipped the text on line 2.");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reading {
    entries: Vec<Entry>,
    note: String,
}

impl Reading {
    /// In the text's order, with those that are unreadable or have no answer.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The same, to keep.
    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// A few sentences for the user on what has been read and what was skipped.
    pub fn note(&self) -> String {
        self.note.clone()
    }
}
