//! `--explain`: the steps from a board to its end.

use serde::Serialize;
use sudoku_checker::{Candidate, Constraint, Link, Outcome, Solutions, Status, Step};

/// In search steps. It is hundreds of times what the hardest known puzzles take.
const BUDGET: u64 = 1_000_000;

pub struct Explanation {
    pub steps: Vec<Step>,
    /// Why the steps do not reach the end, if they do not.
    pub obstacle: Option<&'static str>,
}

impl Explanation {
    /// `None` without a board.
    pub fn of(link: &Link, outcome: &Outcome) -> Option<Self> {
        let board = *link.puzzle?.board();
        let stopped = |obstacle| {
            Some(Self {
                steps: Vec::new(),
                obstacle: Some(obstacle),
            })
        };
        let solution = match board.solve(BUDGET) {
            _ if outcome.status == Status::ToConfirm => {
                return stopped("No steps: some cells are in doubt.");
            }
            Solutions::One(solution)
                if outcome
                    .puzzle
                    .is_none_or(|puzzle| puzzle.changed_in(&solution).is_empty()) =>
            {
                solution
            }
            Solutions::Several => return stopped("No steps: it has more than one solution."),
            Solutions::Undecided => return stopped("No steps: the search for a solution gave up."),
            _ => return stopped("No steps: it is not on track."),
        };
        if !link.marks.lacking(&board, &solution).is_empty() {
            return stopped("No steps: its pencil marks leave out a true digit.");
        }
        let steps = board.explain(&link.marks);
        let is_finished = board.digits() + steps.iter().filter_map(Step::places).count() == 81;
        Some(Self {
            steps,
            obstacle: (!is_finished)
                .then_some("Harder: no further step of up to 30 constraints was found."),
        })
    }
}

#[derive(Serialize)]
pub struct StepRecord {
    technique: String,
    text: String,
    constraints: Vec<ConstraintRecord>,
    removes: Vec<[usize; 3]>,
    places: Option<[usize; 3]>,
    by_uniqueness: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ConstraintRecord {
    Cell { cell: [usize; 2] },
    Row { digit: u8, row: usize },
    Column { digit: u8, column: usize },
    Square { digit: u8, square: [usize; 2] },
}

impl From<&Constraint> for ConstraintRecord {
    fn from(constraint: &Constraint) -> Self {
        let (digit, unit) = match *constraint {
            Constraint::Digits(cell) => {
                return Self::Cell {
                    cell: [cell.row(), cell.column()],
                };
            }
            Constraint::Places(digit, unit) => (digit.get(), unit),
        };
        let (row, column) = (unit.first_cell().row(), unit.first_cell().column());
        match unit.kind() {
            0 => Self::Row { digit, row },
            1 => Self::Column { digit, column },
            _ => Self::Square {
                digit,
                square: [row, column],
            },
        }
    }
}

impl From<&Step> for StepRecord {
    fn from(step: &Step) -> Self {
        let numbers = |Candidate { cell, digit }| [cell.row(), cell.column(), digit.get().into()];
        Self {
            technique: step.name(),
            text: step.to_string(),
            constraints: step.constraints().iter().map(Into::into).collect(),
            removes: step.removed().iter().map(numbers).collect(),
            places: step.places().map(numbers),
            by_uniqueness: step.is_by_uniqueness(),
        }
    }
}
