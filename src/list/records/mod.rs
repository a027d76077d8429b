//! Gives each record of a table one entry for each column of answers, by its roles.

mod answers;
mod finish;

pub use answers::as_key;

use super::absent::Attendance;
use super::entry::{Origin, Rules};
use super::roles::order::is_open;
use super::roles::{Role, Roles};
use super::{Entry, EntryKey, Pairs};
use crate::ReadError;
use crate::ReadErrorKind::NoBoard;
use crate::text::cells::wrong_count;
use crate::text::error::Place;
use crate::text::read::{
    BOARD, Field, Form, HEADING, Held, Notes, Row, Standing, Table, as_typed, name_in,
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The titles of the only other columns that may name a variant.
const RULE_TITLES: [&str; 3] = ["variant", "rules", "type"];

/// A table in a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(
    from = "super::stored::StoredTable",
    into = "super::stored::StoredTable"
)]
pub struct Placed {
    /// That of its first field.
    pub(super) key: EntryKey,
    pub(super) table: Arc<Table>,
    pub(super) roles: Roles,
}

pub type Corrections = BTreeMap<EntryKey, Field>;

struct Lister<'a> {
    placed: &'a Placed,
    corrections: &'a Corrections,
    origin: Arc<Origin>,
    names: Vec<usize>,
    /// The columns of answers that every record has, if only as an empty field.
    usual: Vec<usize>,
    /// Set if entries need their column's title to be told apart.
    titles: Option<Vec<Arc<str>>>,
    /// A column with just one puzzle, which is everybody's.
    lone_puzzle: Option<usize>,
    rules: Vec<usize>,
    entries: Vec<Entry>,
}

impl Placed {
    /// `is_among` says that the list has other tables. The notes name the rows that are no records.
    pub(super) fn entries(
        &self,
        corrections: &Corrections,
        rules: Rules,
        is_among: bool,
    ) -> (Vec<Entry>, Notes) {
        let (table, roles) = (&*self.table, &self.roles);
        if roles.is_only_mentioned(table) {
            return (Vec::new(), Notes::default());
        }
        let mut lister = Lister::new(self, corrections, rules, is_among);
        let mut notes = Notes::default();
        let attendance = Attendance::new(table, roles);
        for (at, row) in table.rows.iter().enumerate() {
            let (key, row) = lister.corrected(at, row);
            let is_above = roles.header.is_some_and(|header| at <= header);
            if row.standing != Standing::InColumns {
                lister.add_loose(key, &row);
            } else if row.boards().any(|field| {
                is_above || matches!(roles.role(field.column()), Role::Name | Role::Text)
            }) {
                lister.add_irregular(key, &row, is_above);
            } else if row.has_board()
                || !is_above
                    && attendance.is_absent(
                        &row,
                        lister.name(&row).as_deref(),
                        lister.entries.is_empty(),
                    )
            {
                lister.add_record(key, &row);
            } else if roles.header != Some(at) && !attendance.is_layout(&row) {
                notes.skip_line(row.line);
            }
        }
        (lister.finish(), notes)
    }
}

impl<'a> Lister<'a> {
    fn new(placed: &'a Placed, corrections: &'a Corrections, rules: Rules, is_among: bool) -> Self {
        let (table, roles) = (&*placed.table, &placed.roles);
        let mut counts = vec![0; roles.columns.len()];
        let records = || {
            table
                .rows
                .iter()
                .skip(roles.header.map_or(0, |at| at + 1))
                .filter(|row| row.standing == Standing::InColumns)
        };
        for field in records().flat_map(|row| &row.fields) {
            let counts_here = field.is_board || roles.role(field.column()) == Role::Answer;
            if let Some(count) = counts.get_mut(field.column()) {
                *count += usize::from(counts_here);
            }
        }
        let answered = records()
            .filter(|row| {
                row.fields
                    .iter()
                    .any(|field| roles.role(field.column()) == Role::Answer)
            })
            .count();
        let is_usual = |&column: &usize| table.form != Form::Keyed || 2 * counts[column] > answered;
        let is_rules = |&column: &usize| {
            RULE_TITLES
                .iter()
                .any(|title| title.eq_ignore_ascii_case(&roles.columns[column].title))
        };
        let puzzles: Vec<_> = roles.with(Role::Puzzle).collect();
        let origin = Origin {
            file: table.file.clone(),
            sheet: table.sheet.clone(),
            label: is_among.then(|| roles.label.clone().unwrap_or("pasted".into())),
            is_picture: table.form == Form::Picture,
            rules,
        };
        Self {
            placed,
            corrections,
            origin: origin.into(),
            names: roles.with(Role::Name).collect(),
            usual: roles.with(Role::Answer).filter(is_usual).collect(),
            titles: roles.with(Role::Answer).nth(1).map(|_| {
                roles
                    .columns
                    .iter()
                    .map(|column| column.title.as_str().into())
                    .collect()
            }),
            lone_puzzle: puzzles.first().copied().filter(|&column| {
                puzzles.len() == 1 && counts[column] == 1 && answered > 1 && !roles.is_continued
            }),
            rules: roles.with(Role::Text).filter(is_rules).collect(),
            entries: Vec::with_capacity(table.rows.len()),
        }
    }

