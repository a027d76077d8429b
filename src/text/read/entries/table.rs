//! Gives each record of a table one entry for each answer column.

use super::fields::Filled;
use super::{Choices, Columns, Entries, export, header};
use crate::ReadError;
use crate::text::error::Place;
use crate::text::read::entry::{Entry, no_answer};
use crate::text::read::found::{Found, paired};
use crate::text::read::labels::{is_caption, is_puzzle_title, starts_as_caption};
use crate::text::read::lines::tokens::is_comment;
use crate::text::read::lines::variant::named_variant;
use crate::text::read::names::{as_typed, name_in};
use crate::text::read::notes::Kind;
use crate::text::read::records::{Form, Record, line_breaks};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A line that is longer than this is no pupil whose empty fields were trimmed away.
const LONGEST_LONE_NAME: usize = 40;
/// The titles of the only other columns that may name a variant.
const RULE_TITLES: [&str; 3] = ["variant", "rules", "type"];

/// What the first piece of a text has shown of its table.
#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Columns,
    is_json: bool,
    /// Where the row of titles starts, until that piece has been read.
    header: Option<Place>,
    /// The puzzles in titles, by their columns.
    tasks: BTreeMap<usize, Found>,
    /// The columns of answers that most records have.
    usual: BTreeSet<usize>,
    /// Whether the puzzle column has just one board, which is everybody's.
    has_lone_puzzle: bool,
    is_one_record: bool,
    has_wordy_names: bool,
}

impl Table {
    /// `None` if the records hold no boards, and the text is better read as it stands.
    pub fn read(
        known: Option<Self>,
        form: &Form,
        records: Vec<Record>,
        text: (&str, Place),
        choices: &Choices,
        out: &mut Entries,
    ) -> Result<Option<Self>, ReadError> {
        let rows: Vec<_> = records.into_iter().map(Filled::of).collect();
        let Some(mut table) = known.map_or_else(
            || Self::guess(&rows, form, choices),
            |known| Ok(Some(known)),
        )?
        else {
            return Ok(None);
        };
        if let Form::Objects(keys) = form {
            table.columns.titles.clone_from(keys);
        }
        table.add_all(rows, text, out);
        (table.header, table.has_lone_puzzle) = (None, false);
        Ok(Some(table))
    }

    fn guess(rows: &[Filled], form: &Form, choices: &Choices) -> Result<Option<Self>, ReadError> {
        let is_table = matches!(form, Form::Table(_));
        let header = (is_table && choices.has_titles != Some(false))
            .then(|| header::find(rows, choices.has_titles.is_some()))
            .flatten();
        let body = &rows[header.map_or(0, |at| at + 1)..];
        let mut widths: Vec<_> = body
            .iter()
            .filter(|row| row.boards().next().is_some())
            .map(|row| row.record.fields.len())
            .filter(|&width| width > 1)
            .collect();
        widths.sort_unstable();
        let width = widths
            .get(widths.len().saturating_sub(1) / 2)
            .copied()
            .unwrap_or(0);
        let titles: Vec<_> = match (form, header.map(|at| &rows[at].record)) {
            (Form::Objects(keys), _) => keys.clone(),
            (_, header) => {
                let title = |column| {
                    header
                        .map(|header| as_typed(header.text(column)))
                        .filter(|title| !title.is_empty())
                };
                let width = width.max(header.map_or(0, Record::extent));
                (0..width)
                    .map(|column| title(column).unwrap_or_else(|| format!("column {}", column + 1)))
                    .collect()
            }
        };
        let groups = answered_groups(body);
        let fits = |row: &&Filled| match row.record.extent() {
            0 => false,
            _ if !is_table => groups.contains(&row.record.group),
            extent => {
                extent <= titles.len()
                    && (row.record.fields.len() >= width
                        || header.is_some() && row.record.fields.len() > 1)
            }
        };
        let fitting: Vec<_> = body.iter().filter(fits).collect();
        let Some(mut columns) =
            Columns::guess(&fitting, titles, is_table.then_some(header.is_some()))
        else {
            return Ok(None);
        };
        if *form == Form::Roll {
            columns.name = vec![0];
        }
        columns.choose(choices)?;
        let count = |test: &dyn Fn(&Filled) -> bool| fitting.iter().filter(|row| test(row)).count();
        let has_puzzle = |row: &Filled| {
            row.held
                .iter()
                .any(|held| columns.puzzles.contains(&held.column))
        };
        let is_answered = |row: &Filled| {
            columns
                .answers
                .iter()
                .any(|&column| row.record.field(column).is_some())
        };
        let is_usual = |&column: &usize| {
            is_table || 2 * count(&|row| row.record.field(column).is_some()) > count(&is_answered)
        };
        let tasks = header
            .iter()
            .flat_map(|&at| rows[at].boards())
            .filter_map(|held| Some((held.column, held.boards.last()?.clone())));
        Ok(Some(Self {
            is_json: matches!(form, Form::Objects(_)),
            header: header.map(|at| rows[at].record.place),
            tasks: tasks.collect(),
            usual: columns
                .answers
                .iter()
                .copied()
                .take(fitting.len().max(1) * 64)
                .filter(is_usual)
                .collect(),
            has_lone_puzzle: columns.puzzles.len() == 1
                && count(&has_puzzle) == 1
                && fitting.len() > 1,
            is_one_record: fitting.len() == 1,
            has_wordy_names: 2 * count(&|row| {
                columns
                    .name
                    .iter()
                    .any(|&column| row.record.text(column).contains(char::is_alphabetic))
            }) > fitting.len(),
            columns,
        }))
    }

