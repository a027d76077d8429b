//! What the reader found.

use super::notes::{Kind, Notes};
use super::records::{Columns, Table};
use crate::text::error::Place;
use crate::{Board, CellSet, Link, Marks, Puzzle, ReadError};
use std::ops::Range;

/// What a grammar makes of one stretch of the text.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub kind: Kind,
    pub place: Place,
    pub puzzle: Result<Puzzle, ReadError>,
    /// Its pencil marks and its doubts. Boxed, because few of a long list have any.
    pub details: Option<Box<Link>>,
}

impl Found {
    pub fn new(kind: Kind, place: Place, board: Result<Board, ReadError>) -> Self {
        let puzzle = board.map(Puzzle::from).map_err(|error| error.at(place));
        Self {
            kind,
            place,
            puzzle,
            details: None,
        }
    }

    pub fn add_marks(&mut self, marks: &Marks) {
        if !marks.is_empty() {
            let details = self.details.get_or_insert_default();
            details.marks = details.marks.or(marks);
        }
    }
}

/// What a board is in its line or record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Alone,
    Answer,
    Puzzle,
    /// In a column of a table that was not chosen.
    Spare,
}

/// One board of a text, or one place that was meant as a board and is none.
///
/// ```
/// let text = format!("{}\n{}\n", "0".repeat(81), "0".repeat(80));
/// let reading = sudoku_checker::read(&text)?;
/// let second = &reading.entries()[1];
/// assert_eq!(second.line(), 2);
/// assert_eq!(second.puzzle().unwrap_err().to_string(), "line 2: 80 cells, not 81");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) found: Found,
    pub(super) name: Option<Box<str>>,
    pub(super) role: Role,
    pub(super) own_puzzle: Option<Box<Board>>,
}

impl Entry {
    /// The name, title or id that stands beside or above it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its pencil marks.
    pub fn marks(&self) -> Marks {
        self.link().marks
    }

    /// Its board, its marks and any doubts, as a link. An unreadable entry's has no puzzle.
    pub fn link(&self) -> Link {
        let details = self.found.details.as_deref().copied().unwrap_or_default();
        Link {
            puzzle: self.puzzle().ok().copied(),
            strict: false,
            ..details
        }
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.found.place.line as usize
    }

    /// The bytes of the text that were read as its board.
    pub fn span(&self) -> Range<usize> {
        self.found.place.span()
    }

    /// The board, with clues if its link or saved game has them, or why it is unreadable. For a
    /// name without an answer, the kind of the error is `NoBoard`.
    pub fn puzzle(&self) -> Result<&Puzzle, &ReadError> {
        self.found.puzzle.as_ref()
    }

    /// For an answer in one line, record or saved game with its puzzle, that puzzle.
    pub fn own_puzzle(&self) -> Option<&Board> {
        self.own_puzzle.as_deref()
    }

    /// The cells where it departs from its own puzzle.
    pub fn changed_clues(&self) -> CellSet {
        let both = self.own_puzzle().zip(self.puzzle().ok());
        both.map(|(own, answer)| own.changed_in(answer.board()))
            .unwrap_or_default()
    }

    /// Whether it only stands beside an answer: as that one's own puzzle, or in a table's spare column.
    pub fn is_beside_answer(&self) -> bool {
        matches!(self.role, Role::Puzzle | Role::Spare)
    }

    /// Makes the two boards of a line or an object a puzzle and its answer, if they look like that.
    pub(super) fn pair(first: &mut Self, second: &mut Self) {
        let (Ok(one), Ok(other)) = (
            first.puzzle().map(|one| *one.board()),
            second.puzzle().map(|other| *other.board()),
        ) else {
            return;
        };
        let is_reversed = one.filled().len() > other.filled().len();
        let ((puzzle, givens), (answer, board)) = if is_reversed {
            ((second, other), (first, one))
        } else {
            ((first, one), (second, other))
        };
        let (clues, digits) = (givens.filled().len(), board.filled().len());
        if clues < digits && (digits == 81 || 2 * givens.changed_in(&board).len() < clues) {
            (puzzle.role, answer.role, answer.own_puzzle) =
                (Role::Puzzle, Role::Answer, Some(givens.into()));
        }
    }
}

/// By what was read, and not by the bytes that it was read from.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let said = |entry: &Self| (entry.line(), entry.marks(), entry.changed_clues());
        said(self) == said(other) && self.name == other.name && self.puzzle() == other.puzzle()
    }
}

impl Eq for Entry {}

/// The boards of a text, of which at least one is readable.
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
    pub(super) table: Option<Table>,
}

impl Reading {
    /// The boards and the unreadable entries, in the text's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// For a table with a record for each board, the columns that were read.
    pub fn columns(&self) -> Option<Columns> {
        self.table.as_ref().map(|table| table.columns)
    }

    /// The columns of such a table that can be chosen, each with its title, which may be empty.
    pub fn column_titles(&self) -> Vec<(usize, &str)> {
        self.table.as_ref().map(Table::titles).unwrap_or_default()
    }

    /// A few sentences for the user on what was read and what was skipped.
    pub fn note(&self) -> String {
        format!("{}", self.notes)
    }
}
