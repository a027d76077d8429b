//! Converts a list of version 1, which stored its texts, and knew an entry by its byte in them.

use super::records::Placed;
use super::roles::{Adjustment, Role, Roles};
use super::{Change, Document, EntryKey, PuzzleChoice};
use crate::text::error::Place;
use crate::text::read::{BOARD, Field, Form, Row, Standing, Table};
use crate::{Board, Link};
use serde::Deserialize;
use std::sync::Arc;

#[derive(Deserialize)]
enum Old {
    Begin {
        title: String,
        locked: Option<Board>,
    },
    Add {
        id: u64,
        name: Option<String>,
        content: Content,
    },
    Reread {
        source: u64,
        sheet: Option<u32>,
        choices: Choices,
    },
    Choose(Choice),
    Correct(Key, String),
    Settle(Key, Box<Link>),
    Remove(Key),
    Restore(Key),
    Replace([Key; 2]),
}

#[derive(Deserialize)]
enum Content {
    Text(String),
    Sheets(Vec<Sheet>),
    Grids(Vec<Link>),
    Refused { cause: String, is_open: bool },
}

#[derive(Deserialize)]
struct Sheet {
    name: String,
    text: String,
}

#[derive(Clone, Copy, Deserialize)]
struct Key {
    source: u64,
    offset: u32,
}

#[derive(Deserialize)]
enum Choice {
    Guess,
    Given(Box<Link>),
    Entry(Key),
    Own,
    Nothing,
}

/// A chosen column is a list of one or none.
#[derive(Deserialize)]
struct Choices {
    has_titles: Option<bool>,
    name: Option<Vec<usize>>,
    puzzle: Option<Vec<usize>>,
    answer: Option<Answer>,
}

#[derive(Deserialize)]
enum Answer {
    At(usize),
}

impl Change {
    /// Today's changes for those that version 1 stored, each as JSON.
    pub fn from_version_1(stored: &[Vec<u8>]) -> Result<Vec<Self>, serde_json::Error> {
        let old: Vec<Old> = stored
            .iter()
            .map(|json| serde_json::from_slice(json))
            .collect::<Result<_, _>>()?;
        let mut old = old.into_iter().peekable();
        let mut changes = Vec::new();
        let mut document = Document::default();
        while let Some(first) = old.next() {
            let key = |key: Key| document.key_in_version_1(key.source, key.offset);
            let converted = match first {
                Old::Begin { title, locked } => vec![Self::Begin(title, locked)],
                add @ Old::Add { .. } => {
                    let others =
                        std::iter::from_fn(|| old.next_if(|next| matches!(next, Old::Add { .. })));
                    vec![Self::add(
                        [add].into_iter().chain(others).flat_map(tables).collect(),
                    )]
                }
                Old::Reread {
                    source,
                    sheet,
                    choices,
                } => {
                    let tables =
                        document.edits.tables.iter().filter(|placed| {
                            placed.key.source == source && placed.table.has_columns()
                        });
                    tables
                        .map(|placed| Self::Arrange(placed.key, chosen(placed, &choices)))
                        .chain([Self::Sheet(source, sheet)])
                        .collect()
                }
                Old::Choose(choice) => vec![Self::Choose(match choice {
                    Choice::Guess => PuzzleChoice::Guess,
                    Choice::Given(link) => PuzzleChoice::Given(link),
                    Choice::Entry(entry) => PuzzleChoice::Entry(key(entry)),
                    Choice::Own => PuzzleChoice::Own,
                    Choice::Nothing => PuzzleChoice::Nothing,
                })],
                Old::Correct(entry, text) => vec![
                    document
                        .correction(key(entry), &text)
                        .unwrap_or_else(|error| {
                            // What was typed stays, to be corrected again.
                            Self::Correct(
                                key(entry),
                                Field {
                                    text: text.into(),
                                    ..Field::holding(BOARD, Err(error.into()))
                                },
                            )
                        }),
                ],
                Old::Settle(entry, link) => vec![Self::settle(key(entry), &link)],
                Old::Remove(entry) => vec![Self::Remove(key(entry))],
                Old::Restore(entry) => vec![Self::Restore(key(entry))],
                Old::Replace(pair) => {
                    let others =
                        std::iter::from_fn(|| old.next_if(|next| matches!(next, Old::Replace(_))));
                    let others = others.filter_map(|other| {
                        if let Old::Replace(pair) = other {
                            Some(pair)
                        } else {
                            None
                        }
                    });
                    vec![Self::Replace(
                        [pair]
                            .into_iter()
                            .chain(others)
                            .map(|[earlier, later]| (key(earlier), key(later), false))
                            .collect(),
                    )]
                }
            };
            for change in converted.iter() {
                document.edits.apply(change);
            }
            changes.extend(converted);
        }
        Ok(changes)
    }
}

