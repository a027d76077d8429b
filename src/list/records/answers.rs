//! The entries of one record: one for each column of answers, with its puzzle and its key.

use super::Lister;
use crate::Verdict;
use crate::list::entry::Basis;
use crate::list::roles::words::role_of_name;
use crate::list::roles::{Role, Roles};
use crate::list::{Entry, EntryKey};
use crate::text::read::{Field, Held, Row, named_variant};
use std::sync::Arc;

impl Lister<'_> {
    pub(super) fn add_record(&mut self, key: EntryKey, row: &Row) {
        let roles = &self.placed.roles;
        let name = self.name(row).map(Arc::<str>::from);
        let title = |column: usize| Some(Arc::from(roles.columns[column].title.as_str()));
        let is_set_apart = name
            .as_deref()
            .is_some_and(|name| role_of_name(name) != Role::Answer);
        let mut columns = self.answer_columns(row);
        // A row named "Puzzle" or "Key" owes no answer where it has none.
        if is_set_apart && row.has_board() {
            columns.retain(|&column| row.field(column).is_some_and(|field| field.is_board));
        }
        for field in row.boards() {
            let column = field.column();
            let role = roles.role(column);
            let is_lone = self.lone_puzzle == Some(column)
                || role == Role::Puzzle && is_set_apart && columns.is_empty();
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
        let variant = self
            .rules
            .iter()
            .map(|&column| row.text(column))
            .find_map(|rules| {
                named_variant(rules).or_else(|| named_variant(&format!("{rules} sudoku")))
            });
        let has_own_puzzle = self.lone_puzzle.is_none() && !is_set_apart;
        for column in columns {
            let mut entry = self.entry(key, row, column, name.clone());
            entry.column = self.titles.as_ref().map(|titles| titles[column].clone());
            let [puzzle, own_key] = roles.columns[column]
                .references
                .map(|column| row.field(column?));
            if has_own_puzzle
                && let Some(field) = puzzle
                && let Some(holding) = &field.holding
            {
                let puzzle_key = EntryKey {
                    column: field.column,
                    ..key
                };
                entry.answer(holding, puzzle_key);
                entry.is_corrected |= self.corrections.contains_key(&puzzle_key);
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

    /// Those that it has, and those that every record should have.
    fn answer_columns(&self, row: &Row) -> Vec<usize> {
        let roles = &self.placed.roles;
        let own = row
            .fields
            .iter()
            .map(Field::column)
            .filter(|&column| roles.role(column) == Role::Answer);
        let mut columns: Vec<_> = own.chain(self.usual.iter().copied()).collect();
        if columns.is_empty() {
            columns.extend(roles.with(Role::Answer).next());
        }
        columns.sort_unstable();
        columns.dedup();
        columns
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
pub fn as_key(held: &Arc<Held>) -> Arc<Held> {
    if held.puzzle.clues().is_empty() {
        held.clone()
    } else {
        Held::of_board(*held.board())
    }
}