    fn add_all(&self, rows: Vec<Filled>, (source, whole): (&str, Place), out: &mut Entries) {
        let answered: BTreeSet<_> = rows
            .iter()
            .filter(|row| self.holds_answer(row))
            .map(|row| row.record.group)
            .collect();
        let labels: BTreeMap<_, _> = self
            .columns
            .answers
            .iter()
            .map(|&column| (column, Arc::from(self.title(column))))
            .collect();
        // What a JSON object hands down to the records within it.
        let mut inherited: BTreeMap<usize, (Option<String>, Option<Found>)> = BTreeMap::new();
        let parents: BTreeSet<_> = rows.iter().filter_map(|row| row.record.parent).collect();
        let (mut loose, mut misfits) = (
            Place {
                end: whole.start,
                ..whole
            },
            Vec::new(),
        );
        out.entries.reserve(rows.len());
        for (index, mut row) in rows.into_iter().enumerate() {
            let place = row.record.place;
            let is_above_titles = self.header.is_some_and(|header| place.start < header.start);
            if !self.is_json
                && row.boards().next().is_none()
                && (is_above_titles || self.is_misfit(&row.record))
            {
                misfits.extend((!is_above_titles).then_some(row));
                continue;
            }
            self.add_loose(
                source,
                Place {
                    end: place.start.max(loose.start),
                    ..loose
                },
                std::mem::take(&mut misfits),
                out,
            );
            if place.end > loose.start {
                loose = Place::new(
                    place.line + line_breaks(source[place.span()].as_bytes()),
                    place.end as usize..place.end as usize,
                );
            }
            let (parents_name, parents_puzzle) = row
                .record
                .parent
                .and_then(|parent| inherited.get(&parent))
                .cloned()
                .unwrap_or_default();
            let name = self.name(&row.record).or(parents_name);
            if self.header == Some(place) {
                self.add_header(out);
            } else if is_above_titles
                || row
                    .boards()
                    .any(|held| self.columns.boards.binary_search(&held.column).is_err())
            {
                add_irregular(row, is_above_titles, out);
            } else if let Some(damage) = row.record.damage.take() {
                out.add(Entry::of(Found::new(Kind::Line, place, Err(*damage))));
            } else if export::is_own(&self.columns.titles) {
                export::entry(&row.record)
                    .into_iter()
                    .for_each(|entry| out.add(entry));
            } else {
                let mut puzzles = self.take_puzzles(&mut row, out);
                puzzles.extend(
                    parents_puzzle
                        .filter(|_| puzzles.is_empty())
                        .zip(self.columns.puzzles.first())
                        .map(|(puzzle, &column)| (column, puzzle)),
                );
                if parents.contains(&index) {
                    inherited.insert(index, (name.clone(), puzzles.values().next().cloned()));
                }
                if !self.is_json
                    || answered.contains(&row.record.group)
                    || row.record.group == 0 && !parents.contains(&index) && name.is_some()
                {
                    self.add_record(row, name, &puzzles, &labels, out);
                }
            }
        }
        self.add_loose(
            source,
            Place {
                end: whole.end,
                ..loose
            },
            misfits,
            out,
        );
    }

