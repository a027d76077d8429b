//! Hints, by rules that need no guess and never look at the solution.
//!
//! A *position* is the set of candidates that are still open. Every `step` is some constraints and
//! the candidates that they refute. Five searches find steps: `cover`, `chain`, `sets`, `unique`
//! and `what_if`. `technique` names them, `repertoire` weighs them, and `route` strings them
//! together.

mod chain;
mod constraint;
pub(super) mod cover;
mod repertoire;
mod route;
mod sets;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod unique;
mod what_if;

pub use constraint::Constraint;
pub use step::{Either, Pattern, Step};
pub use technique::{Technique, XyzWing};

use super::{Board, Candidate, Level, Marks, Solutions};
use constraint::singles;
use repertoire::{REACHES, weight};

/// In search steps, to learn whether the patterns that need one solution may be used.
const BUDGET: u64 = 100_000;

/// The route to one more digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    steps: Vec<Step>,
    last: Step,
    single: Candidate,
}

impl Hint {
    /// The steps that the digit needs, in order. None if it is a single already.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The single that they leave, as a step of its own.
    pub fn last_step(&self) -> &Step {
        &self.last
    }

    /// The step that a person finds hardest, which is the single if there is no other.
    pub fn hardest_step(&self) -> &Step {
        self.steps
            .iter()
            .rev()
            .max_by_key(|step| (step.technique().level().min(Level::Fish), weight(step)))
            .unwrap_or(&self.last)
    }

    /// The constraint that has one candidate left after the steps.
    pub fn constraint(&self) -> Constraint {
        self.last.constraints[0]
    }

    /// That candidate: the digit to write, and its cell.
    pub fn single(&self) -> Candidate {
        self.single
    }

    /// The highest level of its steps.
    pub fn level(&self) -> Level {
        self.steps
            .iter()
            .map(|step| step.technique().level())
            .max()
            .unwrap_or(Level::Singles)
    }
}

impl Board {
    /// The easiest route to the next digit. `None` on a full board, and where the rules end.
    ///
    /// It takes the board's digits as right, so ask [`Puzzle::diagnose`](crate::Puzzle::diagnose)
    /// first.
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

    /// As [`Board::hint`], but a cell with pencil marks may take only those. It takes the marks as
    /// right, so ask [`Marks::lacking`] first.
    pub fn hint_from(&self, marks: &Marks) -> Option<Hint> {
        hint(self.position(marks), self.is_unique())
    }

    /// Where there is no hint, the steps that hold all the same: the easiest each time, and at most
    /// so many.
    pub fn steps_without_digit(&self, marks: &Marks, most: usize) -> Vec<Step> {
        dead_end(self.position(marks), self.is_unique())
            .take(most)
            .collect()
    }

    /// Hint after hint, to the end of the board or of the rules. Each digit is a step too.
    pub fn explain(&self, marks: &Marks) -> Vec<Step> {
        let mut position = self.position(marks);
        let is_unique = self.is_unique();
        let mut steps = Vec::new();
        while let Some(hint) = hint(position, is_unique) {
            position = hint
                .steps
                .iter()
                .fold(position, |position, step| position.without(&step.removed()))
                .after_placing(&hint.single.into());
            steps.extend(hint.steps.into_iter().chain([hint.last]));
        }
        steps.extend(dead_end(position, is_unique));
        steps
    }

    /// The candidates that a hint starts from.
    pub fn position(&self, marks: &Marks) -> Marks {
        self.candidates()
            .without(&Marks([marks.cells().0; 9]).without(marks))
    }

    fn is_unique(&self) -> bool {
        matches!(self.solve(BUDGET), Solutions::One(_))
    }
}

fn hint(mut position: Marks, is_unique: bool) -> Option<Hint> {
    let (mut steps, mut planned) = (Vec::new(), Vec::new().into_iter());
    loop {
        if let Some((constraint, single)) = easiest_single(&position) {
            return Some(Hint {
                steps,
                last: Step::new(
                    vec![constraint],
                    Pattern::Single(single),
                    Marks::default(),
                    &position,
                ),
                single,
            });
        }
        // A step may remove more than was planned, and so spoil the next one. Then a new one is
        // made.
        match planned
            .next()
            .and_then(|step: Step| step.in_position(&position))
        {
            Some(step) => {
                position = position.without(&step.removed());
                steps.push(step);
            }
            None => {
                let route = REACHES
                    .iter()
                    .find_map(|&reach| route::easiest(&position, reach, is_unique))?;
                route.first()?.in_position(&position)?;
                planned = route.into_iter();
            }
        }
    }
}

/// The fuller a unit, the easier its single is to see, and a square's before a line's.
fn easiest_single(position: &Marks) -> Option<(Constraint, Candidate)> {
    let open_cells = position.cells().0;
    singles(position).min_by_key(|&(constraint, _)| match constraint {
        Constraint::Places(_, unit) => {
            ((unit.cells().0 & open_cells).count_ones(), unit.kind() != 2)
        }
        Constraint::Digits(_) => (u32::MAX, true),
    })
}

fn dead_end(mut position: Marks, is_unique: bool) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = REACHES
            .iter()
            .find_map(|reach| reach.steps(&position, is_unique).into_iter().next())?
            .in_position(&position)?;
        position = position.without(&step.removed());
        Some(step)
    })
}
