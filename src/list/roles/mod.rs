//! The only guesser: what each column, row and file of a list is.
//!
//! Every board is an answer, until its place and its digits together show that it is not. The
//! result is a value, which is stored with its table and which the user can change.

mod columns;
mod header;
mod naming;
pub mod order;
mod paths;
pub mod words;

pub use columns::most;
pub use order::Order;
pub use paths::{of_batch, without_extension};

use crate::ReadError;
use crate::ReadErrorKind::NoBoard;
use crate::text::read::{BOARD, Form, HEADING, Row, Standing, Table, as_typed};
use serde::{Deserialize, Serialize};

/// What a column or a board is to its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// It is judged.
    #[default]
    Answer,
    /// The answers must keep its clues.
    Puzzle,
    /// The answers must be this board.
    Key,
    /// It tells the records apart.
    Name,
    /// Any other column without boards.
    Text,
    /// Boards that the user has chosen not to judge.
    LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    pub title: String,
    pub role: Role,
    /// For answers, the columns of their puzzles and of their keys.
    pub references: [Option<usize>; 2],
}

/// How one table is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    from = "super::stored::StoredRoles",
    into = "super::stored::StoredRoles"
)]
pub struct Roles {
    /// What tells its path or its sheet from the others.
    pub(super) label: Option<String>,
    /// That of its only board, by the name of its file or sheet.
    pub(super) whole: Role,
    /// The row of titles.
    pub(super) header: Option<usize>,
    /// Whether a row, JSON's keys or the labels before a colon say what the boards are.
    pub(super) has_titles: bool,
    pub(super) columns: Vec<Column>,
    pub(super) order: Order,
    /// Whether they were guessed from an earlier piece of a long table.
    pub(super) is_continued: bool,
}

/// One change that the user makes to a table's roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Adjustment {
    /// Whether a row holds the titles.
    Titles(bool),
    /// The role of this column, from 0.
    Column(usize, Role),
    /// How the boards of a plain text belong together.
    Order(Order),
}

impl Roles {
    /// `has_titles` is the user's word on that.
    pub(super) fn guess(table: &Table, has_titles: Option<bool>) -> Self {
        let column = |title: String, role| Column {
            title,
            role,
            ..Column::default()
        };
        if !table.has_columns() {
            let answered = || table.rows.iter().filter(|row| row.has_board());
            let labels = || {
                answered()
                    .filter(|row| words::is_label(row.text(HEADING)))
                    .count()
            };
            let has_titles = table.form == Form::Roll && 2 * labels() > answered().count();
            return Self {
                columns: vec![
                    column("name".into(), Role::Name),
                    column("board".into(), Role::Answer),
                ],
                order: match table.form == Form::Plain || has_titles {
                    true => Order::guess(
                        &table
                            .rows
                            .iter()
                            .filter(|row| row.has_board() || row.standing == Standing::Loose)
                            .collect::<Vec<_>>(),
                    ),
                    false => Order::Apart,
                },
                has_titles,
                ..Self::default()
            };
        }
        let is_keyed = table.form == Form::Keyed;
        let may_have_header = !is_keyed && has_titles != Some(false);
        let header = may_have_header
            .then(|| header::find(&table.rows, has_titles.is_some()))
            .flatten();
        let titles = if is_keyed {
            table.keys.clone()
        } else {
            titles(table, header)
        };
        let mut roles = Self {
            header,
            has_titles: is_keyed || header.is_some(),
            ..Self::default()
        };
        roles.columns = titles
            .into_iter()
            .map(|title| column(as_typed(&title), Role::Text))
            .collect();
        let records = roles.records(table);
        columns::guess(&mut roles.columns, &records, roles.has_titles);
        for name in naming::guess(&records, &roles.columns, roles.has_titles) {
            roles.columns[name].role = Role::Name;
        }
        columns::relate(&mut roles.columns, &records);
        roles
    }

