//! The solutions and grades of a list's puzzles, and its duplicates.

use std::collections::HashMap;
use sudoku_checker::{Board, Entry, Role, Worth};

/// So many puzzles are counted for one request. Between two, the worker is free for others.
const PUZZLES_AT_ONCE: usize = 250;

#[derive(Clone, Copy)]
pub struct Counted {
    pub worth: Worth,
    /// The row of an earlier entry with the very same puzzle.
    pub original: Option<usize>,
}

#[derive(Default)]
pub struct Count {
    pub is_wanted: bool,
    /// For the first so many rows. `None` for one without a puzzle.
    rows: Vec<Option<Counted>>,
    /// It outlasts a change of the list. The row is the first of this count that has the puzzle.
    known: HashMap<Board, (Worth, Option<usize>)>,
}

impl Count {
    pub fn of(&self, row: usize) -> Option<Counted> {
        *self.rows.get(row)?
    }

    pub fn all(&self) -> impl Iterator<Item = &Counted> {
        self.rows.iter().flatten()
    }

    /// How many rows are done.
    pub fn done(&self) -> usize {
        self.rows.len()
    }

    /// After a change of the list. What was counted before costs nothing again.
    pub fn restart(&mut self, entries: &[Entry], is_of_puzzles: bool) {
        self.rows.clear();
        self.known.values_mut().for_each(|(_, first)| *first = None);
        if !self.known.is_empty() {
            self.advance_by(entries, is_of_puzzles, 0);
        }
    }

    pub fn advance(&mut self, entries: &[Entry], is_of_puzzles: bool) {
        self.advance_by(entries, is_of_puzzles, PUZZLES_AT_ONCE);
    }

    fn advance_by(&mut self, entries: &[Entry], is_of_puzzles: bool, mut allowance: usize) {
        for (row, entry) in entries.iter().enumerate().skip(self.rows.len()) {
            let puzzle = puzzle_to_count(entry, is_of_puzzles);
            if puzzle.is_some_and(|puzzle| !self.known.contains_key(puzzle)) {
                let Some(left) = allowance.checked_sub(1) else {
                    return;
                };
                allowance = left;
            }
            self.rows.push(puzzle.map(|puzzle| {
                let (worth, first) = self
                    .known
                    .entry(*puzzle)
                    .or_insert_with(|| (Worth::of(puzzle), None));
                Counted {
                    worth: *worth,
                    original: Some(*first.get_or_insert(row)).filter(|&first| first != row),
                }
            }));
        }
    }
}

/// In a list of answers, those are no puzzles.
pub fn puzzle_to_count(entry: &Entry, is_of_puzzles: bool) -> Option<&Board> {
    let is_answer = entry.basis().is_some() && entry.role() == Role::Answer;
    entry.countable().filter(|puzzle| {
        entry.own_puzzle().is_some() || is_of_puzzles || !is_answer && puzzle.digits() < 81
    })
}
