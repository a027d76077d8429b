//! A list, as its changes have left it.

use super::change::Edits;
use super::judge::{Settled, judge};
use super::records::Placed;
use super::roles::{self, Order, Role, Roles};
use super::{Change, Entry, EntryKey, PuzzleChoice, Rules};
use crate::text::read::{Form, Held, Table};
use crate::{Board, MOST_CLUES, ReadError};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Tables, their roles and the user's edits, and the entries that follow from them.
///
/// ```
/// use sudoku_checker::{Change, Document, Status, Table};
///
/// let key = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// let table = Table::read(&format!("Name,Answer,Key\nAda,{key},{key}\nBo,,{key}"));
/// let document = Document::of([Change::add(vec![(1, table)])]);
/// let statuses = document.entries().iter().map(|entry| entry.outcome().status);
/// assert!(statuses.eq([Status::Ok, Status::NoAnswer]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) done: Vec<Change>,
    pub(super) undone: Vec<Change>,
    rules: Rules,
    /// By the document that this one goes on from.
    earlier: Option<Settled>,
    /// The rest follows from those.
    pub(super) edits: Edits,
    pub(super) entries: Vec<Entry>,
    /// For each table, what is said of the rows that are no records.
    pub(super) skipped: Vec<Vec<String>>,
    settled: Settled,
    has_own_puzzles: bool,
}

impl Change {
    /// Adds tables that were given at one time, each with the id of its source, and guesses their
    /// roles.
    pub fn add(tables: Vec<(u64, Table)>) -> Self {
        let (sources, tables): (Vec<_>, Vec<_>) = tables.into_iter().unzip();
        let (roles, mut counts) = (roles::of_batch(&tables), BTreeMap::<u64, u32>::new());
        let placed = |((source, table), roles): ((u64, Table), Roles)| {
            let count = counts
                .entry(source)
                .and_modify(|count| *count += 1)
                .or_default();
            Placed {
                key: EntryKey {
                    source,
                    table: *count,
                    ..EntryKey::default()
                },
                table: table.into(),
                roles,
            }
        };
        Self::Add(
            sources
                .into_iter()
                .zip(tables)
                .zip(roles)
                .map(placed)
                .collect(),
            None,
        )
    }

    /// The same addition, with only this column of each table judged: by its title or its number
    /// from 1.
    pub fn with_answer(mut self, title: &str) -> Result<Self, ReadError> {
        if let Self::Add(tables, _) = &mut self {
            let has_columns = tables.iter().any(|placed| placed.table.has_columns());
            if !has_columns
                && tables
                    .iter()
                    .all(|placed| placed.table.form != Form::Refused)
            {
                return Err(ReadError::new(
                    crate::ReadErrorKind::NoBoard,
                    "there are no columns of boards to choose from",
                ));
            }
            for placed in tables
                .iter_mut()
                .filter(|placed| placed.table.has_columns())
            {
                placed.roles = placed
                    .roles
                    .with_answer(&placed.table, placed.roles.find(title)?)?;
            }
        }
        Ok(self)
    }
}

impl Document {
    /// The list that these changes make.
    pub fn of(changes: impl IntoIterator<Item = Change>) -> Self {
        Self::with_rules(Rules::default(), changes)
    }

    /// The same, judged by these rules.
    pub fn with_rules(rules: Rules, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut document = Self {
            rules,
            ..Self::default()
        };
        document.apply(changes);
        document
    }

