//! One deduction: some constraints, and the candidates that they refute.

use super::constraint::span_of;
use super::{Constraint, Technique};
use crate::{Candidate, Digit, Marks, Unit};

/// Two sets of candidates, of which at least one holds a true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Either(pub Marks, pub Marks);

/// How the argument of a [`Step`] runs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The constraint has only this candidate left.
    Single(Candidate),
    /// The constraints use up these others, unless one of the fins is true.
    Cover {
        /// As many as the step has.
        covers: Vec<Constraint>,
        /// The candidates that lie in none of them.
        fins: Marks,
    },
    /// One for each constraint. The second set of each clashes with the first of the next, so the
    /// very first or the very last holds.
    Chain(Vec<Either>),
    /// Two sets of cells, each with one digit more than it has cells. At most one has `shared`, and
    /// the other then has all of its other digits.
    Sets {
        /// The candidates of each.
        sets: [Marks; 2],
        /// The digit whose places in the two sets all see each other.
        shared: Digit,
    },
    /// The first is supposed. Each of the others is then the last candidate of its constraint, and
    /// the step's final constraint has none left.
    WhatIf(Vec<Candidate>),
    /// Without one of the extras, these candidates could be swapped to give a second solution.
    Deadly {
        /// The two digits of each cell.
        swappable: Marks,
        /// The other candidates of those cells.
        extras: Marks,
    },
}

impl Pattern {
    /// What the argument rules out. `None` where that is not plain from the pattern alone.
    pub(super) fn shows(&self, constraints: &[Constraint], position: &Marks) -> Option<Marks> {
        let shown = match self {
            // Cells that lie in a line and in a square use their digits up in both.
            Self::Cover { covers, .. } if matches!(constraints, [Constraint::Digits(_), ..]) => {
                let cells = span_of(constraints);
                let around = Unit::around(cells.cells()).fold(0, |all, unit| all | unit.cells().0);
                Marks(
                    span_of(covers)
                        .0
                        .map(|places| if places == 0 { 0 } else { around }),
                )
                .without(&cells)
            }
            Self::Cover { covers, fins } => span_of(covers)
                .without(&span_of(constraints))
                .and(&fins.rivals_of_all()),
            Self::Chain(links) => links.first()?.0.or(&links.last()?.1).rivals_of_all(),
            Self::Sets {
                sets: [one, other],
                shared,
            } => {
                let in_both = Digit::all().filter(|digit| {
                    digit != shared && one.0[digit.index()] != 0 && other.0[digit.index()] != 0
                });
                let places = |digit: Digit| Marks::of_digit(digit, one.or(other).0[digit.index()]);
                in_both.fold(Marks::default(), |all, digit| {
                    all.or(&places(digit).rivals_of_all())
                })
            }
            _ => return None,
        };
        Some(shown.and(position))
    }
}

/// A deduction that removes candidates, or places the last one of a constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) constraints: Vec<Constraint>,
    pub(super) pattern: Pattern,
    basis: Vec<Candidate>,
    pub(super) removed: Marks,
    technique: Technique,
}

impl Step {
    pub(super) fn new(
        constraints: Vec<Constraint>,
        pattern: Pattern,
        removed: Marks,
        position: &Marks,
    ) -> Self {
        let basis = match &pattern {
            Pattern::Chain(links) => links
                .iter()
                .flat_map(|Either(from, to)| from.iter().chain(to.iter()))
                .collect(),
            Pattern::WhatIf(forced) => forced.clone(),
            _ => span_of(&constraints).and(position).iter().collect(),
        };
        let technique = Technique::of(&constraints, &pattern, position);
        Self {
            constraints,
            pattern,
            basis,
            removed,
            technique,
        }
    }

    /// Its name.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The constraints that it argues from. Their number is its size.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// How it argues.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The candidates that it rests on. In a chain or a what-if they stand in order.
    pub fn basis(&self) -> &[Candidate] {
        &self.basis
    }

    /// The candidates that its argument rules out. Whatever else its constraints imply is another
    /// step.
    pub fn removed(&self) -> Marks {
        self.removed
    }

    /// The digit that it writes, if it is a single.
    pub fn places(&self) -> Option<Candidate> {
        match self.pattern {
            Pattern::Single(single) => Some(single),
            _ => None,
        }
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn is_by_uniqueness(&self) -> bool {
        matches!(self.pattern, Pattern::Deadly { .. })
    }

    /// The candidates that must be gone for it to hold.
    pub(super) fn assumed_gone(&self) -> Marks {
        let (basis, span): (Marks, _) = (
            self.basis.iter().copied().collect(),
            span_of(&self.constraints),
        );
        match &self.pattern {
            Pattern::Cover { covers, fins } => span.without(&span_of(covers)).without(fins),
            Pattern::WhatIf(forced) => {
                let mut excluded = Marks::default();
                let each = self
                    .constraints
                    .iter()
                    .zip(forced)
                    .map(|(constraint, earlier)| {
                        excluded = excluded.or(&earlier.rivals());
                        constraint.span().without(&excluded)
                    });
                each.fold(Marks::default(), |all, gone| all.or(&gone))
                    .without(&basis)
            }
            // Every cell of the board takes part, though only one is cited.
            Pattern::Deadly { swappable, extras } if self.constraints.len() == 1 => {
                Marks([swappable.cells().0; 9])
                    .without(swappable)
                    .without(extras)
            }
            _ => span.without(&basis),
        }
    }

    /// The step in a position where all that it assumes is gone, with all that it rules out there.
    /// `None` if it has lost a candidate that its argument names.
    pub(super) fn in_position(&self, position: &Marks) -> Option<Self> {
        let is_plain_cover =
            matches!(&self.pattern, Pattern::Cover { fins, .. } if fins.is_empty());
        (is_plain_cover
            || self
                .basis
                .iter()
                .all(|&candidate| position.contains(candidate)))
        .then_some(())?;
        let removed = self
            .pattern
            .shows(&self.constraints, position)
            .unwrap_or(self.removed.and(position));
        (!removed.is_empty()).then(|| {
            Self::new(
                self.constraints.clone(),
                self.pattern.clone(),
                removed,
                position,
            )
        })
    }
}