    /// The rows that fit the columns. A comma in a name would shift a board into the next one.
    fn records<'a>(&self, table: &'a Table) -> Vec<&'a Row> {
        let width = if table.form == Form::Keyed {
            0
        } else {
            usual_width(table, self.header)
        };
        let fits = |row: &&Row| {
            let is_wide = row.width as usize >= width || self.header.is_some() && row.width > 1;
            (1..=self.columns.len()).contains(&row.extent()) && is_wide && !is_drawn(row)
        };
        body(table, self.header).filter(fits).collect()
    }

    /// The same with this change, unless that leaves nothing to judge.
    pub(super) fn adjusted(
        &self,
        table: &Table,
        adjustment: Adjustment,
    ) -> Result<Self, ReadError> {
        let mut roles = self.clone();
        match adjustment {
            Adjustment::Titles(has_titles) => {
                roles = Self {
                    label: roles.label,
                    whole: roles.whole,
                    ..Self::guess(table, Some(has_titles))
                }
            }
            Adjustment::Column(at, role) => {
                if let Some(column) = roles.columns.get_mut(at) {
                    column.role = role;
                }
            }
            Adjustment::Order(order) => roles.order = order,
        }
        if roles.with(Role::Answer).next().is_none() {
            return Err(ReadError::new(
                NoBoard,
                "some column must hold the answers. Choose that first",
            ));
        }
        let records = roles.records(table);
        columns::relate(&mut roles.columns, &records);
        Ok(roles)
    }

    /// The column of this title in any case, or else of this number from 1.
    pub(super) fn find(&self, title: &str) -> Result<usize, ReadError> {
        let is_meant = |column: &Column| column.title.to_lowercase() == title.trim().to_lowercase();
        let found = self
            .columns
            .iter()
            .position(is_meant)
            .or_else(|| title.parse::<usize>().ok()?.checked_sub(1));
        found.filter(|&at| at < self.columns.len()).ok_or_else(|| {
            let boards = self
                .columns
                .iter()
                .filter(|column| !matches!(column.role, Role::Name | Role::Text));
            let titles: Vec<_> = boards.map(|column| &*column.title).collect();
            ReadError::new(
                NoBoard,
                format!(
                    "there is no column \"{title}\". Boards stand in: {}",
                    titles.join(", ")
                ),
            )
        })
    }

    /// The same with this as the only column of answers.
    pub(super) fn with_answer(&self, table: &Table, answer: usize) -> Result<Self, ReadError> {
        let mut roles = self.clone();
        for other in self.with(Role::Answer) {
            roles.columns[other].role = Role::LeftOut;
        }
        roles.adjusted(table, Adjustment::Column(answer, Role::Answer))
    }

    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at].role == role)
    }

    pub(super) fn role(&self, column: usize) -> Role {
        self.columns
            .get(column)
            .map_or(Role::Text, |column| column.role)
    }

    /// Whether it is a sheet without a board, and nobody's answer.
    pub(super) fn is_only_mentioned(&self, table: &Table) -> bool {
        table.form == Form::Refused && self.role(BOARD) == Role::LeftOut
    }
}

fn body(table: &Table, header: Option<usize>) -> impl Iterator<Item = &Row> {
    let rows = table.rows.iter().skip(header.map_or(0, |at| at + 1));
    rows.filter(|row| row.standing == Standing::InColumns)
}

fn usual_width(table: &Table, header: Option<usize>) -> usize {
    let with_boards = body(table, header).filter(|row| row.has_board() && row.width > 1);
    let mut widths: Vec<_> = with_boards.map(|row| row.width as usize).collect();
    widths.sort_unstable();
    widths
        .get(widths.len().saturating_sub(1) / 2)
        .copied()
        .unwrap_or(0)
}

fn titles(table: &Table, header: Option<usize>) -> Vec<String> {
    let row = header.and_then(|at| table.rows.get(at));
    let title = |column: usize| match row.map_or("", |row| row.text(column)) {
        "" => format!("column {}", column + 1),
        title => title.into(),
    };
    (0..usual_width(table, header).max(row.map_or(0, Row::extent)))
        .map(title)
        .collect()
}

/// An empty row, or Markdown's rule under the titles.
pub fn is_drawn(row: &Row) -> bool {
    !row.has_board()
        && row
            .texts()
            .all(|text| text.chars().all(|sign| "-:=".contains(sign)))
}
