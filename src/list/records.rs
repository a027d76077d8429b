//! Gives each record of a table one entry for each column of answers, by its roles.

use super::absent::Attendance;
use super::entry::{Basis, Origin, Rules};
use super::pairs::joined;
use super::roles::order::is_open;
use super::roles::words::role_of_name;
use super::roles::{Order, Role, Roles};
use super::{Entry, EntryKey, Pairs};
use crate::ReadErrorKind::{NoBoard, Unsupported};
use crate::text::cells::wrong_count;
use crate::text::error::Place;
use crate::text::read::{
    BOARD, Field, Form, HEADING, Held, Holding, Notes, Row, Standing, Table, as_typed, name_in,
    named_variant,
};
use crate::{ReadError, Verdict};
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
        let mut lister = Lister::new(self, corrections, rules, is_among);
        let mut notes = Notes::default();
        let attendance = Attendance::new(table, roles);
        for (at, row) in table
            .rows
            .iter()
            .enumerate()
            .filter(|_| !roles.is_only_mentioned(table))
        {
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

    fn add_record(&mut self, key: EntryKey, row: &Row) {
        let (roles, name) = (&self.placed.roles, self.name(row).map(Arc::<str>::from));
        let title = |column: usize| Some(Arc::from(roles.columns[column].title.as_str()));
        let is_set_apart = name
            .as_deref()
            .is_some_and(|name| role_of_name(name) != Role::Answer);
        let is_answer = |column: &usize| roles.role(*column) == Role::Answer;
        let is_due = |column: &usize| {
            !(is_set_apart && row.has_board())
                || row.field(*column).is_some_and(|field| field.is_board)
        };
        let mut columns: Vec<_> = row
            .fields
            .iter()
            .map(Field::column)
            .filter(is_answer)
            .chain(self.usual.iter().copied())
            .collect();
        columns.extend(
            roles
                .with(Role::Answer)
                .next()
                .filter(|_| columns.is_empty()),
        );
        columns.sort_unstable();
        columns.dedup();
        let variant = self
            .rules
            .iter()
            .map(|&column| row.text(column))
            .find_map(|rules| {
                named_variant(rules).or_else(|| named_variant(&format!("{rules} sudoku")))
            });
        for field in row.boards() {
            let (column, role) = (field.column(), roles.role(field.column()));
            let is_lone = self.lone_puzzle == Some(column)
                || role == Role::Puzzle && is_set_apart && !columns.iter().any(is_due);
            if is_lone {
                let mut puzzle = self.entry(key, row, column, title(column));
                puzzle.propose(Role::Puzzle);
                self.entries.push(puzzle);
            } else if role == Role::Key
                && !field.held().is_some_and(|held| is_key(held, row, roles))
            {
                self.entries.push(Entry {
                    column: title(column),
                    ..self.entry(key, row, column, name.clone())
                });
            }
        }
        for column in columns.into_iter().filter(is_due) {
            let mut entry = self.entry(key, row, column, name.clone());
            entry.column = self.titles.as_ref().map(|titles| titles[column].clone());
            let [puzzle, own_key] = roles.columns[column]
                .references
                .map(|column| row.field(column?));
            if let Some((field, holding)) = puzzle
                .and_then(|field| Some((field, field.holding.as_ref()?)))
                .filter(|_| self.lone_puzzle.is_none() && !is_set_apart)
            {
                entry.answer(
                    holding,
                    EntryKey {
                        column: field.column,
                        ..key
                    },
                );
                entry.is_corrected |= self.corrections.contains_key(&EntryKey {
                    column: field.column,
                    ..key
                });
            }
            let own_key = own_key
                .and_then(Field::held)
                .filter(|held| is_key(held, row, roles));
            entry.references[1] = own_key.map(|held| (Basis::Own, as_key(held)));
            if let Some(variant) = &variant {
                entry.refuse(variant.clone());
            }
            self.entries.push(entry);
        }
    }

    /// Joins the pairs, and sees to the names and roles that depend on all the entries.
    fn finish(self) -> Vec<Entry> {
        let (table, roles, mut entries) = (&self.placed.table, &self.placed.roles, self.entries);
        match roles.order {
            Order::InTurn => entries = Pairs::default().join(entries, true),
            Order::Halves => {
                let mut answers = entries.split_off(entries.len() / 2).into_iter();
                entries = entries
                    .into_iter()
                    .zip(answers.by_ref())
                    .map(|(puzzle, answer)| joined(puzzle, answer))
                    .collect();
                entries.extend(answers);
            }
            Order::PuzzleFirst => entries
                .iter_mut()
                .take(1)
                .for_each(|first| first.propose(Role::Puzzle)),
            Order::Apart => {}
        }
        let is_one_record = entries
            .first()
            .zip(entries.last())
            .is_some_and(|(first, last)| first.key.row == last.key.row)
            && !roles.is_continued;
        let has_headings =
            !table.has_columns() && !matches!(table.form, Form::Roll | Form::Verdicts);
        // A heading over the first of several nameless boards is the title of them all.
        let has_title = has_headings
            && entries.len() > 2
            && entries[1..].iter().all(|other| other.name.is_none());
        let label = self.origin.label.as_deref();
        let is_whole_table = entries.len() == 1 && !roles.is_continued;
        for (entry, number) in entries.iter_mut().zip(1..) {
            let column = entry.key.column as usize;
            let is_named_by_label =
                is_one_record && label.is_some() && (entry.name.is_none() || has_headings);
            if self.origin.is_picture && !is_one_record {
                entry.name = Some(
                    format!(
                        "{}grid {number}",
                        label.map(|label| format!("{label}, ")).unwrap_or_default()
                    )
                    .into(),
                );
            } else if is_named_by_label && roles.label.is_some() {
                entry.name = label.map(Into::into);
            } else if entry.name.is_none()
                && (is_one_record
                    || roles.role(column) == Role::Answer && !self.usual.contains(&column))
            {
                // The titles of a lone record are the names.
                entry.name = entry.column.take();
            }
            entry.is_whole_table = is_whole_table;
            entry.propose(if is_whole_table {
                roles.whole
            } else {
                Role::Answer
            });
            entry.propose(entry.name().map_or(Role::Answer, role_of_name));
            entry
                .name
                .take_if(|_| has_title && entry.role == Role::Answer);
            if let (Form::Refused, Err(error)) = (table.form, &entry.holding) {
                entry.holding = refusal(error, label.is_some());
            }
        }
        entries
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

/// A key is right, and keeps the clues of its record.
fn is_key(held: &Held, row: &Row, roles: &Roles) -> bool {
    let is_puzzle = |field: &&Field| roles.role(field.column()) == Role::Puzzle;
    let mut puzzles = row
        .fields
        .iter()
        .filter(is_puzzle)
        .filter_map(Field::held)
        .peekable();
    held.sure().check().verdict() == Verdict::Ok
        && (puzzles.peek().is_none()
            || puzzles.any(|puzzle| puzzle.clues().changed_in(held.board()).is_empty()))
}

/// All its digits count, whichever of them it marks as clues.
pub(super) fn as_key(held: &Arc<Held>) -> Arc<Held> {
    if held.puzzle.clues().is_empty() {
        held.clone()
    } else {
        Held::of_board(*held.board())
    }
}

/// A file among several has no answer if it holds nothing like a board. Any other may hold one
/// in an unknown form.
fn refusal(error: &Arc<ReadError>, is_among: bool) -> Holding {
    match error.kind() == NoBoard && !(is_among && error.is_nothing_like_a_board()) {
        true => Err(ReadError::clone(error).of_kind(Unsupported).into()),
        false => Err(error.clone()),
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
        None => ReadError::new(NoBoard, "there is no answer"),
    }
}
