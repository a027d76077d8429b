//! "Am I on track?": whether a puzzle can be completed, and if not, the smallest repair.

use super::candidates::Candidates;
use super::fewest::FewestChanges;
use super::solve::Completions;
use super::{Board, Cell, CellSet, Puzzle, Solutions, Solver};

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
    pub fn diagnose(&self, budget: u64) -> Diagnosis {
        Diagnoser::new(self).advance(budget)
    }
}

/// [`Puzzle::diagnose`] in instalments, for a caller that must stay responsive.
///
/// ```
/// use sudoku_checker::{Diagnoser, Diagnosis, Puzzle};
///
/// let mut diagnoser = Diagnoser::new(&Puzzle::default());
/// while !diagnoser.is_finished() {
///     diagnoser.advance(10);
/// }
/// assert_eq!(diagnoser.advance(0), Diagnosis::OnTrack { unique: false });
/// ```
#[derive(Clone, Debug)]
pub struct Diagnoser {
    puzzle: Puzzle,
    stage: Stage,
    fewest: FewestChanges,
    known: Diagnosis,
    steps: u64,
}

/// The question being searched, in the order they come up.
#[derive(Clone, Debug)]
enum Stage {
    /// Can the board be completed?
    Board(Solver),
    /// Can its clues?
    Clues(Solver),
    /// Which is a smallest set of changes?
    Fewest,
    /// Would another digit do in this cell of the set?
    OtherDigit(Repair, Cell, Completions),
    /// Would another set do?
    OtherSet(Repair),
    Finished,
}

impl Diagnoser {
    /// A search that has taken no step yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            stage: Stage::Board(Solver::new(puzzle.board())),
            fewest: FewestChanges::new(puzzle),
            known: Diagnosis::Undecided { at_least: 0 },
            steps: 0,
        }
    }

    /// Takes at most `budget` more steps, and says what is known.
    pub fn advance(&mut self, budget: u64) -> Diagnosis {
        for _ in 0..budget {
            if self.is_finished() {
                break;
            }
            self.steps += 1;
            self.step();
        }
        self.known
    }

    /// Whether more steps would add nothing.
    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished)
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    fn step(&mut self) {
        match &mut self.stage {
            Stage::Board(solver) => match solver.advance(1) {
                Solutions::Undecided => {}
                Solutions::None => {
                    self.known = Diagnosis::Undecided { at_least: 1 };
                    self.stage = Stage::Clues(Solver::new(&self.puzzle.givens()));
                }
                solutions => self.finish(Diagnosis::OnTrack {
                    unique: matches!(solutions, Solutions::One(_)),
                }),
            },
            Stage::Clues(solver) => match solver.advance(1) {
                Solutions::Undecided => {}
                Solutions::None => self.finish(Diagnosis::ImpossibleClues),
                Solutions::One(solution) => {
                    let repair = Repair::new(&self.puzzle, &solution, Some(false));
                    self.finish(Diagnosis::OffTrack(repair));
                }
                Solutions::Several => self.stage = Stage::Fewest,
            },
            Stage::Fewest => {
                if let Some(solution) = self.fewest.step() {
                    self.try_other_digits(Repair::new(&self.puzzle, &solution, None), None);
                } else if self.fewest.is_exhausted() {
                    self.fewest.allow_more();
                    let at_least = self.fewest.allowance();
                    self.known = Diagnosis::Undecided { at_least };
                }
            }
            Stage::OtherDigit(repair, cell, search) => {
                let found = search.step().is_some();
                if found {
                    repair.flexible.0 |= cell.bit();
                }
                if found || search.is_exhausted() {
                    let (repair, cell) = (*repair, *cell);
                    self.try_other_digits(repair, Some(cell));
                }
            }
            Stage::OtherSet(repair) => {
                let found = self.fewest.step().is_some();
                if found || self.fewest.is_exhausted() {
                    repair.tied = Some(found);
                    let repair = *repair;
                    self.finish(Diagnosis::OffTrack(repair));
                }
            }
            Stage::Finished => {}
        }
    }

    /// Moves on to the repair's first cell after `done`, or past its last to the question of a tie.
    fn try_other_digits(&mut self, repair: Repair, done: Option<Cell>) {
        let Some(cell) = repair.cells.iter().find(|&cell| Some(cell) > done) else {
            self.known = Diagnosis::OffTrack(repair);
            self.stage = Stage::OtherSet(repair);
            return;
        };
        let mut rest = Candidates::new(&self.puzzle.board().only(CellSet(!repair.cells.0)));
        if let Some(proposed) = repair.repaired.board().get(cell) {
            rest.remove(proposed.index(), cell.bit());
        }
        self.stage = Stage::OtherDigit(repair, cell, Completions::new(rest));
    }

    fn finish(&mut self, diagnosis: Diagnosis) {
        self.known = diagnosis;
        self.stage = Stage::Finished;
    }
}
