//! The 324 things of which exactly one way must be true.

use crate::{Candidate, Cell, CellSet, Digit, Marks, Unit};

/// A set of candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// A cell's digits.
    Digits(Cell),
    /// A digit's places in a unit.
    Places(Digit, Unit),
}

impl Constraint {
    /// Those that people scan most easily come first: squares, rows, columns, and then cells.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let places = |unit| Digit::all().map(move |digit| Self::Places(digit, unit));
        let units = Unit::all().skip(18).chain(Unit::all().take(18));
        units.flat_map(places).chain(Cell::all().map(Self::Digits))
    }

    /// All nine of its candidates.
    pub(super) fn span(self) -> Marks {
        match self {
            Self::Digits(cell) => Marks([cell.bit(); 9]),
            Self::Places(digit, unit) => {
                let mut span = Marks::default();
                span.0[digit.index()] = unit.cells().0;
                span
            }
        }
    }

    /// Those of its candidates that are in the position.
    pub fn left_in(self, position: &Marks) -> Marks {
        self.span().and(position)
    }

    /// Its two candidates, if just two are left.
    pub(crate) fn pair(self, position: &Marks) -> Option<[Candidate; 2]> {
        fn two<Item>(mut items: impl Iterator<Item = Item>) -> Option<[Item; 2]> {
            let pair = [items.next()?, items.next()?];
            items.next().is_none().then_some(pair)
        }
        Some(match self {
            Self::Digits(cell) => {
                two(position.digits(cell))?.map(|digit| Candidate { cell, digit })
            }
            Self::Places(digit, unit) => {
                two(CellSet(position.0[digit.index()] & unit.cells().0).iter())?
                    .map(|cell| Candidate { cell, digit })
            }
        })
    }

    /// The four that a candidate belongs to.
    pub(crate) fn of(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, square] = Unit::of(cell).map(|unit| Self::Places(digit, unit));
        [row, column, square, Self::Digits(cell)]
    }

    /// The position, from 0 to 323, in a table with a slot for each.
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Places(digit, unit) => usize::from(unit.0) * 9 + digit.index(),
            Self::Digits(cell) => 27 * 9 + cell.index(),
        }
    }
}

/// Each constraint with one candidate left, and that candidate.
pub fn singles(position: &Marks) -> impl Iterator<Item = (Constraint, Candidate)> {
    let each = position
        .singles()
        .iter()
        .flat_map(|single| Constraint::of(single).map(|constraint| (constraint, single)));
    each.filter(|(constraint, _)| constraint.left_in(position).len() == 1)
}

/// All candidates of these constraints.
pub fn span_of(constraints: &[Constraint]) -> Marks {
    constraints
        .iter()
        .fold(Marks::default(), |all, each| all.or(&each.span()))
}
