//! The reader.
//!
//! A table's `records` are cut out first. Any other line is cut into `tokens`, and the `parser`
//! offers them to the grammars: those in `whole` find a board, and those in `rows` propose a row,
//! which `boards` gathers with others. What is found becomes one of the `entries`.

mod boards;
mod entries;
mod names;
mod notes;
mod parser;
mod reading;
mod records;
mod rows;
mod tokens;
mod variant;
mod whole;

pub use reading::{Entry, Reading};
pub use records::Columns;

use super::cells::board_of_characters;
use super::wording::Count;
use crate::ReadErrorKind::WrongSize;
use crate::{Board, Format, ReadError, check_size};
use notes::Kind;
use parser::{Parser, read_field};
use reading::Found;
use records::Table;
use std::str::FromStr;

/// A line counts as one step more for each so many bytes.
const BYTES_PER_STEP: usize = 256;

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
    Reader::new(text.to_owned())?.finish()
}

/// [`read`] in instalments, for a caller that must stay responsive.
///
/// ```
/// let mut reader = sudoku_checker::Reader::new(format!("{}\n", "0".repeat(81)).repeat(500))?;
/// while !reader.advance(100) {
///     println!("{}%", reader.percent());
/// }
/// assert_eq!(reader.finish()?.entries().len(), 500);
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    text: String,
    parser: Parser,
}

impl Reader {
    /// A reader at the start of the text. Refuses one of over 16 MB.
    pub fn new(text: String) -> Result<Self, ReadError> {
        check_size(text.len() as u64)?;
        let mut parser = Parser::default();
        if let Some(board) = own_export(&text) {
            let whole = parser.cursor.place(0..text.len());
            parser
                .entries
                .add(Found::new(Kind::Grid, whole, Ok(board)), None);
            parser.cursor.offset = text.len();
        }
        parser.table = Table::of(&text, &|field| read_field(&text, field));
        Ok(Self { text, parser })
    }

    /// Reads these columns of a table, in place of those that [`Reading::columns`] would give.
    pub fn with_columns(mut self, columns: Columns) -> Self {
        self.parser
            .table
            .iter_mut()
            .for_each(|table| table.choose(columns));
        self
    }

    /// Takes at most this many steps, each a line or a board. True once all is read.
    pub fn advance(&mut self, mut steps: usize) -> bool {
        while steps > 0 {
            let Some(bytes) = self.parser.step(&self.text) else {
                self.parser.entries.settle();
                return true;
            };
            steps = steps.saturating_sub(1 + bytes / BYTES_PER_STEP);
        }
        false
    }

    /// The entries found so far.
    pub fn entries(&self) -> &[Entry] {
        self.parser.entries.settled()
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        self.parser.cursor.offset * 100 / self.text.len().max(1)
    }

    /// Reads what is left, and gives the result of [`read`].
    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.advance(usize::MAX);
        self.parser.entries.finish(self.parser.table)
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
        let Reading { entries, .. } = read(text)?;
        let boards = entries
            .into_iter()
            .map(|entry| Ok(*entry.found.puzzle?.board()))
            .collect::<Result<Vec<_>, _>>()?;
        match boards[..] {
            [board] => Ok(board),
            _ => Err(ReadError::new(
                WrongSize,
                format!("{}, not 1", Count(boards.len(), "board")),
            )),
        }
    }
}