    /// Makes these changes, and judges the list again.
    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            match change {
                Change::Undo if self.can_undo() => self.undone.extend(self.done.pop()),
                Change::Undo => {}
                Change::Redo => self.done.extend(self.undone.pop()),
                change => {
                    self.undone.clear();
                    self.done.push(change);
                }
            }
        }
        (self.edits, self.entries) = Default::default();
        self.done.iter().for_each(|change| self.edits.apply(change));
        (self.entries, self.skipped) = self.records();
        self.has_own_puzzles = self.entries.iter().any(|entry| entry.reference().is_some());
        let edits = &self.edits;
        self.entries
            .retain(|entry| !edits.removed.contains(&entry.key));
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| edits.answers.contains(&entry.key))
        {
            entry.role = Role::Answer;
        }
        self.settled = judge(
            &mut self.entries,
            &edits.choice,
            edits.locked,
            self.earlier.as_ref(),
        );
        let is_shown = |entry: &Entry| {
            edits
                .sheets
                .get(&entry.key.source)
                .is_none_or(|&table| table == entry.key.table)
        };
        self.entries
            .retain(|entry| is_shown(entry) || entry.is_whole_table && entry.role != Role::Answer);
    }

    /// All entries but those that were replaced, each successor in its forerunner's place.
    pub(super) fn records(&self) -> (Vec<Entry>, Vec<Vec<String>>) {
        let edits = &self.edits;
        let counting = edits
            .tables
            .iter()
            .filter(|placed| !placed.roles.is_only_mentioned(&placed.table));
        let is_among = counting.count() > 1 || self.earlier.is_some();
        let (mut entries, mut skipped) = (Vec::new(), Vec::new());
        for placed in &edits.tables {
            let (own, notes) = placed.entries(&edits.corrections, self.rules, is_among);
            if entries.is_empty() {
                entries = own
            } else {
                entries.extend(own)
            }
            skipped.push(notes.remarks());
        }
        if !edits.successors.is_empty() {
            let mut places: BTreeMap<_, _> = entries
                .iter()
                .enumerate()
                .map(|(at, entry)| (entry.key, at))
                .collect();
            let mut slots: Vec<_> = entries.into_iter().map(Some).collect();
            for earlier in (0..slots.len()).rev() {
                let Some(key) = slots[earlier].as_ref().map(|entry| entry.key) else {
                    continue;
                };
                if let Some(later) = edits
                    .successors
                    .get(&key)
                    .and_then(|later| places.remove(later))
                {
                    slots[earlier] = slots[later].take();
                }
            }
            entries = slots.into_iter().flatten().collect();
        }
        (entries, skipped)
    }

    /// An empty list that goes on from this one, with its rules and the puzzle that it has settled.
    /// So a list of any length can be judged a part at a time.
    pub fn sequel(&self) -> Self {
        let mut sequel = Self {
            rules: self.rules,
            earlier: Some(self.settled.clone()),
            ..Self::default()
        };
        sequel.done.push(Change::Choose(self.edits.choice.clone()));
        sequel
    }

    /// Adds the next piece of this list's last table to its sequel, under the same roles.
    pub fn continuation(&self, table: Table) -> Change {
        let Some(last) = self
            .edits
            .tables
            .last()
            .filter(|last| last.table.form == table.form)
        else {
            return Change::add(vec![(0, table)]);
        };
        let order = if last.roles.order == Order::InTurn {
            Order::InTurn
        } else {
            Order::Apart
        };

        let roles = Roles {
            header: None,
            order,
            is_continued: true,
            ..last.roles.clone()
        };
        Change::Add(
            vec![Placed {
                key: last.key,
                table: table.into(),
                roles,
            }],
            None,
        )
    }

    /// Whether puzzles and answers take turns in its last table, so that a pair may span two
    /// pieces.
    pub fn ends_in_turns(&self) -> bool {
        self.edits
            .tables
            .last()
            .is_some_and(|last| last.roles.order == Order::InTurn)
    }

    /// In the list's order, with puzzles and keys that have a row, a sheet or a file to themselves.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Takes the entries out, to keep.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }

    /// Why there is nothing to list, if it is one text or file without a readable board.
    pub fn refusal(&self) -> Option<ReadError> {
        match (&self.entries[..], self.edits.tables.first()) {
            ([only], Some(placed)) => {
                let as_read = placed
                    .field(only.key)
                    .filter(|_| placed.holds(only.key))
                    .and_then(|field| field.holding.clone()?.err());
                only.puzzle()
                    .err()
                    .map(|error| as_read.as_deref().unwrap_or(error).clone())
            }
            ([], _) => Some(ReadError::no_board_in("")),
            _ => None,
        }
    }

    /// Whether it is one text, sheet or picture.
    pub fn is_one_table(&self) -> bool {
        self.edits.tables.len() == 1
    }

    /// Whether any of its tables has records in columns.
    pub fn has_columns(&self) -> bool {
        self.edits
            .tables
            .iter()
            .any(|placed| placed.table.has_columns())
    }

    /// Whether any of its records has a puzzle or a key of its own, in use or not.
    pub fn has_own_puzzles(&self) -> bool {
        self.has_own_puzzles
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.edits.title
    }

    /// The clues that were on the grid when it came.
    pub fn locked(&self) -> Option<Board> {
        self.edits.locked
    }

    /// Whether anything was done to it since it came.
    pub fn can_undo(&self) -> bool {
        self.done
            .iter()
            .rev()
            .skip(1)
            .any(|change| matches!(change, Change::Add(..)))
    }

    /// Whether a change was just taken back.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether most entries have at most 50 digits and no answer marked as such, and there is no
    /// puzzle.
    pub fn is_of_puzzles(&self) -> bool {
        let is_puzzle =
            |held: &Arc<Held>| held.board().digits() <= MOST_CLUES && held.clues() == *held.board();
        let has_answers = |entry: &Entry| {
            entry
                .reference()
                .is_some_and(|(_, own)| entry.held().is_none_or(|held| held.board() != own.board()))
        };
        self.edits.choice != PuzzleChoice::Own
            && !self.entries.iter().any(has_answers)
            && roles::most(self.entries.iter().filter_map(Entry::held), is_puzzle)
    }
}
