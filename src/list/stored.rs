//! The saved form of tables and roles, in version 2. Every later release must read it: see
//! `docs/formats.md`. It has types of its own, so that the reader's can change.

use super::EntryKey;
use super::records::Placed;
use super::roles::{Column, Order, Role, Roles};
use crate::text::error::Place;
use crate::text::read::{Field, Form, Held, Row, Standing, Table};
use crate::{Board, Link, ReadError, ReadErrorKind};
use serde::{Deserialize, Serialize};

/// Each value is stored as its place here, so these lists may only grow at their ends.
const FORMS: [Form; 7] = [
    Form::Plain,
    Form::Roll,
    Form::Verdicts,
    Form::Picture,
    Form::Refused,
    Form::Delimited,
    Form::Keyed,
];
const STANDINGS: [Standing; 3] = [Standing::InColumns, Standing::Loose, Standing::Caption];
const ROLES: [Role; 6] = [
    Role::Answer,
    Role::Puzzle,
    Role::Key,
    Role::Name,
    Role::Text,
    Role::LeftOut,
];
const ORDERS: [Order; 4] = [
    Order::Apart,
    Order::InTurn,
    Order::Halves,
    Order::PuzzleFirst,
];
const FAULTS: [ReadErrorKind; 7] = {
    use ReadErrorKind::*;
    [
        Unsupported,
        NoBoard,
        WrongSize,
        WrongCell,
        Ambiguous,
        Variant,
        TooLarge,
    ]
};

fn code<Value: PartialEq>(values: &[Value], value: Value) -> usize {
    values
        .iter()
        .position(|known| *known == value)
        .unwrap_or_default()
}

fn value<Value: Copy, const COUNT: usize>(values: [Value; COUNT], code: usize) -> Value {
    values.get(code).copied().unwrap_or(values[0])
}

#[derive(Serialize, Deserialize)]
pub struct StoredTable {
    key: EntryKey,
    file: String,
    sheet: Option<String>,
    account: String,
    remarks: Vec<String>,
    form: usize,
    roles: Roles,
    rows: Vec<StoredRow>,
}

/// Its line, its bytes, its width, its standing and its fields.
type StoredRow = (u64, [u32; 2], u32, usize, Vec<StoredField>);

/// Its column, its bytes, its text and what it holds.
#[derive(Serialize, Deserialize)]
struct StoredField(u32, [u32; 2], Box<str>, Option<Content>);

#[derive(Serialize, Deserialize)]
enum Content {
    Board(Board),
    Link(Box<Link>),
    /// Its kind, its cause, its line and bytes, and whether it is a damaged board, one of few
    /// digits, or nothing like one.
    Fault(usize, String, Option<(u64, u32, u32)>, [bool; 3]),
}

#[derive(Serialize, Deserialize)]
pub struct StoredRoles {
    label: Option<String>,
    whole: usize,
    header: Option<usize>,
    has_titles: bool,
    /// Each with its title, its role, and the columns of its puzzles and keys.
    columns: Vec<(String, usize, [Option<usize>; 2])>,
    order: usize,
}

impl From<Placed> for StoredTable {
    fn from(Placed { key, table, roles }: Placed) -> Self {
        let row = |row: &Row| {
            let fields = row.fields.iter().map(Into::into).collect();
            (
                row.line,
                [row.span.start, row.span.end],
                row.width,
                code(&STANDINGS, row.standing),
                fields,
            )
        };
        let file = table.file.clone();
        let sheet = table.sheet.clone();
        let account = table.account.clone();
        let remarks = table.remarks.clone();
        Self {
            key,
            file,
            sheet,
            account,
            remarks,
            form: code(&FORMS, table.form),
            roles,
            rows: table.rows.iter().map(row).collect(),
        }
    }
}

