//! The reader.
//!
//! Each line is cut into `tokens`, and the `parser` offers them to the grammars. `line`, `link`,
//! `saved` and `spaced` find whole boards. `grid`, `table` and `array` propose rows, which gather in
//! a `block` while they share a shape. `lanes` then proposes which rows and columns are cells, and
//! `choose` accepts a reading only if no rival gives another board.

mod array;
mod block;
mod choose;
mod grid;
mod lanes;
mod line;
mod link;
mod list;
mod names;
mod notes;
mod parser;
mod part;
mod reading;
mod row;
mod rows;
mod saved;
mod spaced;
mod table;
mod tokens;
mod variant;

pub use reading::{Entry, Reading};

use super::cells::board_of_characters;
use super::wording::Count;
use crate::ReadErrorKind::WrongSize;
use crate::{Board, Format, ReadError, check_size};
use parser::Parser;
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
            parser.accept(board, &text);
        }
        Ok(Self { text, parser })
    }

    /// Takes at most this many steps, each a line or a board. True once all is read.
    pub fn advance(&mut self, mut steps: usize) -> bool {
        while steps > 0 {
            let Some(bytes) = self.parser.step(&self.text) else {
                self.parser.list.settle();
                return true;
            };
            steps = steps.saturating_sub(1 + bytes / BYTES_PER_STEP);
        }
        false
    }

    /// The entries found so far.
    pub fn entries(&self) -> &[Entry] {
        self.parser.list.settled()
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        self.parser.cursor.offset * 100 / self.text.len().max(1)
    }

    /// Reads what is left, and gives the result of [`read`].
    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.advance(usize::MAX);
        self.parser.list.finish()
    }
}

/// The board, if the text is exactly our own CSV of it. Its first row or column may count like
/// labels, but an export always wins. The other formats show their rows by rules or brackets.
fn own_export(text: &str) -> Option<Board> {
    let cells: Vec<_> = text.bytes().take(200).filter(u8::is_ascii_digit).collect();
    board_of_characters(&cells)
        .ok()
        .filter(|board| board.to_text(Format::Csv) == text)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { entries, .. } = read(text)?;
        let boards = entries
            .into_iter()
            .map(|entry| Ok(*entry.puzzle?.board()))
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
