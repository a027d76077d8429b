//! "Am I on track?": whether a puzzle can be completed, and if not, the smallest repair.

use super::candidates::Candidates;
use super::fewest::FewestChanges;
use super::solve::Completions;
use super::{Board, CellSet, Puzzle, Solutions};

/// Whether a [`Puzzle`] can be completed as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It can.
    OnTrack {
        /// Whether in exactly one way.
        unique: bool,
    },
    /// It cannot, until these digits change.
    OffTrack(Repair),
    /// No change helps, because the clues alone have no solution.
    ImpossibleClues,
    /// The budget ran out first.
    Undecided {
        /// The number of digits proved to need changing. With 0, the puzzle may be on track.
        at_least: usize,
    },
}

/// A smallest set of entered digits to change so that the board can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    cells: CellSet,
    repaired: Puzzle,
    flexible: CellSet,
    tied: Option<bool>,
}

impl Repair {
    fn new(puzzle: &Puzzle, solution: &Board, tied: Option<bool>) -> Self {
        let cells = puzzle.board().changed_in(solution);
        let mut repaired = *puzzle;
        for cell in cells.iter() {
            repaired.enter(cell, solution.get(cell));
        }
        Self {
            cells,
            repaired,
            flexible: CellSet::default(),
            tied,
        }
    }

    /// The cells to change. None is a clue, and no smaller set would do.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The puzzle with digits that work in those cells, and all else as it was.
    pub fn repaired(&self) -> Puzzle {
        self.repaired
    }

    /// Those of the cells in which another digit could work too.
    pub fn flexible_cells(&self) -> CellSet {
        self.flexible
    }

    /// Whether another set of as many cells would also do. `None` if the budget ran out on this.
    pub fn is_tied(&self) -> Option<bool> {
        self.tied
    }
}

impl Puzzle {
    /// Diagnoses the puzzle in at most `budget` search steps, counted as in [`Board::solve`].
    ///
    /// ```
    /// use sudoku_checker::{Board, Cell, Diagnosis, Puzzle};
    ///
    /// let board: Board =
    ///     "534678912672195348198342567859761423426853791713924856861537284287419635345286179".parse()?;
    /// let Diagnosis::OffTrack(repair) = Puzzle::from(board).diagnose(100_000) else { panic!() };
    /// assert!(repair.cells().iter().eq(Cell::new(7, 1)));
    /// assert_eq!(repair.repaired().board().check().to_string(), "OK!");
    /// # Ok::<(), sudoku_checker::ReadError>(())
    /// ```
    pub fn diagnose(&self, mut budget: u64) -> Diagnosis {
        match self.board().solve_within(&mut budget) {
            Solutions::None => {}
            Solutions::Undecided => return Diagnosis::Undecided { at_least: 0 },
            solutions => {
                return Diagnosis::OnTrack {
                    unique: solutions != Solutions::Several,
                };
            }
        }
        match self.givens().solve_within(&mut budget) {
            Solutions::Undecided => Diagnosis::Undecided { at_least: 1 },
            Solutions::None => Diagnosis::ImpossibleClues,
            Solutions::One(solution) => {
                Diagnosis::OffTrack(Repair::new(self, &solution, Some(false)))
            }
            Solutions::Several => self.smallest_repair(&mut budget),
        }
    }

    /// The same as an answer to a puzzle or a key. Where it departs from those digits, it must
    /// change.
    pub(crate) fn diagnose_against(&self, clues: &Board, budget: u64) -> Diagnosis {
        let mut kept = Self::from(clues.over(self.board()));
        kept.set_clues(clues.filled());
        let departures = self.board().changed_in(kept.board());
        let mut repair = match kept.diagnose(budget) {
            Diagnosis::OffTrack(repair) => repair,
            Diagnosis::OnTrack { .. } if !departures.is_empty() => {
                Repair::new(&kept, kept.board(), Some(false))
            }
            Diagnosis::Undecided { at_least } => {
                return Diagnosis::Undecided {
                    at_least: at_least + departures.len(),
                };
            }
            diagnosis => return diagnosis,
        };
        repair.cells.0 |= departures.0;
        Diagnosis::OffTrack(repair)
    }

    fn smallest_repair(&self, budget: &mut u64) -> Diagnosis {
        let mut search = FewestChanges::new(self);
        let solution = loop {
            match search.next(budget) {
                Some(solution) => break solution,
                None if search.is_exhausted() => search.allow_more(),
                None => {
                    return Diagnosis::Undecided {
                        at_least: search.allowance(),
                    };
                }
            }
        };
        let mut repair = Repair::new(self, &solution, None);
        for cell in repair.cells.iter() {
            let mut others = Candidates::new(&self.board().without(repair.cells));
            if let Some(proposed) = solution.get(cell) {
                others.remove(proposed.index(), cell.bit());
            }
            let mut others = Completions::new(others);
            match others.next(budget) {
                Some(_) => repair.flexible.0 |= cell.bit(),
                None if others.is_exhausted() => {}
                None => {
                    return Diagnosis::Undecided {
                        at_least: search.allowance(),
                    };
                }
            }
        }
        let is_tied = search.next(budget).is_some();
        repair.tied = (is_tied || search.is_exhausted()).then_some(is_tied);
        Diagnosis::OffTrack(repair)
    }
}