    fn corrected(&self, at: usize, row: &'a Row) -> (EntryKey, Cow<'a, Row>) {
        let key = EntryKey {
            row: at as u32,
            ..self.placed.key
        };
        let mut row = Cow::Borrowed(row);
        for (place, field) in self.corrections.range(
            key..=EntryKey {
                column: u32::MAX,
                ..key
            },
        ) {
            let fields = &mut row.to_mut().fields;
            fields.retain(|old| old.column != place.column);
            let at = fields.partition_point(|other| other.column < place.column);
            fields.insert(
                at,
                Field {
                    column: place.column,
                    ..field.clone()
                },
            );
        }
        (key, row)
    }

    fn name(&self, row: &Row) -> Option<String> {
        let parts = self.names.iter().map(|&column| as_typed(row.text(column)));
        parts
            .filter(|part| !part.is_empty())
            .reduce(|first, last| format!("{first} {last}"))
    }

    fn entry(&self, key: EntryKey, row: &Row, column: usize, name: Option<Arc<str>>) -> Entry {
        let key = EntryKey {
            column: column as u32,
            ..key
        };
        let field = row.field(column);
        let span = field.map_or(row.span.end..row.span.end, |field| field.span.clone());
        let place = Place {
            line: row.line,
            start: span.start,
            end: span.end,
        };
        let holding = field.and_then(|field| field.holding.clone());
        let mut entry = Entry {
            key,
            mended_at: key,
            origin: self.origin.clone(),
            line: row.line,
            span,
            name,
            column: None,
            holding: holding
                .unwrap_or_else(|| Err(without_board(row.text(column)).at(place).into())),
            role: Role::Answer,
            is_whole_table: false,
            references: [None, None],
            differs: false,
            is_corrected: self.corrections.contains_key(&key),
        };
        if let Some(own) = entry.held().and_then(|held| held.own_puzzle.clone()) {
            entry.answer(&Ok(own), key);
        }
        entry
    }

    fn add_loose(&mut self, key: EntryKey, row: &Row) {
        let name = Some(as_typed(row.text(HEADING))).filter(|name| !name.is_empty());
        let mut entry = self.entry(key, row, BOARD, name.map(Into::into));
        if row.standing == Standing::Caption {
            entry.propose(Role::Puzzle);
            entry.propose(Role::Key);
        }
        self.entries.push(entry);
    }

    /// A title or a caption with a board, or a record whose fields have slipped out of their
    /// columns.
    fn add_irregular(&mut self, key: EntryKey, row: &Row, is_caption: bool) {
        let words: Vec<_> = row
            .fields
            .iter()
            .filter(|field| !field.is_board)
            .map(|field| &*field.text)
            .collect();
        let is_header = self.placed.roles.header == Some(key.row as usize);
        let name: Option<Arc<str>> = name_in(&words.join(","))
            .filter(|_| !is_header)
            .map(Into::into);
        let mut entries: Vec<_> = row
            .boards()
            .map(|field| self.entry(key, row, field.column(), name.clone()))
            .collect();
        if is_caption {
            for entry in &mut entries {
                entry.propose(Role::Puzzle);
            }
        }
        self.entries.extend(Pairs::default().join(entries, true));
    }
}

impl Entry {
    /// Sets it aside as a puzzle or a key, if its digits allow that.
    fn propose(&mut self, role: Role) {
        let fits = |held: &Arc<Held>| match role {
            Role::Puzzle => {
                self.own_puzzle().is_none_or(|own| own == held.board())
                    && is_open(held)
                    && !held.link().has_other_rules
            }
            Role::Key => self.outcome().status == super::Status::Ok,
            _ => false,
        };
        if self.role == Role::Answer && self.held().is_some_and(fits) {
            self.role = role;
        }
    }
}

/// What stands in the place of an answer.
fn without_board(text: &str) -> ReadError {
    const LONGEST_QUOTE: usize = 30;
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    match name_in(text) {
        _ if digits >= 9 && 2 * digits >= text.len() => wrong_count(digits),
        Some(_) if text.len() < LONGEST_QUOTE => ReadError::new(
            NoBoard,
            format!("there is no answer, only \"{}\"", as_typed(text)),
        ),
        Some(_) => ReadError::new(NoBoard, "the answer holds no board of 81 cells"),
        None => ReadError::no_answer(),
    }
}
