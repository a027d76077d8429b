//! What the reader found.

use super::notes::{Kind, Notes};
use crate::text::error::Place;
use crate::{Board, CellSet, Marks, Puzzle, ReadError};

/// What a grammar makes of one stretch of the text.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub kind: Kind,
    pub place: Place,
    pub puzzle: Result<Puzzle, ReadError>,
    pub marks: Marks,
}

impl Found {
    pub fn new(kind: Kind, place: Place, board: Result<Board, ReadError>) -> Self {
        let puzzle = board.map(Puzzle::from).map_err(|error| error.at(place));
        Self {
            kind,
            place,
            puzzle,
            marks: Marks::default(),
        }
    }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    line: u32,
    name: Option<Box<str>>,
    pub(super) puzzle: Result<Puzzle, ReadError>,
    pub(super) changed_clues: CellSet,
    /// Boxed, because few of a long list have any.
    pub(super) marks: Option<Box<Marks>>,
}

impl Entry {
    pub(super) fn new(found: Found, name: Option<String>) -> Self {
        Self {
            line: found.place.line,
            name: name.map(Into::into),
            puzzle: found.puzzle,
            changed_clues: CellSet::default(),
            marks: (!found.marks.is_empty()).then(|| found.marks.into()),
        }
    }

    /// The name, title or id that stands beside or above it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its pencil marks.
    pub fn marks(&self) -> Marks {
        self.marks.as_deref().copied().unwrap_or_default()
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The board, with clues if its link or saved game has them, or why it is unreadable.
    pub fn puzzle(&self) -> Result<&Puzzle, &ReadError> {
        self.puzzle.as_ref()
    }

    /// For a solution in one line or record with its puzzle, the cells where it departs from the puzzle.
    pub fn changed_clues(&self) -> CellSet {
        self.changed_clues
    }

    /// Compares the two boards of a line, if one looks like the other's solution.
    pub(super) fn pair(first: &mut Self, second: &mut Self) {
        let board = |entry: &Self| {
            entry
                .puzzle
                .as_ref()
                .map_or(Board::default(), |puzzle| *puzzle.board())
        };
        let is_reversed = board(first).filled().len() > board(second).filled().len();
        let (puzzle, solution) = if is_reversed {
            (second, first)
        } else {
            (first, second)
        };
        let (clues, digits) = (board(puzzle).filled().len(), board(solution).filled().len());
        let changed = board(puzzle).changed_in(&board(solution));
        if clues < digits && (digits == 81 || 2 * changed.len() < clues) {
            solution.changed_clues = changed;
        }
    }
}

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
}

impl Reading {
    /// The boards and the unreadable entries, in the text's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A few sentences for the user on what was read and what was skipped.
    pub fn note(&self) -> String {
        format!("{}", self.notes)
    }
}
