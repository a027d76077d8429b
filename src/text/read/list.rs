//! The entries found so far. The last one stays open, since a saved game adds to it.

use super::notes::{Kind, Notes};
use super::reading::{Entry, Found, Reading};
use super::saved;
use crate::ReadErrorKind::{NoBoard, TooLarge};
use crate::{Cell, Digit, Marks, ReadError};

/// After this many unreadable entries, in a row or in all, the text is not a file of boards.
const MOST_FAULTS_IN_A_ROW: usize = 1000;
const MOST_FAULTS: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct List {
    entries: Vec<Entry>,
    /// The kind of the last entry, and the line or JSON object that it is the first board of.
    open: Option<(Kind, Option<u32>)>,
    pub notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    pub variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    pub near_miss: Option<ReadError>,
    faults: usize,
    faults_in_a_row: usize,
}

impl List {
    pub fn settled(&self) -> &[Entry] {
        &self.entries[..self.entries.len() - usize::from(self.open.is_some())]
    }

    pub fn last(&self) -> Option<&Entry> {
        self.entries.last()
    }

    pub fn has_given_up(&self) -> bool {
        self.faults_in_a_row > MOST_FAULTS_IN_A_ROW || self.faults > MOST_FAULTS
    }

    /// The first two boards of one `record` are compared as a puzzle and its solution.
    pub fn add(&mut self, mut found: Found, name: Option<String>, record: Option<u32>) {
        if self.has_given_up() {
            return;
        }
        if let (Some(variant), Ok(_)) = (&self.variant, &found.puzzle) {
            found.puzzle = Err(variant.clone());
        }
        self.faults += usize::from(found.puzzle.is_err());
        self.faults_in_a_row = if found.puzzle.is_ok() {
            0
        } else {
            self.faults_in_a_row + 1
        };
        if self.has_given_up() {
            found.puzzle = Err(ReadError::new(
                TooLarge,
                "too many unreadable entries. The rest was not read",
            )
            .at(found.place));
        }
        let (kind, mut entry) = (found.kind, Entry::new(found, name));
        let is_second = record.is_some() && self.open.is_some_and(|(_, first)| first == record);
        if let Some(first) = self.entries.last_mut().filter(|_| is_second) {
            Entry::pair(first, &mut entry);
        }
        self.settle();
        self.open = Some((kind, record.filter(|_| !is_second)));
        self.entries.push(entry);
    }

    pub fn settle(&mut self) {
        if let (Some((kind, _)), Some(Ok(_))) =
            (self.open.take(), self.entries.last().map(Entry::puzzle))
        {
            self.notes.add_kind(kind);
        }
    }

    /// The last entry as a saved game, whose digits so far are its clues.
    pub fn saved_game(&mut self) -> Option<&mut Entry> {
        let (entry, (kind, _)) = self.entries.last_mut().zip(self.open.as_mut())?;
        let puzzle = entry.puzzle.as_mut().ok()?;
        if !matches!(std::mem::replace(kind, Kind::SavedGame), Kind::SavedGame) {
            puzzle.set_clues(puzzle.board().filled());
        }
        Some(entry)
    }

    pub fn add_move(&mut self, cell: Cell, digit: Option<Digit>) -> Option<()> {
        self.saved_game()?
            .puzzle
            .as_mut()
            .ok()
            .map(|puzzle| puzzle.enter(cell, digit))
    }

    pub fn add_marks(&mut self, marks: &Marks) {
        if let Some(entry) = self.saved_game().filter(|_| !marks.is_empty()) {
            entry.marks = Some(entry.marks().or(marks).into());
        }
    }

    /// Takes the board as the last entry's progress. A fault in it is the whole game's.
    pub fn add_progress(&mut self, found: Found) {
        let Some(entry) = self.saved_game() else {
            return self.add(found, None, None);
        };
        match (&entry.puzzle, found.puzzle) {
            (Ok(start), Ok(progress)) => {
                let (puzzle, changed_clues) = saved::resumed(&start.givens(), progress.board());
                (entry.puzzle, entry.changed_clues) = (Ok(puzzle), changed_clues);
            }
            (_, progress) => entry.puzzle = progress,
        }
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.settle();
        if self.entries.iter().any(|entry| entry.puzzle.is_ok()) {
            return Ok(Reading {
                entries: self.entries,
                notes: self.notes,
            });
        }
        let first_fault = self
            .entries
            .into_iter()
            .next()
            .and_then(|entry| entry.puzzle.err());
        let nothing = || {
            ReadError::new(
                NoBoard,
                "no board was found. A board is 81 cells on one line, or nine rows of nine",
            )
        };
        Err(first_fault
            .or(self.variant)
            .or(self.near_miss)
            .unwrap_or_else(nothing))
    }
}
