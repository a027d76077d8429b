//! A text on its way in.

use super::collection::{Collection, Finding};
use sudoku_checker::{Puzzle, ReadError, Reader};

#[derive(Debug)]
pub struct Import {
    reader: Reader,
    /// Made along the way, because checking a large file at once would block the page.
    findings: Vec<Finding>,
    first_board: Option<usize>,
}

impl Import {
    pub fn new(text: String) -> Result<Self, ReadError> {
        Ok(Self {
            reader: Reader::new(text)?,
            findings: Vec::new(),
            first_board: None,
        })
    }

    /// Reads for a millisecond or so. True once all is read.
    pub fn advance(&mut self) -> bool {
        let is_done = self.reader.advance(64);
        for entry in &self.reader.entries()[self.findings.len()..] {
            if self.first_board.is_none() && entry.puzzle().is_ok() {
                self.first_board = Some(self.findings.len());
            }
            self.findings.push(Finding::of(entry));
        }
        is_done
    }

    pub fn percent(&self) -> usize {
        self.reader.percent()
    }

    pub fn first_board(&self) -> Option<Puzzle> {
        self.reader.entries()[self.first_board?]
            .puzzle()
            .ok()
            .copied()
    }

    /// What to tell the user, and the list if there is more than one entry.
    pub fn finish(self) -> Result<(String, Option<Collection>), ReadError> {
        let reading = self.reader.finish()?;
        let (note, is_list) = (reading.note(), self.findings.len() > 1);
        Ok((
            note,
            is_list.then(|| Collection::new(reading, self.findings, self.first_board)),
        ))
    }
}
