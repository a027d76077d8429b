//! The reader: a text to a table of fields. It gives no roles.
//!
//! | Stage | From, to |
//! | --- | --- |
//! | `records` | a text, to records of raw fields. A plain text has none |
//! | `lines` | a field or a plain text, to lines that each know their kind |
//! | `boards` | those lines, to boards or to errors with a place |
//! | `fields`, `rows`, `headings` | records, and the boards between them, to the rows of a `table` |

mod boards;
mod causes;
mod export;
mod fields;
mod found;
mod headings;
mod lines;
mod names;
mod notes;
mod records;
mod rows;
mod side_by_side;
mod table;

pub use fields::has_prose;
pub use found::{is_region_map, keeps_most};
pub use lines::tokens::is_comment;
pub use lines::variant::named_variant;
pub use names::{as_typed, name_in};
pub use notes::Notes;
pub use table::{BOARD, Field, Form, HEADING, Held, Holding, Row, Standing, Table};

use super::error::Place;
use super::wording::Count;
use crate::ReadErrorKind::{TooLarge, WrongSize};
use crate::{Board, ReadError, check_size};

use records::{Layout, from_python, line_breaks};
use rows::Rows;
use std::str::FromStr;

impl Table {
    /// Finds the boards in a text. One without any gives a table of its one fault.
    pub fn read(text: &str) -> Self {
        Reader::default().read(text, true)
    }

    /// The same for a text that has no records, whatever it quotes.
    pub(crate) fn read_plain(text: &str) -> Self {
        Reader {
            layout: Some(Layout::Plain),
            ..Reader::default()
        }
        .read(text, true)
    }
}

/// Reads a text that comes in pieces. The first shows its layout, and only lines, CSV and JSON
/// Lines can have a second.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    layout: Option<Layout>,
    lines_read: u64,
    notes: Notes,
    variant: Option<ReadError>,
}

impl Reader {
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

    /// Reads the next piece, of at most 16 MB. Only the first is refused for lack of a board, and
    /// only the last has remarks.
    pub fn read(&mut self, piece: &str, is_last: bool) -> Table {
        self.table(&from_python(piece), is_last)
            .unwrap_or_else(|error| Table::of_fault(error, piece))
    }

    fn table(&mut self, piece: &str, is_last: bool) -> Result<Table, ReadError> {
        check_size(piece.len() as u64)?;
        let is_first = self.lines_read == 0;
        let whole = Place::new(self.lines_read + 1, 0..piece.len());
        self.lines_read += line_breaks(piece.as_bytes());
        let layout = self.layout.get_or_insert_with(|| Layout::of(piece));
        let mut rows = Rows::new(piece, self.notes.clone(), self.variant.take());
        if !rows.add_records(layout, whole, is_first) {
            *layout = Layout::Plain;
            match export::board(piece, whole) {
                Some(found) => rows.add_found(found),
                None => rows.add_plain(whole),
            }
        }
        if is_first && !is_last && !can_go_on(layout, &rows.rows, piece) {
            let cause =
                "it is over the limit of 16 MB. Only lines, CSV and JSON Lines may be longer";
            return Err(ReadError::new(TooLarge, cause));
        }
        if is_first
            && *layout == Layout::Plain
            && rows.rows.iter().all(|row| row.board(BOARD).is_none())
        {
            return Err(causes::of_refusal(piece, rows));
        }
        (self.notes, self.variant) = (rows.notes, rows.variant);
        let (form, keys) = layout.form();
        Ok(export::reopened(Table {
            form,
            keys,
            rows: rows.rows,
            account: self.notes.account(),
            remarks: if is_last {
                self.notes.remarks()
            } else {
                Vec::new()
            },
            ..Table::default()
        }))
    }
}

fn can_go_on(layout: &Layout, rows: &[Row], piece: &str) -> bool {
    let text = |row: &Row| piece.get(row.span.start as usize..row.span.end as usize);
    match layout {
        Layout::Objects(_) => piece
            .lines()
            .take(2)
            .all(|line| line.trim_end().ends_with('}')),
        Layout::Plain => !rows.iter().filter_map(text).any(|text| text.contains('\n')),
        Layout::Roll | Layout::Table(_) => true,
    }
}

impl Field {
    /// The text as one field, if it holds exactly one board. Its puzzle may stand beside that.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let rows = Table::read(text).rows;
        let fields: Vec<_> = rows.iter().flat_map(Row::boards).collect();
        match (
            fields.iter().find_map(|field| field.holding.clone()?.err()),
            &fields[..],
        ) {
            (Some(error), _) => Err(ReadError::clone(&error)),
            (None, &[only]) => Ok(Self {
                text: text.into(),
                span: 0..0,
                ..only.clone()
            }),
            _ => Err(not_one(fields.len())),
        }
    }
}

fn not_one(boards: usize) -> ReadError {
    ReadError::new(WrongSize, format!("{}, not 1", Count(boards, "board")))
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let field = Field::read(text)?;
        // A saved game or a link marks its puzzle's clues, or says that it has one.
        let is_one = |held: &&std::sync::Arc<Held>| {
            held.own_puzzle.is_none()
                || !held.puzzle.clues().is_empty()
                || text.contains("against=")
        };
        field
            .held()
            .filter(is_one)
            .map(|held| *held.board())
            .ok_or_else(|| not_one(2))
    }
}
