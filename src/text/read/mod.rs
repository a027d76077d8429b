//! The reader, as a row of stages. Each is a function from one plain type to the next.
//!
//! | Stage | From, to |
//! | --- | --- |
//! | `records` | a text, to records of fields. A plain text has none |
//! | `lines` | a field or a plain text, to lines that each know their kind |
//! | `boards` | those lines, to boards or to errors with a place |
//! | `entries` | records with their boards, to entries: the columns' roles and the names |

mod boards;
mod entries;
mod entry;
mod found;
pub(crate) mod labels;
mod lines;
mod names;
mod notes;
mod reading;
mod records;

pub use entries::{Choices, Column, Columns, Pairs};
pub use entry::Entry;
pub use reading::Reading;

use super::cells::board_of_characters;
use super::error::Place;
use super::wording::Count;
use crate::ReadErrorKind::{NoBoard, TooLarge, WrongSize};
use crate::{Board, Format, ReadError, check_size};
use entries::{Entries, Table, alternate};
use found::Found;
use notes::{Kind, Notes};
use records::{Form, from_python, line_breaks};
use std::str::FromStr;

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
    Reader::default().read(text, true)
}

/// [`read`] with the user's choices, and for a text that comes in pieces.
///
/// All is guessed from the first piece. Only lines, CSV and JSON Lines can have a second one.
///
/// ```
/// let board = "123456789".repeat(9);
/// let mut reader = sudoku_checker::Reader::default();
/// reader.read(&format!("Answer,Name\n{board},Ada\n"), false)?;
/// let later = reader.read(",Bo\n", true)?;
/// assert_eq!((later.entries()[0].name(), later.entries()[0].line()), (Some("Bo"), 3));
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    choices: Choices,
    /// `None` before the first piece.
    form: Option<Form>,
    table: Option<Table>,
    /// Set if puzzles and answers take turns.
    pairs: Option<Pairs>,
    lines_read: u64,
    notes: Notes,
    variant: Option<ReadError>,
}

impl Reader {
    /// One that follows these choices, if the text is a table.
    pub fn new(choices: Choices) -> Self {
        Self {
            choices,
            ..Self::default()
        }
    }

    /// Where the last whole record of this text ends, so that it can be cut there. 0 if none does.
    pub fn end_of_piece(text: &str) -> usize {
        let is_json = text.trim_start().starts_with('{');
        let (mut end, mut at, mut is_in_quotes) = (0, 0, false);
        for line in text
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
        {
            at += line.len();
            is_in_quotes ^= !is_json && line.bytes().filter(|&sign| sign == b'"').count() % 2 == 1;
            end = if is_in_quotes { end } else { at };
        }
        // A quote that is never closed holds nothing back.
        if end == 0 { at } else { end }
    }

    /// Reads the next piece, of at most 16 MB. Only the first is refused for lack of a board.
    pub fn read(&mut self, piece: &str, is_last: bool) -> Result<Reading, ReadError> {
        check_size(piece.len() as u64)?;
        let (piece, is_first) = (&*from_python(piece), self.form.is_none());
        let mut found = Entries {
            notes: self.notes.clone(),
            variant: self.variant.take(),
            ..Entries::default()
        };
        self.add_entries(piece, &mut found)?;
        self.lines_read += line_breaks(piece.as_bytes());
        if is_first {
            self.refuse_if_unfit(&mut found, piece, is_last)?;
            let is_even = !is_last || found.entries.len().is_multiple_of(2);
            self.pairs = (is_even && alternate(&found.entries)).then(Pairs::default);
        }
        if let Some(pairs) = &mut self.pairs {
            found.entries = found
                .entries
                .into_iter()
                .flat_map(|entry| pairs.push(entry))
                .collect();
            found
                .entries
                .extend(is_last.then(|| pairs.finish()).flatten());
        }
        (self.notes, self.variant) = (found.notes.clone(), found.variant);
        Ok(Reading {
            entries: found.entries,
            notes: found.notes,
            columns: self.table.as_ref().map(|table| table.columns.clone()),
        })
    }

