//! Why a text is not a board.

use std::fmt;
use std::ops::Range;

/// What is wrong with a text, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Nothing in it looks like a board. For an entry, this is no answer.
    NoBoard,
    /// There are too many or too few cells, rows or boards.
    WrongSize,
    /// A cell holds something other than a digit or a blank.
    WrongCell,
    /// It can be read in two ways, or contradicts itself.
    Ambiguous,
    /// It names a puzzle with other rules.
    Variant,
    /// It is past a stated limit.
    TooLarge,
    /// It is no text, or its form is damaged or unknown.
    Unsupported,
}

/// The cause of a refusal and its place, as in `line 4: row 4, column 5 holds 10`.
///
/// The wording is for people, and may improve.
///
/// ```
/// use sudoku_checker::ReadErrorKind;
///
/// let error = sudoku_checker::read(&"1".repeat(80)).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: 80 cells, not 81");
/// assert_eq!((error.kind(), error.line(), error.span()), (ReadErrorKind::WrongSize, Some(1), Some(0..80)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    cause: String,
    place: Option<Place>,
    pub(crate) is_nothing_like_a_board: bool,
    /// Whether the damaged board has no more digits than a puzzle.
    pub(crate) is_sparse: bool,
}

/// A stretch of a text, in bytes, and the line on which it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub start: u32,
    pub end: u32,
}

impl Place {
    pub fn new(line: u64, bytes: Range<usize>) -> Self {
        Self {
            line,
            start: bytes.start as u32,
            end: bytes.end as u32,
        }
    }

    pub fn whole(text: &str) -> Self {
        Self::new(1, 0..text.len())
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn through(self, last: Self) -> Self {
        Self {
            end: last.end,
            ..self
        }
    }
}

impl ReadError {
    /// The kind of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Whether the text has too few digits to be an attempt at a board.
    pub fn is_nothing_like_a_board(&self) -> bool {
        self.is_nothing_like_a_board
    }

    /// Its words, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line as usize)
    }

    /// The bytes of the text that hold the fault: a cell, a row or a whole board.
    pub fn span(&self) -> Option<Range<usize>> {
        self.place.map(Place::span)
    }

    pub(crate) fn new(kind: ReadErrorKind, cause: impl Into<String>) -> Self {
        Self {
            kind,
            cause: cause.into(),
            place: None,
            is_nothing_like_a_board: false,
            is_sparse: false,
        }
    }

    pub(crate) fn no_answer() -> Self {
        Self::new(ReadErrorKind::NoBoard, "there is no answer")
    }

    pub(crate) fn no_board_in(text: &str) -> Self {
        /// A caption or an excuse has fewer digits than a row.
        const FEWEST_DIGITS_OF_AN_ATTEMPT: usize = 9;
        Self {
            is_nothing_like_a_board: text.matches(char::is_numeric).count()
                < FEWEST_DIGITS_OF_AN_ATTEMPT,
            ..Self::new(
                ReadErrorKind::NoBoard,
                "no board was found. A board is 81 cells on one line, or nine rows of nine",
            )
        }
    }

    pub(crate) fn of_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// `text` is what was meant as a board.
    pub(crate) fn of_attempt(self, text: &str) -> Self {
        let digits = text
            .bytes()
            .filter(|sign| matches!(sign, b'1'..=b'9'))
            .count();
        Self {
            is_sparse: (crate::FEWEST_CLUES..=crate::MOST_CLUES).contains(&digits),
            ..self
        }
    }

    pub(crate) fn place(&self) -> Place {
        self.place.unwrap_or_default()
    }

    /// For a field's own text, whose places are not the file's.
    pub(crate) fn moved(self, moved: impl Fn(Place) -> Place) -> Self {
        Self {
            place: self.place.map(moved),
            ..self
        }
    }

    /// Says first what has the fault.
    pub(crate) fn within(mut self, subject: &str) -> Self {
        self.cause.insert_str(0, subject);
        self
    }

    /// Keeps a place that is already known.
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.place.get_or_insert(place);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line() {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
