//! The saved form of tables and roles, in version 2. Every later release must read it: see
//! `docs/formats.md`. It has types of its own, so that the reader's can change.

use super::EntryKey;
use super::records::Placed;
use super::roles::{Column, Order, Role, Roles};
use crate::text::error::Place;
use crate::text::read::{Field, Form, Held, Row, Standing, Table};
use crate::{Board, Link, ReadError, ReadErrorKind};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// A value that is stored as its place in `ALL`, which may therefore only grow at its end.
trait Listed: Copy + PartialEq + 'static {
    const ALL: &[Self];
}

impl Listed for Form {
    const ALL: &[Self] = &[
        Self::Plain,
        Self::Roll,
        Self::Verdicts,
        Self::Picture,
        Self::Refused,
        Self::Delimited,
        Self::Keyed,
    ];
}

impl Listed for Standing {
    const ALL: &[Self] = &[Self::InColumns, Self::Loose, Self::Caption];
}

impl Listed for Role {
    const ALL: &[Self] = &[
        Self::Answer,
        Self::Puzzle,
        Self::Key,
        Self::Name,
        Self::Text,
        Self::LeftOut,
    ];
}

impl Listed for Order {
    const ALL: &[Self] = &[Self::Apart, Self::InTurn, Self::Halves, Self::PuzzleFirst];
}

impl Listed for ReadErrorKind {
    const ALL: &[Self] = &[
        Self::Unsupported,
        Self::NoBoard,
        Self::WrongSize,
        Self::WrongCell,
        Self::Ambiguous,
        Self::Variant,
        Self::TooLarge,
    ];
}

struct Code<Value>(Value);

impl<Value: Listed> Serialize for Code<Value> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let code = Value::ALL.iter().position(|known| *known == self.0);
        code.ok_or_else(|| ser::Error::custom("a value has no stored form"))?
            .serialize(out)
    }
}

impl<'de, Value: Listed> Deserialize<'de> for Code<Value> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = Value::ALL.get(usize::deserialize(input)?).copied();
        value
            .map(Self)
            .ok_or_else(|| de::Error::custom("it was stored by a later release"))
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredTable {
    key: EntryKey,
    file: String,
    sheet: Option<String>,
    account: String,
    remarks: Vec<String>,
    form: Code<Form>,
    roles: Roles,
    rows: Vec<StoredRow>,
}

/// Its line, its bytes, its width, its standing and its fields.
type StoredRow = (u64, [u32; 2], u32, Code<Standing>, Vec<StoredField>);

/// Its column, its bytes, its text and what it holds.
#[derive(Serialize, Deserialize)]
struct StoredField(u32, [u32; 2], Box<str>, Option<Content>);

#[derive(Serialize, Deserialize)]
enum Content {
    Board(Board),
    Link(Box<Link>),
    /// Its kind, its cause, its line and bytes, and whether it is a damaged board, one of few
    /// digits, or nothing like one.
    Fault(
        Code<ReadErrorKind>,
        String,
        Option<(u64, u32, u32)>,
        [bool; 3],
    ),
}

#[derive(Serialize, Deserialize)]
pub struct StoredRoles {
    label: Option<String>,
    whole: Code<Role>,
    header: Option<usize>,
    has_titles: bool,
    /// Each with its title, its role, and the columns of its puzzles and keys.
    columns: Vec<(String, Code<Role>, [Option<usize>; 2])>,
    order: Code<Order>,
}

impl From<Placed> for StoredTable {
    fn from(Placed { key, table, roles }: Placed) -> Self {
        let row = |row: &Row| {
            let fields = row.fields.iter().map(Into::into).collect();
            (
                row.line,
                [row.span.start, row.span.end],
                row.width,
                Code(row.standing),
                fields,
            )
        };
        Self {
            key,
            file: table.file.clone(),
            sheet: table.sheet.clone(),
            account: table.account.clone(),
            remarks: table.remarks.clone(),
            form: Code(table.form),
            roles,
            rows: table.rows.iter().map(row).collect(),
        }
    }
}

impl From<StoredTable> for Placed {
    fn from(stored: StoredTable) -> Self {
        let mut rows: Vec<Row> = Vec::with_capacity(stored.rows.len());
        for (line, [start, end], width, Code(standing), fields) in stored.rows {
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
            form: stored.form.0,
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
                Content::Fault(Code(error.kind()), error.cause().into(), place, traits)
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
                let mut error = ReadError::new(kind.0, cause);
                (error.is_sparse, error.is_nothing_like_a_board) = (is_sparse, is_nothing);
                if let Some((line, start, end)) = place {
                    error = error.at(Place { line, start, end });
                }
                Err(error.into())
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
        let column = |column: Column| (column.title, Code(column.role), column.references);
        Self {
            label,
            whole: Code(whole),
            header,
            has_titles,
            columns: columns.into_iter().map(column).collect(),
            order: Code(order),
        }
    }
}

impl From<StoredRoles> for Roles {
    fn from(
        StoredRoles {
            label,
            whole: Code(whole),
            header,
            has_titles,
            columns,
            order: Code(order),
        }: StoredRoles,
    ) -> Self {
        let column = |(title, Code(role), references)| Column {
            title,
            role,
            references,
        };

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_code_is_an_error_and_not_the_first_value() {
        let role = |text| serde_json::from_str(text).ok().map(|Code(role)| role);
        assert_eq!([role("5"), role("6")], [Some(Role::LeftOut), None]);
    }
}