/// The bytes of a workbook were counted through all its sheets.
fn tables(add: Old) -> Vec<(u64, Table)> {
    let Old::Add { id, name, content } = add else {
        return Vec::new();
    };
    let mut start = 0;
    let mut sheet = |Sheet { name, text }| {
        let mut table = Table {
            sheet: Some(name),
            ..Table::read(&text)
        };
        table.rows.iter_mut().for_each(|row| shift(row, start));
        start += text.len() as u32;
        table
    };
    let tables = match content {
        Content::Text(text) => vec![Table::read(&text)],
        Content::Sheets(sheets) => sheets.into_iter().map(&mut sheet).collect(),
        Content::Grids(links) => vec![Table::of_picture(Ok(links))],
        Content::Refused {
            cause,
            is_open: true,
        } => vec![Table::of_picture(Err(cause))],
        Content::Refused { cause, .. } => vec![Table::refused(&cause)],
    };
    tables
        .into_iter()
        .map(|table| (id, table.in_file(name.as_deref().unwrap_or_default())))
        .collect()
}

fn shift(row: &mut Row, by: u32) {
    row.span = row.span.start + by..row.span.end + by;
    for field in &mut row.fields {
        field.span = field.span.start + by..field.span.end + by;
        if let Some(Err(error)) = &mut field.holding {
            let moved = |place: Place| Place {
                start: place.start + by,
                end: place.end + by,
                ..place
            };
            *error = Arc::new(crate::ReadError::clone(error).moved(moved));
        }
    }
}

/// A choice that no longer fits leaves the guess as it is, and the user can see and change that.
fn chosen(placed: &Placed, choices: &Choices) -> Roles {
    let mut roles = Roles {
        label: placed.roles.label.clone(),
        ..Roles::guess(&placed.table, choices.has_titles)
    };
    for (chosen, role, former) in [
        (&choices.name, Role::Name, Role::Text),
        (&choices.puzzle, Role::Puzzle, Role::Answer),
    ] {
        for (at, column) in roles.columns.iter_mut().enumerate() {
            match chosen {
                Some(chosen) if chosen.contains(&at) => column.role = role,
                Some(_) if column.role == role => column.role = former,
                _ => {}
            }
        }
    }
    let related = match choices.answer {
        Some(Answer::At(answer)) => roles.with_answer(&placed.table, answer),
        None => roles.adjusted(&placed.table, Adjustment::Order(roles.order)),
    };
    related.unwrap_or_else(|_| placed.roles.clone())
}

impl Document {
    /// The field that version 1 knew by this byte of its source, or by this number of its grid.
    pub fn key_in_version_1(&self, source: u64, offset: u32) -> EntryKey {
        let mut tables = self
            .edits
            .tables
            .iter()
            .filter(|placed| placed.key.source == source);
        let begins_before = |placed: &&Placed| {
            placed
                .table
                .rows
                .first()
                .is_some_and(|row| row.span.start <= offset)
        };
        let Some(Placed { key, table, roles }) =
            tables.clone().rfind(begins_before).or(tables.next())
        else {
            return EntryKey {
                source,
                ..EntryKey::default()
            };
        };
        let row = match table.form {
            Form::Picture => offset as usize,
            // Grids side by side are in no order of bytes, but version 1 refused those.
            _ => table
                .rows
                .partition_point(|row| row.span.start <= offset)
                .saturating_sub(1),
        };
        let fields = table.rows.get(row).map_or(&[][..], |row| &row.fields);
        let is_headed = table
            .rows
            .get(row)
            .is_none_or(|row| row.standing != Standing::InColumns);
        let column = match fields
            .iter()
            .filter(|field| field.span.start <= offset)
            .max_by_key(|field| field.span.start)
        {
            _ if is_headed => BOARD,
            Some(field)
                if offset <= field.span.end
                    && (field.holding.is_some() || roles.role(field.column()) == Role::Answer) =>
            {
                field.column()
            }
            // An empty field is not kept, and stood so many delimiters after the last full one.
            before => {
                let due = before.map_or(0, |field| {
                    field.column() + offset.saturating_sub(field.span.end) as usize
                });
                let empty = roles.with(Role::Answer).filter(|&column| {
                    fields.iter().all(|field| {
                        field.column() != column || field.text.is_empty() && !field.is_board
                    })
                });
                empty
                    .min_by_key(|column| column.abs_diff(due))
                    .unwrap_or(due)
            }
        };
        EntryKey {
            row: row as u32,
            column: column as u32,
            ..*key
        }
    }
}
