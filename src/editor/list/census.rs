//! Counts the solutions of a file of puzzles, grades them and finds duplicates, a little at a time.

use super::finding::{Finding, Worth};
use std::collections::HashMap;
use sudoku_checker::{Board, Entry, Solutions, Solver};

/// Many times what the hardest known puzzles take.
const STEPS_PER_BOARD: u64 = 100_000;

#[derive(Debug)]
pub struct Census {
    pub next: usize,
    solver: Option<Solver>,
    seen: HashMap<Board, u32>,
}

impl Census {
    pub fn new(entries: usize) -> Self {
        // Sized at once, because growing a large table would block the page.
        Self {
            next: 0,
            solver: None,
            seen: HashMap::with_capacity(entries),
        }
    }

    /// Works on the next entry for a millisecond or so.
    pub fn advance(&mut self, entry: &Entry, finding: &mut Finding) {
        if let (Ok(puzzle), true) = (entry.puzzle(), finding.is_open()) {
            let (board, index) = (puzzle.board(), self.next as u32);
            let first = *self.seen.entry(*board).or_insert(index);
            let solver = self.solver.get_or_insert_with(|| Solver::new(board));
            finding.worth = match solver.advance(if first == index { 200 } else { 0 }) {
                _ if first != index => Worth::Duplicate(first),
                Solutions::One(_) => Worth::One(board.grade()),
                Solutions::None => Worth::None,
                Solutions::Several => Worth::Several,
                Solutions::Undecided if solver.steps() < STEPS_PER_BOARD => return,
                Solutions::Undecided => Worth::Undecided,
            };
        }
        (self.next, self.solver) = (self.next + 1, None);
    }
}
