//! What the user asks of a list, as the change that does it or the reason against it.

use super::roles::{Adjustment, Role, without_extension};
use super::{Change, Document, Entry, EntryKey, PuzzleChoice};
use crate::ReadErrorKind::{Ambiguous, NoBoard};
use crate::text::read::{Field, Form, Held};
use crate::{BUDGET, Format, Link, ReadError, Solutions};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;

impl Document {
    /// The entry of this key, unless it was removed or replaced.
    pub fn entry(&self, key: EntryKey) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The entry that has taken this one's place, or else this one.
    pub fn successor(&self, key: EntryKey) -> EntryKey {
        std::iter::successors(Some(key), |key| self.edits.successors.get(key).copied())
            .last()
            .unwrap_or(key)
    }

    /// The entry that the last change was about, or the first that it added.
    pub fn last_touched(&self) -> Option<EntryKey> {
        match self.done.last()? {
            Change::Correct(key, _)
            | Change::Remove(key)
            | Change::Restore(key)
            | Change::UseAsAnswer(key) => Some(*key),
            Change::Add(tables, _) => self
                .entries
                .iter()
                .map(Entry::key)
                .find(|&key| tables.iter().any(|placed| placed.holds(key))),
            _ => None,
        }
    }

    /// The text to correct, and the bytes of it that hold the fault.
    pub fn text_of(&self, entry: &Entry) -> (String, Option<Range<usize>>) {
        let original = || self.edits.table(entry.mended_at)?.field(entry.mended_at);
        let Some(field) = self
            .edits
            .corrections
            .get(&entry.mended_at)
            .or_else(original)
        else {
            return Default::default();
        };
        let fault = field
            .holding
            .as_ref()
            .and_then(|holding| holding.as_ref().err()?.span());
        let start = field.span.start as usize;
        let fault = fault
            .and_then(|fault| Some(fault.start.checked_sub(start)?..fault.end.checked_sub(start)?));
        match field.held().filter(|_| field.text.is_empty()) {
            Some(held) if held.clues() != *held.board() => (held.link().to_string(), None),
            Some(held) => (held.board().to_text(Format::Line), None),
            None => (field.text.to_string(), fault),
        }
    }

    /// Puts the one board of this text in the entry's place. It keeps the puzzle on its line.
    pub fn correction(&self, key: EntryKey, text: &str) -> Result<Change, ReadError> {
        let mut field = Field::read(text)?;
        let key = self.entry(key).map_or(key, |entry| entry.mended_at);
        let original = self
            .edits
            .table(key)
            .and_then(|placed| placed.field(key)?.held());
        if let Some((held, original)) = field.held().zip(original) {
            let against = held.link().against.or(original.link().against);
            field.holding = Some(Ok(Held::of(&Link {
                against,
                ..held.link()
            })));
        }
        Ok(Change::Correct(key, field))
    }

    /// Changes the roles of this entry's table.
    pub fn adjustment(&self, key: EntryKey, adjustment: Adjustment) -> Result<Change, ReadError> {
        let placed = self
            .edits
            .table(key)
            .ok_or_else(|| ReadError::new(NoBoard, "that table is no longer in the list"))?;
        Ok(Change::Arrange(
            key,
            placed.roles.adjusted(&placed.table, adjustment)?,
        ))
    }

    /// Refuses a puzzle that no answer could solve. Also gives whether it has several solutions.
    pub fn choosing(&self, choice: PuzzleChoice) -> Result<(Change, bool), ReadError> {
        let link = match &choice {
            PuzzleChoice::Given(link) => Some(**link),
            PuzzleChoice::Entry(key) => self
                .entry(*key)
                .and_then(|entry| Some(entry.held()?.link())),
            _ => return Ok((Change::Choose(choice), false)),
        };
        let clues = link
            .map(|link| Held::of(&link).sure_clues())
            .unwrap_or_default();
        let cause = match clues.solve(BUDGET) {
            _ if link.is_some_and(|link| link.has_other_rules) => "it seems to have other rules",
            _ if clues.digits() == 0 => "it has no clues",
            Solutions::None if clues.digits() == 81 => {
                "a key must be right, and this board repeats a digit"
            }
            Solutions::None => "these clues have no solution, so one of them may be miscopied",
            solutions => return Ok((Change::Choose(choice), solutions == Solutions::Several)),
        };
        Err(ReadError::new(Ambiguous, cause))
    }

