//! Whether a row without a board is an absent pupil's, or a title, a total or a remark.

use super::roles::words::{is_caption, is_label, starts_as_caption, stem};
use super::roles::{Role, Roles, is_drawn};
use crate::text::read::{Field, Form, HEADING, Row, Table, as_typed, is_comment};
use std::collections::BTreeMap;

/// A line that is longer than this is no pupil whose empty fields were trimmed away.
const LONGEST_LONE_NAME: usize = 40;

pub struct Attendance<'a> {
    table: &'a Table,
    roles: &'a Roles,
    has_wordy_names: bool,
    /// Under one record, a line of text is as likely a remark.
    has_several: bool,
    /// For each name in a roll without its number: how often it stands, and whether with a board.
    stems: BTreeMap<&'a str, (usize, bool)>,
}

impl<'a> Attendance<'a> {
    pub fn new(table: &'a Table, roles: &'a Roles) -> Self {
        let is_wordy = |row: &Row| {
            roles
                .with(Role::Name)
                .any(|column| row.text(column).contains(char::is_alphabetic))
        };
        let mut stems = BTreeMap::<_, (usize, bool)>::new();
        if table.form == Form::Roll {
            for row in table.rows.iter() {
                let (uses, is_answered) = stems.entry(stem(row.text(HEADING))).or_default();
                (*uses, *is_answered) = (*uses + 1, *is_answered || row.has_board());
            }
        }
        let answered = table.rows.iter().filter(|row| row.has_board()).take(100);
        Self {
            table,
            roles,
            stems,
            has_several: answered.clone().count() > 1,
            has_wordy_names: !roles.has_titles && super::roles::most(answered, is_wordy),
        }
    }

    /// An empty row, a rule, or the titles once more.
    pub fn is_layout(&self, row: &Row) -> bool {
        let repeats = |field: &Field| {
            self.roles
                .columns
                .get(field.column())
                .is_some_and(|column| column.title == as_typed(&field.text))
        };
        self.table.form != Form::Keyed
            && (is_drawn(row) || self.roles.has_titles && row.fields.iter().all(repeats))
    }

    /// `is_first` says that no entry stands above it.
    pub fn is_absent(&self, row: &Row, name: Option<&str>, is_first: bool) -> bool {
        let (roles, is_first) = (self.roles, is_first && !self.roles.is_continued);
        let has_place = row
            .fields
            .iter()
            .any(|field| roles.role(field.column()) == Role::Answer);
        let first_answer = roles.with(Role::Answer).next().unwrap_or(usize::MAX);
        let fits = row.extent() <= roles.columns.len()
            && row.width > 1
            && (roles.has_titles || row.width as usize > first_answer);
        match (self.table.form, name) {
            _ if self.is_layout(row) || first_answer == usize::MAX => false,
            (Form::Keyed, name) => name.is_some() || has_place,
            (Form::Roll, name) => {
                let (name, (uses, is_answered)) = (
                    name.unwrap_or_default(),
                    self.stems
                        .get(stem(row.text(HEADING)))
                        .copied()
                        .unwrap_or_default(),
                );
                let is_person = !roles.has_titles
                    && (uses == 1 || name != stem(name))
                    && !is_label(name)
                    && !is_caption(name);
                fits && (is_answered || is_person)
            }
            (_, None) => fits && roles.has_titles && !row.texts().any(is_caption),
            (_, Some(name)) if is_caption(name) => false,
            (_, Some(_)) if fits && roles.has_titles => true,
            (_, Some(name)) if fits => {
                !(is_first && starts_as_caption(name))
                    && (roles.is_continued
                        || self.has_wordy_names == name.contains(char::is_alphabetic))
            }
            // A name by itself has lost its empty fields, and one with a comma has too many.
            (_, Some(name)) => {
                let line = row.texts().collect::<Vec<_>>().join(" ");
                let is_short = line.len() < LONGEST_LONE_NAME
                    && !line.contains([':', '='])
                    && !is_comment(&line);
                (is_short || roles.has_titles && row.width > 1)
                    && (roles.has_titles
                        || !is_first
                            && self.has_several
                            && self.has_wordy_names
                            && !starts_as_caption(name))
            }
        }
    }
}
