//! A text on its way in, and the import dialog's text box.

use super::list::Finding;
use std::ops::Range;
use sudoku_checker::{Board, Entry, ReadError, Reader};

/// A larger text would stall the text box.
const LONGEST_SHOWN: usize = 100_000;

/// What to read instead if the text holds no board.
#[derive(Debug, Default)]
pub enum Fallback {
    #[default]
    None,
    Table(String),
    Picture,
}

#[derive(Debug)]
pub struct Import {
    pub reader: Reader,
    /// A file's name, unless it was pasted or typed.
    pub name: Option<String>,
    pub fallback: Fallback,
    /// For the dialog, should it be refused.
    pub shown: String,
    /// The clues that were locked when it arrived.
    pub locked: Board,
    /// Made along the way, because checking a large file at once would block the page.
    pub findings: Vec<Finding>,
    pub first_board: Option<usize>,
    pub is_read: bool,
}

impl Import {
    pub fn new(
        text: String,
        name: Option<String>,
        fallback: Fallback,
        locked: Board,
    ) -> Result<Self, ReadError> {
        let shown = if text.len() <= LONGEST_SHOWN {
            text.clone()
        } else {
            String::new()
        };
        Ok(Self {
            reader: Reader::new(text)?,
            name,
            fallback,
            shown,
            locked,
            findings: Vec::new(),
            first_board: None,
            is_read: false,
        })
    }

    /// Reads for a millisecond or so. True once all is read.
    pub fn advance(&mut self) -> bool {
        let is_done = self.reader.advance(128);
        let entries = self.reader.entries();
        let first = entries
            .first()
            .and_then(|first| first.puzzle().ok())
            .map(|puzzle| *puzzle.board())
            .unwrap_or_default();
        let puzzles = [self.locked, first].map(|puzzle| (puzzle, puzzle.filled().len()));
        for (index, entry) in entries.iter().enumerate().skip(self.findings.len()) {
            self.first_board = self.first_board.or(entry.puzzle().is_ok().then_some(index));
            self.findings.push(Finding::of(entry, &puzzles));
        }
        is_done
    }

    pub fn first_entry(&self) -> Option<&Entry> {
        self.reader.entries().get(self.first_board?)
    }
}

/// What the user typed is never replaced: a refused text stands in front of it until it is done with.
#[derive(Debug, Default)]
pub struct TextBox {
    typed: String,
    refused: Option<String>,
    /// The fault, in the box's own units.
    pub selection: Option<Range<u32>>,
}

impl TextBox {
    pub fn text(&self) -> &str {
        self.refused.as_ref().unwrap_or(&self.typed)
    }

    pub fn hides_typing(&self) -> bool {
        self.refused.is_some() && !self.typed.is_empty()
    }

    pub fn change(&mut self, text: String) {
        self.selection = None;
        match &mut self.refused {
            Some(refused) if !self.typed.is_empty() => *refused = text,
            _ => (self.typed, self.refused) = (text, None),
        }
    }

    pub fn refuse(&mut self, text: &str, fault: Option<Range<usize>>) {
        // A text box has one kind of line break, and counts in UTF-16.
        let unified = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        let offset = |at: usize| Some(unified(text.get(..at)?).encode_utf16().count() as u32);
        self.selection = fault.and_then(|fault| Some(offset(fault.start)?..offset(fault.end)?));
        self.refused = Some(unified(text)).filter(|text| *text != self.typed);
    }

    pub fn restore(&mut self) {
        (self.refused, self.selection) = (None, None);
    }

    pub fn accept(&mut self, text: &str) {
        self.restore();
        if self.typed == text {
            self.typed.clear();
        }
    }
}
