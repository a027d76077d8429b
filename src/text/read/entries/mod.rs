//! The last stage: records with their boards, to entries.
//!
//! `fields` finds the boards in each record, `header` the row of titles, and `columns` and `naming`
//! what each column is. Then each record gives one entry for each answer column. Whatever stands
//! between the records is read as plain text, so that no board is passed over.

mod columns;
mod export;
mod fields;
mod header;
mod naming;
mod pairs;
mod table;

pub use columns::{Choices, Column, Columns};
pub use pairs::{Pairs, alternate};
pub use table::Table;

use super::boards::boards;
use super::entry::Entry;
use super::found::Found;
use super::labels::is_puzzle_title;
use super::notes::Notes;
use crate::ReadError;
use crate::text::error::Place;

/// The entries so far, and the account of what was passed over.
#[derive(Debug, Default)]
pub struct Entries {
    pub entries: Vec<Entry>,
    pub notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    pub variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    pub near_miss: Option<ReadError>,
}

impl Entries {
    /// Adds the boards of a stretch without records, and gives what it skipped.
    pub fn add_plain(&mut self, source: &str, stretch: Place) -> Notes {
        let findings = boards(source, stretch);
        let mut found = findings.found;
        forget_title(&mut found, source);
        self.entries.reserve(found.len());
        found
            .into_iter()
            .for_each(|found| self.add(Entry::of(found)));
        self.variant = self.variant.take().or(findings.variant);
        self.near_miss = self.near_miss.take().or(findings.near_miss);
        findings.notes
    }

    pub fn add(&mut self, mut entry: Entry) {
        if let (Some(variant), Ok(_)) = (&self.variant, &entry.found.puzzle) {
            entry.found.refuse(variant.clone());
        }
        if entry.found.puzzle.is_ok() {
            self.notes.add_kind(entry.found.kind);
        }
        self.entries.push(entry);
    }
}

/// A heading over the first of several nameless boards is the title of them all, and no name.
fn forget_title(found: &mut [Found], source: &str) {
    let [first, others @ ..] = found else { return };
    let (before, after) = source.split_at(first.place.start as usize);
    let own_line = [before.rsplit(['\n', '\r']).next(), after.lines().next()];
    let is_own = |name: &str| {
        is_puzzle_title(name) || own_line.iter().flatten().any(|part| part.contains(name))
    };
    first.name.take_if(|name| {
        others.len() > 1 && others.iter().all(|other| other.name.is_none()) && !is_own(name)
    });
}