    fn add_entries(&mut self, piece: &str, found: &mut Entries) -> Result<(), ReadError> {
        let whole = Place::new(self.lines_read + 1, 0..piece.len());
        let form = self.form.get_or_insert_with(|| Form::of(piece));
        let records = form.records(piece, whole.line);
        self.table = Table::read(
            self.table.take(),
            form,
            records,
            (piece, whole),
            &self.choices,
            found,
        )?;
        if self.table.is_some() {
            return Ok(());
        }
        *form = Form::Plain;
        match own_export(piece) {
            _ if self.choices.answer.is_some() => {
                return Err(ReadError::new(
                    NoBoard,
                    "it has no columns of boards to choose from",
                ));
            }
            Some(board) => found.add(Entry::of(Found::new(Kind::Grid, whole, Ok(board)))),
            None => {
                let skipped = found.add_plain(piece, whole);
                found.notes.append(&skipped);
            }
        }
        Ok(())
    }

    fn refuse_if_unfit(
        &self,
        found: &mut Entries,
        piece: &str,
        is_last: bool,
    ) -> Result<(), ReadError> {
        let spans_lines = |entry: &Entry| {
            piece
                .get(entry.span())
                .is_some_and(|text| text.contains('\n'))
        };
        let is_one_document = matches!(self.form, Some(Form::Objects(_)))
            && !piece
                .lines()
                .take(2)
                .all(|line| line.trim_end().ends_with('}'));
        if !is_last
            && (is_one_document || self.table.is_none() && found.entries.iter().any(spans_lines))
        {
            return Err(ReadError::new(
                TooLarge,
                "it is over the limit of 16 MB. Only lines, CSV and JSON Lines may be longer",
            ));
        }
        let is_list = self.table.is_some() && found.entries.len() > 1;
        if is_list || found.entries.iter().any(|entry| entry.puzzle().is_ok()) {
            return Ok(());
        }
        let mut faults = found
            .entries
            .iter()
            .filter_map(|entry| entry.puzzle().err());
        let cause = faults
            .find(|fault| fault.kind() != NoBoard)
            .cloned()
            .or(found.variant.take())
            .or(found.near_miss.take());
        Err(cause.unwrap_or_else(|| ReadError::no_board_in(piece)))
    }
}

/// The board, if the text is our own CSV of it. Its first row or column may count like labels, but
/// an export always wins. The other formats show their rows by rules or brackets.
fn own_export(text: &str) -> Option<Board> {
    /// A header over eight rows repeats more of their digits than a solver's first row does.
    const MOST_BAD_COLUMNS: usize = 3;
    let cells: Vec<_> = text.bytes().take(200).filter(u8::is_ascii_digit).collect();
    let board = board_of_characters(&cells).ok()?;
    let export = board.to_text(Format::Csv);
    // An editor may have changed its line ends, but then it may as well be another program's table.
    let is_saved_again = export
        .lines()
        .eq(text.trim_start_matches('\u{feff}').trim_end().lines())
        && cells.starts_with(b"123456789")
        && board.check().bad_columns().count() <= MOST_BAD_COLUMNS;
    (export == text || is_saved_again).then_some(board)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let entries = read(text)?.entries;
        let puzzles = entries
            .iter()
            .filter(|entry| {
                entry.own_puzzle().is_some()
                    && !matches!(entry.found.kind, Kind::SavedGame | Kind::Link)
            })
            .count();
        let boards = entries
            .into_iter()
            .map(|entry| Ok(*entry.found.puzzle?.board()))
            .collect::<Result<Vec<_>, _>>()?;
        match (&boards[..], puzzles) {
            (&[board], 0) => Ok(board),
            _ => Err(ReadError::new(
                WrongSize,
                format!("{}, not 1", Count(boards.len() + puzzles, "board")),
            )),
        }
    }
}
