//! Boards that stand in turn: a puzzle, and then its answer.

use super::Entry;
use super::roles::Role;
use super::roles::order::{is_pair, may_be_puzzle};
use super::roles::words::{is_label, role_of_title};
use crate::ReadErrorKind::{Ambiguous, NoBoard};
use crate::text::read::keeps_most;
use crate::{MOST_CLUES, ReadError};
use std::sync::Arc;

/// Joins each puzzle with the answer after it, as they come.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    waiting: Option<Entry>,
    is_known: bool,
}

impl Pairs {
    /// For boards that the user says are pairs. Then a puzzle by itself has no answer, and an
    /// answer by itself no verdict. Otherwise each keeps its own.
    pub fn known() -> Self {
        Self {
            waiting: None,
            is_known: true,
        }
    }

    /// The entries that these complete. One that has its own puzzle is complete as it is.
    pub fn join(&mut self, entries: Vec<Entry>, is_last: bool) -> Vec<Entry> {
        let mut done = Vec::with_capacity(entries.len() / 2 + 1);
        for mut entry in entries {
            match self.waiting.take() {
                Some(puzzle) if self.answers(&entry, &puzzle) => {
                    done.push(joined(puzzle, entry));
                    continue;
                }
                waiting => done.extend(waiting.map(|puzzle| self.alone(puzzle))),
            }
            let is_free = entry.own_puzzle().is_none() && (self.is_known || entry.column.is_none());
            let is_full = entry.held().is_some_and(|held| held.board().digits() == 81);
            let is_missing = entry.puzzle().is_err_and(|error| error.kind() == NoBoard);
            if is_free
                && (may_be_puzzle(&entry.holding) || self.is_known && !is_full && !is_missing)
            {
                self.waiting = Some(entry);
                continue;
            }
            if is_free && is_full && self.is_known {
                entry.refuse(ReadError::new(
                    Ambiguous,
                    "this board is the odd one out: no puzzle stands before it",
                ));
            }
            done.push(entry);
        }
        done.extend(
            self.waiting
                .take_if(|_| is_last)
                .map(|puzzle| self.alone(puzzle)),
        );
        done
    }

    /// Another puzzle in an answer's place means that the answer is missing.
    fn answers(&self, entry: &Entry, puzzle: &Entry) -> bool {
        let may_answer = entry.held().is_none_or(|held| {
            let board = held.board();
            board.digits() > MOST_CLUES
                || puzzle
                    .held()
                    .is_some_and(|puzzle| keeps_most(board, puzzle.board()))
        });
        entry.own_puzzle().is_none()
            && if self.is_known {
                may_answer
            } else {
                is_pair(&puzzle.holding, &entry.holding)
            }
    }

    fn alone(&self, puzzle: Entry) -> Entry {
        let file = puzzle.file().to_owned();
        if self.is_known {
            puzzle.unanswered(&file)
        } else {
            puzzle
        }
    }
}

pub(super) fn joined(puzzle: Entry, mut answer: Entry) -> Entry {
    answer.answer(&puzzle.holding, puzzle.key);
    (answer.is_corrected, answer.column) = (answer.is_corrected || puzzle.is_corrected, None);
    // "Grid 7" says more than the "Solution" under it.
    let says_whose = |name: &mut Arc<str>| {
        !is_label(name) || !matches!(role_of_title(name), Some(Role::Answer | Role::Key))
    };
    answer.name = answer
        .name
        .take_if(says_whose)
        .or(puzzle.name)
        .or(answer.name);
    answer
}
