//! The solver: no solution, exactly one, or more than one.

use super::candidates::{Bands, Candidates, Choice};
use super::{Board, Cell, band};

/// How many ways there are to complete a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The board cannot be completed.
    None,
    /// This is its only solution.
    One(Board),
    /// It has more than one.
    Several,
    /// The budget ran out first.
    Undecided,
}

impl Board {
    /// Counts the solutions, up to two, in at most `budget` search steps.
    ///
    /// A step is one round of deductions, so a budget gives the same result on every machine.
    /// The hardest known puzzles take a few thousand.
    ///
    /// ```
    /// use sudoku_checker::{Board, Solutions};
    ///
    /// assert_eq!(Board::default().solve(10_000), Solutions::Several);
    /// assert_eq!(Board::default().solve(1), Solutions::Undecided);
    /// ```
    pub fn solve(&self, budget: u64) -> Solutions {
        self.solve_within(&mut { budget })
    }

    /// Up to so many solutions, and whether those are all.
    pub(crate) fn solutions(&self, most: usize, mut budget: u64) -> (Vec<Board>, bool) {
        let mut search = Completions::new(Candidates::new(self));
        let found: Vec<_> = std::iter::from_fn(|| search.next(&mut budget))
            .take(most)
            .collect();
        let are_all = search.next(&mut budget).is_none() && search.is_exhausted();
        (found, are_all)
    }

    /// The digits that all its solutions are proved to share. `solution` is one of them.
    pub(crate) fn shared_digits(&self, solution: &Board, mut budget: u64) -> Board {
        let mut shared = *solution;
        for cell in Cell::all().filter(|&cell| self.get(cell).is_none()) {
            let (Some(digit), mut others) = (shared.get(cell), Candidates::new(self)) else {
                continue;
            };
            others.remove(digit.index(), cell.bit());
            let mut search = Completions::new(others);
            match search.next(&mut budget) {
                Some(other) => shared = shared.without(shared.changed_in(&other)),
                None if search.is_exhausted() => {}
                None => shared.set(cell, None),
            }
        }
        shared
    }

    /// Takes its steps off the budget.
    pub(crate) fn solve_within(&self, budget: &mut u64) -> Solutions {
        let mut search = Completions::new(Candidates::new(self));
        match (search.next(budget), search.next(budget)) {
            (Some(_), Some(_)) => Solutions::Several,
            _ if !search.is_exhausted() => Solutions::Undecided,
            (first, _) => first.map_or(Solutions::None, Solutions::One),
        }
    }
}

/// A depth-first search that meets each completion once.
#[derive(Clone, Debug)]
pub struct Completions {
    /// The branch to try next, with the cell whose guess made it. `None` once all are tried.
    next: Option<(Candidates, Cell)>,
    /// The other halves of the guesses that led to it.
    pending: Vec<(Candidates, Cell)>,
    /// How often a guess in each cell has failed at once.
    failures: [u32; 81],
}

impl Completions {
    pub fn new(start: Candidates) -> Self {
        Self {
            next: Some((start, Cell::FIRST)),
            pending: Vec::new(),
            failures: [0; 81],
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.next.is_none()
    }

    /// The next solution, unless there is none or the budget runs out.
    pub fn next(&mut self, budget: &mut u64) -> Option<Board> {
        while !self.is_exhausted() {
            *budget = budget.checked_sub(1)?;
            if let Some(solution) = self.step() {
                return Some(solution);
            }
        }
        None
    }

    /// Tries one branch, and returns the solution if it is one.
    pub fn step(&mut self) -> Option<Board> {
        let (candidates, guessed) = self.next.as_mut()?;
        let Some(pairs) = candidates.deduce() else {
            let failures = &mut self.failures[guessed.index()];
            *failures = failures.saturating_add(1);
            self.next = self.pending.pop();
            return None;
        };
        let Some(cell) = best_guess(candidates.open(), pairs, &self.failures) else {
            let solution = candidates.board();
            self.next = self.pending.pop();
            return Some(solution);
        };
        self.pending.push((
            candidates.split(Choice {
                digit: candidates.first_digit(cell),
                cell,
            }),
            cell,
        ));
        *guessed = cell;
        None
    }
}

/// The cell with two digits left that sees the most open cells. `None` on a full board.
///
/// Guessing where guesses failed before keeps the search at a contradiction. Without that, it
/// would meet the same one under every filling of the board's unrelated parts.
fn best_guess(open: Bands, pairs: Bands, failures: &[u32; 81]) -> Option<Cell> {
    let choices = if pairs == [0; 4] { open } else { pairs };
    let mut best = 0;
    for index in 0..3 {
        let mut rest = choices[index];
        let others = [open[(index + 1) % 3], open[(index + 2) % 3]];
        while rest != 0 {
            let place = rest.trailing_zeros() as usize % 27;
            rest &= rest - 1;
            let [row_and_square, column] = band::around(place);
            let in_column = u64::from(others[0] & column) | u64::from(others[1] & column) << 1;
            let seen = (in_column << 27 | u64::from(open[index] & row_and_square)).count_ones();
            // The cell stands in the lowest byte, so that the best score carries it along.
            let cell = 27 * index + place;
            best = best.max((u64::from(seen) + u64::from(failures[cell])) << 8 | cell as u64);
        }
    }
    Cell::from_index(usize::from(best as u8)).filter(|_| best != 0)
}
