//! The boards of one text, and the account of what was passed over.

use super::games;
use crate::ReadError;
use crate::ReadErrorKind::TooLarge;
use crate::text::read::found::Found;
use crate::text::read::notes::Notes;

/// After this many unreadable boards, in a row or in all, the text is not a file of boards.
const MOST_FAULTS_IN_A_ROW: usize = 1000;
const MOST_FAULTS: usize = 50_000;

#[derive(Debug, Default)]
pub struct Findings {
    pub found: Vec<Found>,
    pub notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    pub variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    pub near_miss: Option<ReadError>,
    /// A row or two that nothing follows.
    pub last_rows: Option<ReadError>,
    faults: usize,
    faults_in_a_row: usize,
}

impl Findings {
    pub(super) fn has_given_up(&self) -> bool {
        self.faults_in_a_row > MOST_FAULTS_IN_A_ROW || self.faults > MOST_FAULTS
    }

    pub(super) fn add(&mut self, mut found: Found) {
        if self.has_given_up() || games::joins(&mut self.found, &found) {
            return;
        }
        if let (Some(variant), Ok(_)) = (&self.variant, &found.puzzle) {
            found.refuse(variant.clone());
        }
        self.faults += usize::from(found.puzzle.is_err());
        self.faults_in_a_row = if found.puzzle.is_ok() {
            0
        } else {
            self.faults_in_a_row + 1
        };
        if self.has_given_up() {
            found.refuse(ReadError::new(
                TooLarge,
                "too many unreadable entries. The rest was not read",
            ));
        }
        self.last_rows = None;
        self.found.push(found);
    }
}
