//! What can be said of a table's entries only once all are known.

use super::Lister;
use crate::ReadError;
use crate::ReadErrorKind::{NoBoard, Unsupported};
use crate::list::pairs::joined;
use crate::list::roles::words::role_of_name;
use crate::list::roles::{Order, Role};
use crate::list::{Entry, Pairs};
use crate::text::read::{Form, Holding};
use std::sync::Arc;

impl Lister<'_> {
    /// Joins the pairs, and sees to the names and roles that depend on all the entries.
    pub(super) fn finish(self) -> Vec<Entry> {
        let (table, roles) = (&self.placed.table, &self.placed.roles);
        let mut entries = in_order(self.entries, roles.order);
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
                let file = label.map(|label| format!("{label}, ")).unwrap_or_default();
                entry.name = Some(format!("{file}grid {number}").into());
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

fn in_order(mut entries: Vec<Entry>, order: Order) -> Vec<Entry> {
    match order {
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
        Order::PuzzleFirst => {
            if let Some(first) = entries.first_mut() {
                first.propose(Role::Puzzle);
            }
        }
        Order::Apart => {}
    }
    entries
}

/// A file among several has no answer if it holds nothing like a board. Any other may hold one
/// in an unknown form.
fn refusal(error: &Arc<ReadError>, is_among: bool) -> Holding {
    match error.kind() == NoBoard && !(is_among && error.is_nothing_like_a_board()) {
        true => Err(ReadError::clone(error).of_kind(Unsupported).into()),
        false => Err(error.clone()),
    }
}