    fn title(&self, column: usize) -> &str {
        self.columns.titles.get(column).map_or("", String::as_str)
    }

    fn holds_answer(&self, row: &Filled) -> bool {
        row.held
            .iter()
            .any(|held| self.columns.answers.binary_search(&held.column).is_ok())
    }

    fn is_misfit(&self, record: &Record) -> bool {
        record.extent() > self.columns.titles.len()
            || record.fields.len() == 1
            || record.fields.len() <= self.columns.answers[0] && self.header.is_none()
    }

    fn name(&self, record: &Record) -> Option<String> {
        let parts = self
            .columns
            .name
            .iter()
            .map(|&column| as_typed(record.text(column)));
        parts
            .filter(|part| !part.is_empty())
            .reduce(|first, last| format!("{first} {last}"))
    }

    fn add_header(&self, out: &mut Entries) {
        let variant = self
            .columns
            .titles
            .iter()
            .find_map(|title| named_variant(title));
        out.variant = out.variant.take().or(variant);
        if let (Some((_, task)), 1) = (self.tasks.first_key_value(), self.tasks.len()) {
            out.add(Entry::set_apart(task.clone()));
        }
    }

    /// The record's own, by their columns. One that is everybody's becomes an entry instead.
    fn take_puzzles(&self, row: &mut Filled, out: &mut Entries) -> BTreeMap<usize, Found> {
        let mut puzzles: BTreeMap<_, _> = self
            .columns
            .puzzles
            .iter()
            .filter_map(|&column| Some((column, row.take(column).pop()?)))
            .collect();
        if self.has_lone_puzzle
            && let Some((_, puzzle)) = puzzles.pop_first()
        {
            out.add(Entry::set_apart(puzzle));
        }
        puzzles
    }

    fn add_record(
        &self,
        mut row: Filled,
        name: Option<String>,
        puzzles: &BTreeMap<usize, Found>,
        labels: &BTreeMap<usize, Arc<str>>,
        out: &mut Entries,
    ) {
        let own = row
            .record
            .fields
            .iter()
            .map(|field| field.column)
            .filter(|column| labels.contains_key(column));
        let mut columns: BTreeSet<_> = own.chain(self.usual.iter().copied()).collect();
        columns.extend(self.columns.answers.first().filter(|_| columns.is_empty()));
        let answers: Vec<_> = columns
            .into_iter()
            .map(|column| (column, row.take(column)))
            .collect();
        let record = &row.record;
        let is_unanswered = answers.iter().all(|(_, boards)| boards.is_empty());
        if is_unanswered && puzzles.is_empty() && !self.is_absent(record, name.as_deref(), out) {
            return;
        }
        let is_puzzle_row = name.as_deref().is_some_and(is_puzzle_title)
            && answers
                .iter()
                .flat_map(|(_, boards)| boards)
                .all(Found::may_be_puzzle)
            && puzzles.is_empty();
        let rules = record.fields.iter().filter(|field| {
            RULE_TITLES
                .iter()
                .any(|title| title.eq_ignore_ascii_case(self.title(field.column)))
        });
        let variant = rules
            .filter(|field| !field.text.is_empty())
            .find_map(|field| {
                named_variant(&field.text)
                    .or_else(|| named_variant(&format!("{} sudoku", field.text)))
            });
        for (column, mut boards) in answers {
            if boards.is_empty() && !is_puzzle_row {
                let place = record.field(column).map_or(
                    Place {
                        start: record.place.end,
                        ..record.place
                    },
                    |field| field.place,
                );
                boards.push(Found::new(
                    Kind::Line,
                    place,
                    Err(no_answer(record.text(column))),
                ));
            }
            let task = self.tasks.get(&column).filter(|_| self.tasks.len() > 1);
            let puzzle = self
                .columns
                .puzzle_for(column)
                .and_then(|column| puzzles.get(&column))
                .or(task);
            for mut found in boards {
                found.place.line = record.place.line;
                variant
                    .iter()
                    .for_each(|variant| found.refuse(variant.clone()));
                let found = puzzle.into_iter().fold(found, Found::answering);
                let label = labels.get(&column).filter(|_| labels.len() > 1).cloned();
                out.add(match (&name, label) {
                    // The titles of a lone record are the names.
                    (None, Some(title)) if self.is_one_record || !self.usual.contains(&column) => {
                        Entry::of(found.named(Some(title.to_string())))
                    }
                    (_, column) => Entry {
                        column,
                        ..Entry::of(found.named(name.clone()))
                    },
                });
            }
        }
    }

