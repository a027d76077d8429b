//! The 324 things of which exactly one way must be true.

use crate::sudoku::places::ALL_CELLS;
use crate::{Board, Candidate, Cell, Digit, Marks, Unit};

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
    pub(super) fn all() -> impl Iterator<Item = Self> {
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

    /// How many of its candidates are in the position.
    pub(super) fn count(self, position: &Marks) -> usize {
        match self {
            Self::Digits(cell) => position.digits(cell).count(),
            Self::Places(digit, unit) => {
                (position.0[digit.index()] & unit.cells().0).count_ones() as usize
            }
        }
    }
}

/// The candidates that no digit on the board rules out.
pub fn position_of(board: &Board) -> Marks {
    let open = Marks([ALL_CELLS ^ board.filled().0; 9]);
    Marks(board.cells_by_digit())
        .iter()
        .fold(open, |open, placed| open.without(&placed.rivals()))
}

/// Each constraint with one candidate left, and that candidate.
pub fn singles(position: &Marks) -> impl Iterator<Item = (Constraint, Candidate)> {
    let with_one = Constraint::all().filter(|constraint| constraint.count(position) == 1);
    with_one
        .filter_map(|constraint| Some((constraint, constraint.span().and(position).iter().next()?)))
}
