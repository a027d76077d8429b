//! Hints and grades, by rules that need no guess and never look at the solution.
//!
//! A *position* is the set of candidates that are still open.

mod chain;
mod constraint;
mod cover;
mod route;
mod step;
#[cfg(test)]
mod tests;

pub use constraint::Constraint;
pub use step::{Level, Step, Technique};

use super::{Board, Candidate, Marks, Verdict};
use constraint::{position_of, singles};

const LEVELS_WITH_STEPS: [Level; 4] = [Level::Locked, Level::Subsets, Level::Fish, Level::Chains];

/// The route to one more digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    steps: Vec<Step>,
    constraint: Constraint,
    single: Candidate,
}

impl Hint {
    /// The steps that the digit needs, in order. None if it is a single already.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The constraint that has one candidate left after the steps.
    pub fn constraint(&self) -> Constraint {
        self.constraint
    }

    /// That candidate: the digit to write, and its cell.
    pub fn single(&self) -> Candidate {
        self.single
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.steps
            .iter()
            .map(|step| step.technique.level())
            .max()
            .unwrap_or(Level::Singles)
    }
}

impl Board {
    /// The easiest route to the next digit. `None` on a full board, and where the rules end.
    ///
    /// It takes the board's digits as right, so ask [`Puzzle::diagnose`](crate::Puzzle::diagnose) first.
    ///
    /// ```
    /// use sudoku_checker::{Board, Level};
    ///
    /// let board: Board =
    ///     "034678912672195348198342567859761423426853791713924856961537284287419635345286179".parse()?;
    /// let hint = board.hint().unwrap();
    /// assert_eq!((hint.level(), hint.single().digit.get()), (Level::Singles, 5));
    /// # Ok::<(), sudoku_checker::ReadError>(())
    /// ```
    pub fn hint(&self) -> Option<Hint> {
        self.hint_from(&Marks::default())
    }

    /// The digits that each empty cell does not see in its row, its column or its square.
    pub fn candidates(&self) -> Marks {
        position_of(self)
    }

    /// As [`Board::hint`], but a cell with pencil marks may take only those. It takes the marks as
    /// right, so ask [`Marks::lacking`] first.
    pub fn hint_from(&self, marks: &Marks) -> Option<Hint> {
        let ruled_out = Marks([marks.cells().0; 9]).without(marks);
        let position = position_of(self).without(&ruled_out);
        let open_cells = position.cells().0;
        // The fuller a unit, the easier its single is to see.
        let effort = |&(constraint, _): &(Constraint, Candidate)| match constraint {
            Constraint::Places(_, unit) => (unit.cells().0 & open_cells).count_ones(),
            Constraint::Digits(_) => u32::MAX,
        };
        match singles(&position).min_by_key(effort) {
            Some((constraint, single)) => Some(Hint {
                steps: Vec::new(),
                constraint,
                single,
            }),
            None => LEVELS_WITH_STEPS
                .into_iter()
                .find_map(|level| route::shortest(&position, level)),
        }
    }

    /// The hardest level needed to finish the board. A board without exactly one solution cannot
    /// be finished by the rules, and is [`Level::Harder`].
    ///
    /// ```
    /// use sudoku_checker::Board;
    ///
    /// let board: Board =
    ///     "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// assert_eq!(board.grade().to_string(), "singles");
    /// # Ok::<(), sudoku_checker::ReadError>(())
    /// ```
    pub fn grade(&self) -> Level {
        let (mut board, mut position, mut hardest) = (*self, position_of(self), Level::Singles);
        while !position.is_empty() {
            let before = position;
            for (_, single) in singles(&before) {
                board.set(single.cell, Some(single.digit));
                position = position
                    .without(&single.rivals())
                    .without(&Marks::from_iter([single]));
            }
            if position == before {
                let helps = |level| {
                    Some((level, removals(&before, level)))
                        .filter(|(_, removed)| !removed.is_empty())
                };
                let Some((level, removed)) = LEVELS_WITH_STEPS.into_iter().find_map(helps) else {
                    break;
                };
                (position, hardest) = (position.without(&removed), hardest.max(level));
            }
        }
        if board.check().verdict() == Verdict::Ok {
            hardest
        } else {
            Level::Harder
        }
    }
}

fn steps_at(position: &Marks, level: Level) -> Vec<Step> {
    match level {
        Level::Locked => cover::locked(position),
        Level::Subsets => cover::subsets(position),
        Level::Fish => cover::fish(position),
        Level::Chains => chain::chains(position).collect(),
        Level::Singles | Level::Harder => Vec::new(),
    }
}

fn steps_up_to(position: &Marks, hardest: Level) -> Vec<Step> {
    let levels = LEVELS_WITH_STEPS
        .into_iter()
        .filter(|&level| level <= hardest);
    levels.flat_map(|level| steps_at(position, level)).collect()
}

/// All that the level removes at once. Chains are costly, so there the first will do.
fn removals(position: &Marks, level: Level) -> Marks {
    let steps = if level == Level::Chains {
        chain::chains(position).take(1).collect()
    } else {
        steps_at(position, level)
    };
    steps
        .iter()
        .fold(Marks::default(), |all, step| all.or(&step.removed))
}
