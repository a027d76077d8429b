//! A board together with its locked clues.

use super::{Board, Cell, CellSet, Digit};

/// A board, and which of its digits are locked clues. A clue is never empty and never changes.
///
/// ```
/// use sudoku_checker::{Cell, Digit, Puzzle};
///
/// let mut puzzle = Puzzle::default();
/// puzzle.enter(Cell::FIRST, Digit::new(5));
/// puzzle.set_clues(puzzle.board().filled());
/// puzzle.enter(Cell::FIRST, Digit::new(6));
/// assert_eq!(puzzle.board().get(Cell::FIRST), Digit::new(5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    clues: CellSet,
}

impl From<Board> for Puzzle {
    /// The board with no clue locked.
    fn from(board: Board) -> Self {
        let clues = CellSet::default();
        Self { board, clues }
    }
}

impl Puzzle {
    /// All the digits: clues and answers.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that hold a clue.
    pub fn clues(&self) -> CellSet {
        self.clues
    }

    /// Makes the digits in these cells the clues, and unlocks all others.
    pub fn set_clues(&mut self, cells: CellSet) {
        self.clues = CellSet(cells.0 & self.board.filled().0);
    }

    /// Fills or empties the cell, unless it holds a clue.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        if !self.clues.contains(cell) {
            self.board.set(cell, digit);
        }
    }

    /// Taken as a puzzle: its clues if it marks any, and else all its digits.
    pub(crate) fn as_clues(&self) -> Board {
        if self.clues.is_empty() {
            self.board
        } else {
            self.givens()
        }
    }

    /// The board with only its clues.
    pub fn givens(&self) -> Board {
        self.board.only(self.clues)
    }
}
