//! Clues that may be miscopied.

use super::{Cell, Digit, Puzzle, Solutions};

/// No puzzle with fewer has only one solution.
const FEWEST_CLUES: usize = 17;

impl Puzzle {
    /// Whether this clue, as another digit, gives a puzzle with one solution that every answer
    /// agrees with. `None` if one of its searches took over `budget` steps.
    ///
    /// ```
    /// use sudoku_checker::{Cell, Link};
    ///
    /// // The first clue should be a 5.
    /// let link: Link =
    ///     "?givens=930070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// assert_eq!(link.puzzle.unwrap().is_suspect(Cell::FIRST, 10_000), Some(true));
    /// # Ok::<(), sudoku_checker::ReadError>(())
    /// ```
    pub fn is_suspect(&self, clue: Cell, budget: u64) -> Option<bool> {
        if !self.clues().contains(clue) || self.clues().len() < FEWEST_CLUES {
            return Some(false);
        }
        let mut answer = Some(false);
        for digit in Digit::all().filter(|&digit| Some(digit) != self.board().get(clue)) {
            let mut board = *self.board();
            board.set(clue, Some(digit));
            // With the answers first, because that search is short and nearly always fails.
            let solutions = match board.solve(budget) {
                Solutions::One(_) => board.only(self.clues()).solve(budget),
                other => other,
            };
            match solutions {
                Solutions::One(_) => return Some(true),
                Solutions::Undecided => answer = None,
                Solutions::None | Solutions::Several => {}
            }
        }
        answer
    }
}