    /// Whether a record without a board is a pupil's, and no title, rule, total or repeated header.
    fn is_absent(&self, record: &Record, name: Option<&str>, out: &mut Entries) -> bool {
        let is_drawn = |text: &str| text.chars().all(|sign| "-:=".contains(sign));
        let repeats_titles = || {
            !self.is_json
                && record
                    .texts()
                    .zip(&self.columns.titles)
                    .all(|(text, title)| text.is_empty() || as_typed(text) == *title)
        };
        if record.texts().all(is_drawn) && !self.is_json || repeats_titles() {
            return false;
        }
        let is_untitled = self.columns.has_titles == Some(false);
        let is_absent = match name {
            Some(name) if is_untitled && out.entries.is_empty() && starts_as_caption(name) => false,
            Some(name) => {
                let is_like_the_names = self.has_wordy_names == name.contains(char::is_alphabetic);
                !is_caption(name) && (!is_untitled || is_like_the_names)
            }
            None => !is_untitled && !record.texts().any(is_caption),
        };
        if !is_absent {
            out.notes.skip_line(record.place.line);
        }
        is_absent
    }

    /// Reads what stands between two records. A lone name there has lost its empty fields.
    fn add_loose(&self, source: &str, stretch: Place, misfits: Vec<Filled>, out: &mut Entries) {
        if !source[stretch.span()].contains(char::is_alphanumeric) {
            return;
        }
        let known = out.entries.len();
        let notes = out.add_plain(source, stretch);
        let is_name = |row: &Filled| {
            let line = &source[row.record.place.span()];
            let is_short = line.len() < LONGEST_LONE_NAME
                && !line.contains([':', '='])
                && !is_comment(line)
                && !starts_as_caption(line);
            is_short
                && self.name(&row.record).is_some()
                && (known > 0 && !self.is_one_record || self.columns.has_titles == Some(true))
                || row.record.extent() == 0
        };
        if out.entries.len() > known || !misfits.iter().any(is_name) {
            return out.notes.append(&notes);
        }
        let labels = self
            .columns
            .answers
            .iter()
            .map(|&column| (column, self.title(column).into()))
            .collect();
        for row in misfits {
            match is_name(&row) {
                true => {
                    let name = self.name(&row.record);
                    self.add_record(row, name, &BTreeMap::new(), &labels, out);
                }
                false => out.notes.skip_line(row.record.place.line),
            }
        }
    }
}

/// The groups of JSON records in which some record holds a board.
fn answered_groups(rows: &[Filled]) -> BTreeSet<usize> {
    rows.iter()
        .filter(|row| row.boards().next().is_some())
        .map(|row| row.record.group)
        .collect()
}

/// A caption with a board, or a record whose fields have slipped out of their columns.
fn add_irregular(row: Filled, is_caption: bool, out: &mut Entries) {
    let words = row
        .record
        .fields
        .iter()
        .filter(|field| row.held.iter().all(|held| held.column != field.column));
    let name = name_in(
        &words
            .map(|field| &*field.text)
            .collect::<Vec<_>>()
            .join(","),
    );
    for found in paired(
        row.held
            .into_iter()
            .filter(|held| held.is_board)
            .flat_map(|held| held.boards)
            .collect(),
    ) {
        let is_task = is_caption && found.digits().is_some_and(|digits| digits < 81);
        out.add(if is_task { Entry::set_apart } else { Entry::of }(
            found.named(name.clone()),
        ));
    }
}
