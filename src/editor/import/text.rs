//! The job that reads a text.

use crate::editor::board::{Draft, EntryId, PictureFile};
use crate::editor::list::{Contents, Item, Table, first_draft};
use crate::editor::typo::Typo;
use std::rc::Rc;
use sudoku_checker::{Board, Columns, Entry, ReadError, Reader};

/// A larger text would stall the text box.
const LONGEST_SHOWN: usize = 100_000;
const LINES_AT_ONCE: usize = 128;

/// What to read instead if the text holds no board.
#[derive(Clone, Debug)]
pub enum Fallback {
    Table(String),
    Picture(PictureFile),
}

#[derive(Clone, Debug)]
pub enum Purpose {
    /// With a file's name, unless it was pasted or typed.
    New {
        name: Option<String>,
        fallback: Option<Fallback>,
    },
    /// The list's own table, to be read again.
    Columns(Columns),
}

#[derive(Debug)]
pub struct Refusal {
    pub error: ReadError,
    /// Empty if the text is too long to show.
    pub typo: Typo,
    pub purpose: Purpose,
}

#[derive(Debug)]
pub struct TextImport {
    id: u32,
    text: Rc<str>,
    purpose: Purpose,
    locked: Option<Board>,
    /// A text over the limit is refused before it is read.
    reader: Result<Reader, ReadError>,
    /// Made along the way, because a large file at once would block the page.
    items: Vec<Item>,
    entries_taken: usize,
    has_shown_board: bool,
}

impl TextImport {
    /// `id` is that of the list to come.
    pub fn new(id: u32, text: String, purpose: Purpose, locked: Option<Board>) -> Self {
        let (kept, reader) = (text.as_str().into(), Reader::new(text));
        let (reader, has_shown_board) = match purpose {
            Purpose::Columns(columns) => (reader.map(|reader| reader.with_columns(columns)), true),
            Purpose::New { .. } => (reader, false),
        };
        Self {
            id,
            text: kept,
            purpose,
            locked,
            reader,
            items: Vec::new(),
            entries_taken: 0,
            has_shown_board,
        }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    pub fn percent(&self) -> usize {
        self.reader.as_ref().map_or(0, Reader::percent)
    }

    /// Reads for a millisecond or so. True once all is read.
    pub fn advance(&mut self) -> bool {
        let Ok(reader) = &mut self.reader else {
            return true;
        };
        let is_done = reader.advance(LINES_AT_ONCE);
        self.items.extend(items_of(
            &reader.entries()[self.entries_taken..],
            &self.text,
        ));
        self.entries_taken = reader.entries().len();
        is_done
    }

    /// The first board, once, so that it shows before the rest is read.
    pub fn take_first_board(&mut self) -> Option<Draft> {
        if self.has_shown_board {
            return None;
        }
        let index = self.items.iter().position(Item::is_readable)?;
        self.has_shown_board = true;
        let mut draft = first_draft(
            &self.items[index],
            EntryId {
                list: self.id,
                index,
            },
        );
        if let Purpose::New {
            name: Some(name), ..
        } = &self.purpose
        {
            draft.origin.name.get_or_insert(name.as_str().into());
        }
        Some(draft)
    }

    pub fn finish(mut self) -> Result<(Contents, Purpose), Box<Refusal>> {
        let reading = match self.reader.and_then(Reader::finish) {
            Ok(reading) => reading,
            Err(error) => {
                let typo = if self.text.len() <= LONGEST_SHOWN {
                    Typo::new(&self.text, error.span())
                } else {
                    Typo::default()
                };
                return Err(Refusal {
                    error,
                    typo,
                    purpose: self.purpose,
                }
                .into());
            }
        };
        self.items.extend(items_of(
            reading
                .entries()
                .get(self.entries_taken..)
                .unwrap_or_default(),
            &self.text,
        ));
        let titles = reading
            .column_titles()
            .into_iter()
            .map(|(column, title)| (column, title.into()))
            .collect();
        let title = match &self.purpose {
            Purpose::New {
                name: Some(name), ..
            } => name.clone(),
            _ => "Pasted boards".into(),
        };
        let table = reading.columns().map(|columns| Table {
            text: self.text,
            columns,
            titles,
        });
        Ok((
            Contents {
                id: self.id,
                title,
                note: reading.note(),
                items: self.items,
                table,
                locked: self.locked,
            },
            self.purpose,
        ))
    }
}

/// An answer and the puzzle beside it are one entry.
fn items_of(entries: &[Entry], text: &str) -> impl Iterator<Item = Item> {
    entries
        .iter()
        .filter(|entry| !entry.is_beside_answer())
        .map(|entry| Item::of_entry(entry, text))
}