impl From<StoredTable> for Placed {
    fn from(stored: StoredTable) -> Self {
        let mut rows: Vec<Row> = Vec::with_capacity(stored.rows.len());
        for (line, [start, end], width, standing, fields) in stored.rows {
            let standing = value(STANDINGS, standing);
            let fields = fields.into_iter().map(Into::into).collect();
            let mut row = Row {
                line,
                span: start..end,
                width,
                standing,
                fields,
            };
            if let Some(above) = rows.last() {
                row.share_with(above);
            }
            rows.push(row);
        }
        let keys = stored
            .roles
            .columns
            .iter()
            .map(|column| column.title.clone())
            .collect();
        let StoredTable {
            file,
            sheet,
            remarks,
            account,
            ..
        } = stored;
        let table = Table {
            file,
            sheet,
            remarks,
            account,
            form: value(FORMS, stored.form),
            keys,
            rows,
        };
        Self {
            key: stored.key,
            table: table.into(),
            roles: stored.roles,
        }
    }
}

impl From<&Field> for StoredField {
    fn from(field: &Field) -> Self {
        let content = field.holding.as_ref().map(|holding| match holding {
            Ok(held) if held.is_bare() => Content::Board(*held.board()),
            Ok(held) => Content::Link(held.link().into()),
            Err(error) => {
                let place = error
                    .line()
                    .map(|_| error.place())
                    .map(|place| (place.line, place.start, place.end));
                let traits = [
                    field.is_board,
                    error.is_sparse,
                    error.is_nothing_like_a_board,
                ];
                Content::Fault(
                    code(&FAULTS, error.kind()),
                    error.cause().into(),
                    place,
                    traits,
                )
            }
        });
        Self(
            field.column,
            [field.span.start, field.span.end],
            field.text.clone(),
            content,
        )
    }
}

impl From<StoredField> for Field {
    fn from(StoredField(column, [start, end], text, content): StoredField) -> Self {
        let is_board = !matches!(content, None | Some(Content::Fault(.., [false, ..])));
        let holding = content.map(|content| match content {
            Content::Board(board) => Ok(Held::of_board(board)),
            Content::Link(link) => Ok(Held::of(&link)),
            Content::Fault(kind, cause, place, [_, is_sparse, is_nothing]) => {
                let mut error = ReadError::new(value(FAULTS, kind), cause);
                (error.is_sparse, error.is_nothing_like_a_board) = (is_sparse, is_nothing);
                Err(place
                    .into_iter()
                    .fold(error, |error, (line, start, end)| {
                        error.at(Place { line, start, end })
                    })
                    .into())
            }
        });
        Self {
            column,
            span: start..end,
            text,
            holding,
            is_board,
        }
    }
}

impl From<Roles> for StoredRoles {
    fn from(
        Roles {
            label,
            whole,
            header,
            has_titles,
            columns,
            order,
            ..
        }: Roles,
    ) -> Self {
        let column = |column: Column| (column.title, code(&ROLES, column.role), column.references);
        Self {
            label,
            whole: code(&ROLES, whole),
            header,
            has_titles,
            columns: columns.into_iter().map(column).collect(),
            order: code(&ORDERS, order),
        }
    }
}

impl From<StoredRoles> for Roles {
    fn from(
        StoredRoles {
            label,
            whole,
            header,
            has_titles,
            columns,
            order,
        }: StoredRoles,
    ) -> Self {
        let column = |(title, role, references)| Column {
            title,
            role: value(ROLES, role),
            references,
        };
        let (whole, order) = (value(ROLES, whole), value(ORDERS, order));
        Self {
            label,
            whole,
            header,
            has_titles,
            columns: columns.into_iter().map(column).collect(),
            order,
            ..Self::default()
        }
    }
}

pub mod field {
    use super::{Field, StoredField};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(field: &Field, out: S) -> Result<S::Ok, S::Error> {
        StoredField::from(field).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Field, D::Error> {
        StoredField::deserialize(input).map(Into::into)
    }
}
