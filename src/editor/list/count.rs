//! The job that counts the puzzles' solutions, grades them and finds duplicates.

use super::items::{Item, Worth};
use std::collections::HashMap;
use sudoku_checker::{Board, Solutions, Solver};

/// Many times what the hardest known puzzles take.
const STEPS_PER_BOARD: u64 = 100_000;
const STEPS_AT_ONCE: u64 = 200;

#[derive(Debug)]
pub struct Counting {
    next: usize,
    total: usize,
    solver: Option<Box<Solver>>,
    seen: HashMap<Board, usize>,
}

impl Counting {
    pub(super) fn new(total: usize) -> Self {
        // Sized at once, because growing a large table would block the page.
        Self {
            next: 0,
            total,
            solver: None,
            seen: HashMap::with_capacity(total),
        }
    }

    pub fn percent(&self) -> usize {
        self.next * 100 / self.total.max(1)
    }

    /// Works on the next entry for a millisecond or so. True after the last.
    pub(super) fn advance(&mut self, items: &mut [Item]) -> bool {
        if let Some(item) = items.get_mut(self.next)
            && let Some(board) = item.countable()
        {
            let first = *self.seen.entry(board).or_insert(self.next);
            item.worth = match item.worth {
                _ if first != self.next => Worth::Duplicate(first),
                Worth::Uncounted | Worth::Duplicate(_) => match self.search(&board) {
                    Some(worth) => worth,
                    None => return false,
                },
                counted => counted,
            };
        }
        (self.next, self.solver) = (self.next + 1, None);
        self.next >= items.len()
    }

    fn search(&mut self, board: &Board) -> Option<Worth> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(board).into());
        Some(match solver.advance(STEPS_AT_ONCE) {
            Solutions::One(_) => Worth::One(board.grade()),
            Solutions::None => Worth::None,
            Solutions::Several => Worth::Several,
            Solutions::Undecided if solver.steps() < STEPS_PER_BOARD => return None,
            Solutions::Undecided => Worth::Undecided,
        })
    }
}
