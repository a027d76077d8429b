//! Clues that may be miscopied.

use super::{Cell, CellSet, Digit, Puzzle, Solutions};

/// No puzzle with fewer has only one solution.
const FEWEST_CLUES: usize = 17;

/// With more wrong answers than this left over, a changed clue explains nothing.
const MOST_WRONG_ANSWERS: usize = 3;

/// What [`Puzzle::suspects`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspects {
    /// The clues. Any one of them may be the miscopied one.
    pub cells: CellSet,
    /// How many answers are still wrong once that clue is right.
    pub wrong_answers: usize,
}

impl Puzzle {
    /// Tries every other digit in each clue. Of the changes that give a puzzle with one solution,
    /// those that leave the fewest wrong answers name the suspects, if they leave at most
    /// three. Each search may take `budget` steps.
    pub fn suspects(&self, budget: u64) -> Option<Suspects> {
        let fewest_wrong = |clue| {
            Some((
                self.wrong_answers_by_digit(clue, budget).flatten().min()?,
                clue,
            ))
        };
        let changes: Vec<_> = self.clues().iter().filter_map(fewest_wrong).collect();
        let wrong_answers = changes
            .iter()
            .map(|&(wrong, _)| wrong)
            .min()
            .filter(|&wrong| wrong <= MOST_WRONG_ANSWERS)?;
        let cells = changes
            .iter()
            .filter(|&&(wrong, _)| wrong == wrong_answers)
            .map(|&(_, clue)| clue)
            .collect();
        Some(Suspects {
            cells,
            wrong_answers,
        })
    }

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
        let counts: Vec<_> = self.wrong_answers_by_digit(clue, budget).collect();
        let fits = counts.contains(&Some(0));
        (fits || !counts.contains(&None)).then_some(fits)
    }

    /// For each other digit that gives the clues one solution, how many answers that leaves wrong.
    /// `None` stands for a search that ran out.
    fn wrong_answers_by_digit(
        &self,
        clue: Cell,
        budget: u64,
    ) -> impl Iterator<Item = Option<usize>> {
        let may_be_unique = self.clues().contains(clue) && self.clues().len() >= FEWEST_CLUES;
        let (givens, answers) = (self.givens(), self.board().without(self.clues()));
        let others =
            Digit::all().filter(move |&digit| may_be_unique && Some(digit) != givens.get(clue));
        others.filter_map(move |digit| {
            let mut changed = givens;
            changed.set(clue, Some(digit));
            match changed.solve(budget) {
                Solutions::One(solution) => Some(Some(answers.changed_in(&solution).len())),
                Solutions::Undecided => Some(None),
                Solutions::None | Solutions::Several => None,
            }
        })
    }
}