    /// The entries that came last, each with the earlier one of its name, matched in order.
    pub fn twins(&self) -> Vec<(EntryKey, EntryKey, bool)> {
        let added = &self.edits.tables[self.edits.last_added..];
        let is_new = |entry: &Entry| {
            added
                .binary_search_by_key(&(entry.key.source, entry.key.table), |placed| {
                    (placed.key.source, placed.key.table)
                })
                .is_ok()
        };
        let replaced: BTreeSet<_> = self.edits.successors.values().collect();
        let (new, earlier): (Vec<_>, Vec<_>) = self.records().0.into_iter().partition(is_new);
        let mut waiting = BTreeMap::<_, VecDeque<_>>::new();
        for entry in &earlier {
            if let Some(owner) = owner(entry) {
                waiting.entry(owner).or_default().push_back(entry.key);
            }
        }
        let as_it_came = |key: EntryKey| {
            self.edits
                .table(key)?
                .field(key)
                .map(|field| (field.text.trim(), field.held()))
        };
        let twin = |later: &Entry| {
            let earlier = waiting.get_mut(&owner(later)?)?.pop_front()?;
            Some((
                earlier,
                later.key,
                as_it_came(earlier) == as_it_came(later.key),
            ))
        };
        new.iter()
            .filter(|entry| !replaced.contains(&entry.key))
            .filter_map(twin)
            .collect()
    }

    /// What was guessed of the table of this entry, or else of the first that has anything to
    /// change.
    pub fn guesses(&self, open: Option<EntryKey>) -> Option<crate::protocol::Guesses> {
        let sheets = |source: u64| {
            let tables = self.edits.tables.iter().filter(|placed| {
                placed.key.source == source && !placed.roles.is_only_mentioned(&placed.table)
            });
            let sheets: Vec<_> = tables
                .filter_map(|placed| Some((placed.key.table, placed.table.sheet.clone()?)))
                .collect();
            if sheets.len() > 1 { sheets } else { Vec::new() }
        };
        let guesses = |placed: &super::records::Placed| {
            let (table, roles) = (&placed.table, &placed.roles);
            let has_boards = |column: usize| {
                table
                    .rows
                    .iter()
                    .take(1000)
                    .any(|row| row.field(column).is_some_and(|field| field.is_board))
            };
            let columns = roles
                .columns
                .iter()
                .enumerate()
                .filter(|_| table.has_columns())
                .take(100);
            let may_pair = matches!(table.form, Form::Plain | Form::Roll) && table.rows.len() > 1;
            let guesses = crate::protocol::Guesses {
                table: placed.key,
                sheets: sheets(placed.key.source),
                sheet: self.edits.sheets.get(&placed.key.source).copied(),
                columns: columns
                    .map(|(at, column)| {
                        (
                            column.title.clone(),
                            column.role,
                            !matches!(column.role, Role::Name | Role::Text) || has_boards(at),
                        )
                    })
                    .collect(),
                has_titles: (table.form == Form::Delimited).then_some(roles.has_titles),
                order: may_pair.then_some(roles.order),
            };
            (table.has_columns() || may_pair || !guesses.sheets.is_empty()).then_some(guesses)
        };
        open.and_then(|key| self.edits.table(key))
            .into_iter()
            .chain(&self.edits.tables)
            .find_map(guesses)
    }
}

impl Change {
    /// The same addition, whose first entry takes the place of this one.
    pub fn replacing(self, key: Option<EntryKey>) -> Self {
        match self {
            Self::Add(tables, _) => Self::Add(tables, key),
            other => other,
        }
    }

    /// A picture's entry, as the user has left it on the grid.
    pub fn settle(key: EntryKey, link: &Link) -> Self {
        Self::Correct(key, Field::holding(key.column as usize, Ok(Held::of(link))))
    }
}

/// The same for `Ada`, `ada.txt` and `Ada.jpg`, which are one pupil's.
fn owner(entry: &Entry) -> Option<(String, Option<Arc<str>>)> {
    let is_file = entry.name() == entry.origin.label.as_deref();
    let name = if is_file {
        without_extension(entry.name()?)
    } else {
        entry.name()?
    };
    Some((name.to_lowercase(), entry.column.clone()))
}
