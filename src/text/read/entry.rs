//! One item of a list.

use super::found::Found;
use super::labels::is_puzzle_title;
use super::names::{as_typed, name_in};
use super::notes::Kind;
use crate::ReadErrorKind::{NoBoard, Unsupported};
use crate::text::error::Place;
use crate::{Board, Link, Puzzle, ReadError};
use std::ops::Range;
use std::sync::Arc;

/// A name, an answer and, where it has one, its own puzzle. The answer may be missing or unreadable.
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
    pub(super) column: Option<Arc<str>>,
    pub(super) is_set_apart: bool,
    pub(super) is_corrected: bool,
}

impl Entry {
    pub(super) fn of(found: Found) -> Self {
        let is_unfinished =
            found.digits().is_some_and(|digits| digits < 81) && found.own_puzzle.is_none();
        Self {
            is_set_apart: is_unfinished && found.name.as_deref().is_some_and(is_puzzle_title),
            found,
            column: None,
            is_corrected: false,
        }
    }

    pub(super) fn set_apart(mut found: Found) -> Self {
        found.own_puzzle = None;
        Self {
            is_set_apart: found.puzzle.is_ok(),
            found,
            column: None,
            is_corrected: false,
        }
    }

    /// One that stands for a file that gave no board.
    pub fn refused(cause: &str) -> Self {
        Self::of(Found {
            puzzle: Err(ReadError::new(Unsupported, cause)),
            ..Found::of_link(Kind::Link, Place::default(), Link::default())
        })
    }

    /// One that stands for a line on which an answer was due.
    pub fn unanswered(line: usize) -> Self {
        Self::of(Found::new(
            Kind::Line,
            Place::new(line as u64, 0..0),
            Err(no_answer("")),
        ))
    }

    /// One that stands for a refused text among several files. Like any other record, it has no
    /// answer if it holds nothing like a board.
    pub fn among_files(error: ReadError) -> Self {
        match error.is_nothing_like_a_board() {
            true => Self::unanswered(0),
            false => error.into(),
        }
    }

    /// The same with this as its own puzzle.
    pub fn against(mut self, puzzle: Board) -> Self {
        (self.found.own_puzzle, self.is_set_apart) = (Some(puzzle.into()), false);
        self
    }

    /// The same under another name, such as its file's.
    pub fn named(self, name: &str) -> Self {
        let renamed = Self::of(self.found.named(Some(as_typed(name))));
        Self {
            found: renamed.found,
            is_set_apart: self.is_set_apart || renamed.is_set_apart,
            ..self
        }
    }

    /// The same with the board of another, as after a correction.
    pub fn corrected(&self, to: &Self) -> Self {
        let Found {
            name,
            place,
            own_puzzle,
            ..
        } = self.found.clone();
        let own_puzzle = own_puzzle.or_else(|| to.found.own_puzzle.clone());
        Self {
            found: Found {
                name,
                place,
                own_puzzle,
                ..to.found.clone()
            },
            is_corrected: true,
            ..self.clone()
        }
    }

    /// Whether [`Entry::corrected`] made it.
    pub fn is_corrected(&self) -> bool {
        self.is_corrected
    }

    /// The name, title or id that stands beside or above it.
    pub fn name(&self) -> Option<&str> {
        self.found.name.as_deref()
    }

    /// The title of its column, in a table with several of answers.
    pub fn column(&self) -> Option<&str> {
        self.column.as_deref()
    }

    /// Its board with its clues, marks and doubts. An entry without a board has a link without one.
    pub fn link(&self) -> Link {
        Link {
            puzzle: self.puzzle().ok().copied(),
            ..self.found.details.as_deref().copied().unwrap_or_default()
        }
    }

    /// The line on which it starts, from 1. It is 0 for an entry that comes from no text.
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

    /// The puzzle that stands with it: in its record, on its line, or before it.
    pub fn own_puzzle(&self) -> Option<&Board> {
        self.found.own_puzzle.as_deref()
    }

    /// Whether the file sets it apart as a puzzle: by its name, in a caption, or alone in its column.
    pub fn is_set_apart(&self) -> bool {
        self.is_set_apart
    }
}

impl From<Link> for Entry {
    /// One that comes from no text, such as a picture's.
    fn from(link: Link) -> Self {
        Self::of(Found::of_link(Kind::Link, Place::default(), link))
    }
}

impl From<ReadError> for Entry {
    /// One that stands for a text that was refused as a whole.
    fn from(error: ReadError) -> Self {
        Self::of(Found {
            puzzle: Err(error.clone().unreadable()),
            ..Found::of_link(Kind::Line, error.place(), Link::default())
        })
    }
}

/// By what was read, and not by the bytes that it was read from.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let said = |entry: &Self| (entry.line(), entry.link(), entry.is_set_apart);
        said(self) == said(other)
            && (self.name(), self.column(), self.puzzle(), self.own_puzzle())
                == (
                    other.name(),
                    other.column(),
                    other.puzzle(),
                    other.own_puzzle(),
                )
    }
}

impl Eq for Entry {}

/// What a field says in the place of an answer.
pub(super) fn no_answer(field: &str) -> ReadError {
    const LONGEST_QUOTE: usize = 30;
    ReadError::new(
        NoBoard,
        match name_in(field) {
            Some(_) if field.len() < LONGEST_QUOTE => {
                format!("there is no answer, only \"{}\"", as_typed(field))
            }
            Some(_) => "the answer holds no board of 81 cells".into(),
            None => "there is no answer".into(),
        },
    )
}
