//! All that can be done to a list, and what that comes to.

use super::records::{Corrections, Placed};
use super::roles::Roles;
use super::{EntryKey, PuzzleChoice};
use crate::Board;
use crate::text::read::Field;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// One step in the making of a list. It is stored as JSON in version 2, so no name here may change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Change {
    /// Its title, and the clues that were locked on the grid.
    Begin(String, Option<Board>),
    /// Tables that came together. Their first entry may take the place of an earlier one.
    Add(Vec<Placed>, Option<EntryKey>),
    /// Other roles for the table of this entry.
    Arrange(EntryKey, Roles),
    /// Only this table of this source is judged, or all of them.
    Sheet(u64, Option<u32>),
    /// What the answers are judged against.
    Choose(PuzzleChoice),
    /// Another content for a field.
    Correct(EntryKey, #[serde(with = "super::stored::field")] Field),
    /// Takes an entry out.
    Remove(EntryKey),
    /// Puts it back.
    Restore(EntryKey),
    /// Judges an entry that was set aside.
    UseAsAnswer(EntryKey),
    /// Each second entry takes the place of its first. If its text is the same, it also takes
    /// over the correction or the removal.
    Replace(Vec<(EntryKey, EntryKey, bool)>),
    /// Takes back the last change that stands.
    Undo,
    /// Makes it again.
    Redo,
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub title: String,
    pub locked: Option<Board>,
    pub tables: Vec<Placed>,
    /// Where those that came last begin.
    pub last_added: usize,
    pub sheets: BTreeMap<u64, u32>,
    pub choice: PuzzleChoice,
    pub corrections: Corrections,
    pub removed: BTreeSet<EntryKey>,
    pub answers: BTreeSet<EntryKey>,
    /// Each entry that was replaced, and its successor.
    pub successors: BTreeMap<EntryKey, EntryKey>,
}

impl Edits {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Begin(title, locked) => (self.title, self.locked) = (title.clone(), *locked),
            Change::Add(tables, replaced) => {
                let first = tables.first().map(|first| EntryKey {
                    column: 1,
                    ..first.key
                });
                self.successors.extend(replaced.zip(first));
                self.last_added = self.tables.len();
                self.tables.extend_from_slice(tables);
            }
            Change::Arrange(key, roles) => {
                let tables = self.tables.iter_mut().filter(|placed| placed.holds(*key));
                tables.for_each(|placed| placed.roles = roles.clone());
            }
            Change::Sheet(source, Some(table)) => _ = self.sheets.insert(*source, *table),
            Change::Sheet(source, None) => _ = self.sheets.remove(source),
            Change::Choose(choice) => self.choice = choice.clone(),
            Change::Correct(key, field) => _ = self.corrections.insert(*key, field.clone()),
            Change::Remove(key) => _ = self.removed.insert(*key),
            Change::Restore(key) => _ = self.removed.remove(key),
            Change::UseAsAnswer(key) => {
                self.answers.insert(*key);
                if self.choice == PuzzleChoice::Entry(*key) {
                    self.choice = PuzzleChoice::Guess;
                }
            }
            Change::Replace(twins) => twins.iter().for_each(|&twins| self.replace(twins)),
            Change::Undo | Change::Redo => {}
        }
    }

    fn replace(&mut self, (earlier, later, is_same): (EntryKey, EntryKey, bool)) {
        self.successors.insert(earlier, later);
        if self.choice == PuzzleChoice::Entry(earlier) {
            self.choice = PuzzleChoice::Entry(later);
        }
        if is_same {
            let correction = self.corrections.get(&earlier).cloned();
            if let Some(field) = correction {
                _ = self.corrections.entry(later).or_insert(field);
            }
            self.removed
                .extend(self.removed.contains(&earlier).then_some(later));
            self.answers
                .extend(self.answers.contains(&earlier).then_some(later));
        }
    }

    pub fn table(&self, key: EntryKey) -> Option<&Placed> {
        self.tables.iter().find(|placed| placed.holds(key))
    }
}

impl Placed {
    pub(super) fn holds(&self, key: EntryKey) -> bool {
        (self.key.source, self.key.table) == (key.source, key.table)
    }

    /// As it came.
    pub(super) fn field(&self, key: EntryKey) -> Option<&Field> {
        self.table
            .rows
            .get(key.row as usize)?
            .field(key.column as usize)
    }
}
