//! The solver: no solution, exactly one, or more than one.

use super::candidates::{Candidates, Choice};
use super::unit::peers;
use super::{Board, Cell, CellSet};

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
        Solver::new(self).advance(budget)
    }
}

/// [`Board::solve`] in instalments, for a caller that must stay responsive.
///
/// ```
/// use sudoku_checker::{Board, Solutions, Solver};
///
/// let mut solver = Solver::new(&Board::default());
/// while solver.advance(10) == Solutions::Undecided {}
/// assert_eq!(solver.advance(0), Solutions::Several);
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    search: Completions,
    first: Option<Board>,
    found_second: bool,
    steps: u64,
}

impl Solver {
    /// A search that has taken no step yet.
    pub fn new(board: &Board) -> Self {
        Self {
            search: Completions::new(Candidates::new(board)),
            first: None,
            found_second: false,
            steps: 0,
        }
    }

    /// Takes at most `budget` more steps, and says what is known.
    pub fn advance(&mut self, budget: u64) -> Solutions {
        for _ in 0..budget {
            if self.found_second || self.search.is_exhausted() {
                break;
            }
            self.steps += 1;
            if let Some(solution) = self.search.step() {
                self.found_second = self.first.replace(solution).is_some();
            }
        }
        if self.found_second {
            Solutions::Several
        } else if self.search.is_exhausted() {
            self.first.map_or(Solutions::None, Solutions::One)
        } else {
            Solutions::Undecided
        }
    }

    /// The steps taken so far. Each guess leads to two.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// A depth-first search that meets each completion once.
#[derive(Clone, Debug)]
pub struct Completions {
    /// The branches not yet tried, each with the cell whose guess made it.
    pending: Vec<(Candidates, Cell)>,
    /// How often a guess in each cell has failed at once.
    failures: [u32; 81],
}

impl Completions {
    pub fn new(start: Candidates) -> Self {
        Self {
            pending: vec![(start, Cell::FIRST)],
            failures: [0; 81],
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.pending.is_empty()
    }

    /// Tries one branch, and returns the solution if it is one.
    pub fn step(&mut self) -> Option<Board> {
        let (mut candidates, guessed) = self.pending.pop()?;
        if !candidates.deduce() {
            let failures = &mut self.failures[guessed.index()];
            *failures = failures.saturating_add(1);
            return None;
        }
        let Some(choice) = self.choose(&candidates) else {
            return Some(candidates.board());
        };
        for half in candidates.split(choice) {
            self.pending.push((half, choice.cell));
        }
        None
    }

    /// The next guess, or `None` on a full board.
    ///
    /// Guessing where guesses failed before keeps the search at a contradiction. Without that, it
    /// would meet the same one under every filling of the board's unrelated parts.
    fn choose(&self, candidates: &Candidates) -> Option<Choice> {
        let [_, open, three_or_more] = candidates.cells_with_at_least();
        let pairs = open & !three_or_more;
        let mut best = None;
        let mut best_score = 0;
        for cell in CellSet(if pairs == 0 { open } else { pairs }).iter() {
            let peers = peers(cell) | cell.bit();
            let score =
                u64::from((peers & open).count_ones()) + u64::from(self.failures[cell.index()]);
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let cell = best?;
        let digit = (0..9).find(|&digit| candidates.places(digit) & cell.bit() != 0)?;
        Some(Choice { digit, cell })
    }
}
