//! The entries found so far. The last one stays open, since a saved game adds to it.

use super::notes::{Kind, Notes};
use super::reading::{Entry, Found, Reading, Role};
use super::records::Table;
use super::records::objects::Objects;
use super::whole::saved;
use crate::ReadErrorKind::{NoBoard, TooLarge};
use crate::text::error::Place;
use crate::{Cell, Digit, Marks, ReadError};

/// After this many unreadable entries, in a row or in all, the text is not a file of boards.
const MOST_FAULTS_IN_A_ROW: usize = 1000;
const MOST_FAULTS: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct Entries {
    entries: Vec<Entry>,
    is_last_open: bool,
    /// Where the JSON object starts whose first board is the last entry.
    unpaired: Option<u32>,
    pub objects: Objects,
    pub notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    pub variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    pub near_miss: Option<ReadError>,
    faults: usize,
    faults_in_a_row: usize,
}

impl Entries {
    pub fn settled(&self) -> &[Entry] {
        &self.entries[..self.entries.len() - usize::from(self.is_last_open)]
    }

    pub fn last(&self) -> Option<&Entry> {
        self.entries.last()
    }

    pub fn has_given_up(&self) -> bool {
        self.faults_in_a_row > MOST_FAULTS_IN_A_ROW || self.faults > MOST_FAULTS
    }

    /// The boards of one line or record, which share a name, and may be a puzzle and its answer.
    pub fn add_record(&mut self, boards: Vec<(Found, Role)>, name: Option<String>) {
        let puzzle = boards.iter().find(|(_, role)| *role == Role::Puzzle);
        let own_puzzle = puzzle.and_then(|(found, _)| Some(*found.puzzle.as_ref().ok()?.board()));
        let start = self.entries.len();
        for (found, role) in boards {
            // A puzzle that cannot be read must be seen, as its answer is checked against nothing.
            let role = if role == Role::Puzzle && own_puzzle.is_none() {
                Role::Alone
            } else {
                role
            };
            let own_puzzle = own_puzzle.filter(|_| role == Role::Answer).map(Box::new);
            self.push(Entry {
                found,
                name: name.as_deref().map(Into::into),
                role,
                own_puzzle,
            });
        }
        if let [first, second] = &mut self.entries[start..]
            && !first.is_beside_answer()
            && !second.is_beside_answer()
        {
            Entry::pair(first, second);
        }
    }

    pub fn add(&mut self, found: Found, name: Option<String>) {
        let last = self
            .entries
            .last_mut()
            .and_then(|last| last.found.puzzle.as_mut().ok());
        if let (Some(last), Ok(mask), Kind::Grid | Kind::Array) = (last, &found.puzzle, found.kind)
            && let Some(clues) = saved::masked_clues(mask.board(), last.board())
        {
            return last.set_clues(clues);
        }
        self.add_record(vec![(found, Role::Alone)], name);
    }

    fn push(&mut self, mut entry: Entry) {
        if self.has_given_up() {
            return;
        }
        self.count_fault(&mut entry.found);
        let place = entry.found.place;
        if let Some(name) = self
            .objects
            .around(place)
            .find_map(|object| object.name.as_deref())
        {
            entry.name = Some(name.into());
        }
        let object = self
            .objects
            .around(place)
            .next()
            .map(|object| object.place.start);
        let is_second = object.is_some() && object == self.unpaired;
        if let Some(first) = self.entries.last_mut().filter(|_| is_second) {
            Entry::pair(first, &mut entry);
        }
        self.settle();
        (self.is_last_open, self.unpaired) = (true, object.filter(|_| !is_second));
        self.entries.push(entry);
    }

    fn count_fault(&mut self, found: &mut Found) {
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
            let cause = "too many unreadable entries. The rest was not read";
            found.puzzle = Err(ReadError::new(TooLarge, cause).at(found.place));
        }
    }

    pub fn settle(&mut self) {
        if let Some(last) = self
            .entries
            .last()
            .filter(|last| self.is_last_open && last.puzzle().is_ok())
        {
            self.notes.add_kind(last.found.kind);
        }
        self.is_last_open = false;
    }

    /// The last entry as a saved game, whose digits so far are its clues.
    pub fn saved_game(&mut self) -> Option<&mut Entry> {
        let entry = self.entries.last_mut().filter(|_| self.is_last_open)?;
        let puzzle = entry.found.puzzle.as_mut().ok()?;
        if !matches!(
            std::mem::replace(&mut entry.found.kind, Kind::SavedGame),
            Kind::SavedGame
        ) {
            puzzle.set_clues(puzzle.board().filled());
        }
        Some(entry)
    }

    pub fn add_move(&mut self, cell: Cell, digit: Option<Digit>) -> Option<()> {
        let puzzle = self.saved_game()?.found.puzzle.as_mut().ok();
        puzzle.map(|puzzle| puzzle.enter(cell, digit))
    }

    pub fn add_marks(&mut self, marks: &Marks) {
        if let Some(entry) = self.saved_game() {
            entry.found.add_marks(marks);
        }
    }

    /// Takes the board as the last entry's progress. A fault in it is the whole game's.
    pub fn add_progress(&mut self, found: Found) {
        let Some(entry) = self.saved_game() else {
            return self.add(found, None);
        };
        entry.own_puzzle = entry.puzzle().ok().map(|start| start.givens().into());
        let givens = entry.own_puzzle().copied().unwrap_or_default();
        entry.found.puzzle = found
            .puzzle
            .map(|progress| saved::resumed(&givens, progress.board()));
    }

    /// All that one field held. A row or two there were meant as a board.
    pub fn into_found(self, field: Place) -> Vec<Found> {
        match self.near_miss {
            Some(error) if self.entries.is_empty() => {
                vec![Found::new(Kind::Line, field, Err(error))]
            }
            _ => self.entries.into_iter().map(|entry| entry.found).collect(),
        }
    }

    pub fn finish(mut self, table: Option<Table>) -> Result<Reading, ReadError> {
        self.settle();
        if self.entries.iter().any(|entry| entry.puzzle().is_ok()) {
            return Ok(Reading {
                entries: self.entries,
                notes: self.notes,
                table,
            });
        }
        let mut faults = self
            .entries
            .into_iter()
            .filter_map(|entry| entry.found.puzzle.err());
        let first_fault = faults.find(|fault| fault.kind() != NoBoard);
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
