//! The reader. It recognises a structure in steps that all formats share, one to a file:
//! segments, fields, line, shape, block and grid.

mod block;
mod fields;
mod grid;
mod labels;
mod line;
mod notes;
mod reading;
mod segments;
mod shape;
mod spaced;
mod trim;
mod variant;

pub use reading::{Entry, Reading};

use super::plain::has_digit;
use super::wording::Count;
use crate::{Board, Puzzle, ReadError, check_size};
use block::{Block, EMPTY_LINE, HEADING, RULE};
use line::LineBoards;
use notes::Notes;
use segments::{Event, Place, Scanner, Segment};
use shape::Shape;
use std::str::FromStr;

/// After this many unreadable entries in a row, the text is not a file of boards.
const MOST_FAULTS_IN_A_ROW: usize = 1000;

/// Finds the boards in a text: lines, grids, arrays, tables, pencil marks and links.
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
    scanner: Scanner,
    block: Block,
    /// What ended the block, and so comes after the block's own boards.
    waiting: Vec<Entry>,
    entries: Vec<Entry>,
    notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    near_miss: Option<ReadError>,
    in_foreign_section: bool,
    faults_in_a_row: usize,
    is_scanned: bool,
}

impl Reader {
    /// A reader at the start of the text. Refuses one of over 16 MB.
    pub fn new(text: String) -> Result<Self, ReadError> {
        check_size(text.len() as u64)?;
        Ok(Self {
            text,
            ..Self::default()
        })
    }

    /// Takes at most this many steps, each a line or a board. True once all is read.
    pub fn advance(&mut self, steps: usize) -> bool {
        (0..steps).any(|_| !self.step())
    }

