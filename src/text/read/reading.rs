//! What the reader found.

use super::entries::Columns;
use super::entry::Entry;
use super::notes::Notes;

/// The entries of a text.
///
/// ```
/// let reading = sudoku_checker::read(&format!("Puzzle 12\n{}", "0".repeat(81)))?;
/// assert_eq!(reading.entries().len(), 1);
/// assert_eq!(reading.note(), "Read 1 line of 81 cells. Skipped the text on line 1.");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) entries: Vec<Entry>,
    pub(super) notes: Notes,
    pub(super) columns: Option<Columns>,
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

    /// For a table or for JSON objects, what each column was read as.
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_ref()
    }

    /// A few sentences for the user on what has been read and what was skipped.
    pub fn note(&self) -> String {
        self.notes.to_string()
    }
}