    /// The entries found so far.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        // Rows are first gathered and then read, which takes about as long again.
        let gathered = self.scanner.position;
        (gathered + self.block.unread_from().unwrap_or(gathered)) * 50 / self.text.len().max(1)
    }

    /// Reads what is left, and gives the result of [`read`].
    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.advance(usize::MAX);
        if self.entries.iter().any(|entry| entry.puzzle.is_ok()) {
            let Self { entries, notes, .. } = self;
            return Ok(Reading { entries, notes });
        }
        let first_fault = self
            .entries
            .first()
            .and_then(|entry| entry.puzzle.clone().err());
        Err(first_fault
            .or(self.variant)
            .or(self.near_miss)
            .unwrap_or_else(|| {
                ReadError::new(
                    "no board was found. A board is 81 cells on one line, or nine rows of nine",
                )
            }))
    }

    /// False when nothing is left to do.
    fn step(&mut self) -> bool {
        if self.faults_in_a_row > MOST_FAULTS_IN_A_ROW {
            return false;
        }
        if self.read_next_part() {
            return true;
        }
        for entry in std::mem::take(&mut self.waiting) {
            self.add(entry);
        }
        match self.scanner.next(self.text.as_bytes()) {
            Some(Event::Text(segment)) => self.take(segment),
            Some(Event::ArrayStart) => self.block.close(false),
            Some(Event::ArrayEnd) => self.block.close(true),
            Some(Event::Fault(line, error)) => {
                self.block.close(false);
                self.waiting
                    .push(Entry::new(line, Err(error.on_line(line))));
            }
            None if self.is_scanned => return false,
            None => {
                self.is_scanned = true;
                self.block.close(false);
            }
        }
        true
    }

    fn read_next_part(&mut self) -> bool {
        let Some(rows @ [first, ..]) = self.block.next_part(self.text.as_bytes()) else {
            return false;
        };
        let (line, is_own_line) = (first.segment.line, first.segment.place == Place::Line);
        let board = grid::read_grid(&self.text, rows, &mut self.notes);
        let follows_board = self
            .entries
            .last()
            .is_some_and(|last| last.line + 1 == line);
        match board {
            // A row or two on their own are a date, a time or a quotation, except in a list of boards.
            Err(error) if rows.len() < 3 && !(is_own_line && follows_board) => {
                for row in rows {
                    self.notes.skip_line(row.segment.line);
                }
                self.near_miss.get_or_insert(error);
            }
            board => self.add(Entry::new(line, board.map(Puzzle::from))),
        }
        true
    }

    fn add(&mut self, mut entry: Entry) {
        if let Some(variant) = self.variant.as_ref().filter(|_| entry.puzzle.is_ok()) {
            entry.puzzle = Err(variant.clone());
        }
        self.faults_in_a_row += 1;
        if entry.puzzle.is_ok() {
            self.faults_in_a_row = 0;
            self.scanner.note_board();
        } else if self.faults_in_a_row > MOST_FAULTS_IN_A_ROW {
            let cause = "too many unreadable entries in a row. The rest was not read";
            entry.puzzle = Err(ReadError::new(cause).on_line(entry.line));
        }
        self.entries.push(entry);
    }

    fn take(&mut self, segment: Segment) {
        if segment.span.is_empty() && segment.place != Place::Line {
            return;
        }
        let text = segment.plain(&self.text);
        if segment.place == Place::Comment || self.is_in_foreign_section(&text, segment.place) {
            return self.take_words(&text, &segment);
        }
        let mut found = LineBoards::in_runs(&text);
        if found.boards.is_empty() {
            let fields = fields::fields(&text, segment.place == Place::InList);
            found.add_fields(&fields);
            if found.boards.is_empty() {
                if found.has_link {
                    let cause = "the link does not hold a board of 81 cells. Open it, and copy the board from there";
                    self.near_miss
                        .get_or_insert_with(|| ReadError::new(cause).on_line(segment.line));
                }
                return match shape::shape(&text, &fields, segment.place) {
                    Shape::Empty if segment.place == Place::Line => self.block.add_gap(EMPTY_LINE),
                    Shape::Rule if segment.place == Place::Line => self.block.add_gap(RULE),
                    Shape::Empty | Shape::Rule => {}
                    Shape::Filler(blank) => {
                        self.block.add_row(segment, &text, &fields, Some(blank))
                    }
                    Shape::Row => self.block.add_row(segment, &text, &fields, None),
                    Shape::Words => self.take_words(&text, &segment),
                };
            }
        }
        self.take_boards(found, &text, segment.line);
    }

    fn take_boards(&mut self, found: LineBoards, text: &[u8], line: usize) {
        self.block.close(false);
        self.notes.skipped_remarks |= found.skips_digits;
        let variant = variant::named_variant(text);
        for (kind, puzzle) in found.boards {
            let puzzle = variant.clone().map_or(puzzle, Err);
            if puzzle.is_ok() {
                self.notes.add_kind(kind);
            }
            self.waiting.push(Entry::new(
                line,
                puzzle.map_err(|error| error.on_line(line)),
            ));
        }
        if let [first, second] = &mut self.waiting[..] {
            Entry::pair(first, second);
        }
    }

    fn take_words(&mut self, text: &[u8], segment: &Segment) {
        if self.variant.is_none() {
            self.variant = variant::named_variant(text).map(|error| error.on_line(segment.line));
        }
        let is_markup = text.trim_ascii().starts_with(b"<");
        if segment.place == Place::Line && !is_markup {
            self.notes.skip_line(segment.line);
            self.block.close(false);
        } else {
            // A board that was commented out is worth naming.
            if !LineBoards::in_runs(text).boards.is_empty() {
                self.notes.skip_line(segment.line);
            }
            self.notes.skipped_remarks |= has_digit(text);
            self.block.add_gap(HEADING);
        }
    }

    /// An .sdk file keeps colours and pencil marks in sections that look just like boards.
    fn is_in_foreign_section(&mut self, text: &[u8], place: Place) -> bool {
        if place == Place::InList {
            self.in_foreign_section = matches!(text, b"Colours" | b"PencilMarks");
        }
        self.in_foreign_section
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { entries, .. } = read(text)?;
        let mut board = Self::default();
        for entry in &entries {
            board = *entry.puzzle.clone()?.board();
        }
        match entries.len() {
            1 => Ok(board),
            many => Err(ReadError::formatted(format_args!(
                "{}, not 1",
                Count(many, "board")
            ))),
        }
    }
}
