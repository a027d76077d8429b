//! The one place that recognises a step's name.

use super::{Constraint, Either, Pattern};
use crate::{Candidate, Cell, Digit, Level, Marks, Unit};

/// The name of a [`Step`](crate::Step).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A unit has one empty cell.
    LastCell,
    /// A digit has one place left in a unit.
    HiddenSingle,
    /// A cell has one digit left.
    NakedSingle,
    /// A digit's places in one unit all lie in a second, so it leaves the rest of the second.
    LockedCandidates,
    /// Some cells of a unit hold only that many digits, which so leave its other cells.
    NakedSubset,
    /// Some digits fit only that many cells of a unit, which so hold no other digit.
    HiddenSubset,
    /// In some rows a digit fits only that many columns, so it leaves their other cells. Or the
    /// same with rows and columns swapped.
    Fish,
    /// A fish but for some places in one square.
    FinnedFish,
    /// A chain of one digit along two parallel lines.
    Skyscraper,
    /// A chain of one digit along a row and a column.
    TwoStringKite,
    /// A chain of one digit through a square and a line.
    EmptyRectangle,
    /// A chain of three cells and three digits.
    XyWing,
    /// The same with all three digits in the middle cell.
    XyzWing,
    /// A chain that joins two cells with the same two digits.
    WWing,
    /// Two sets of cells, each with one digit more than it has cells.
    AlmostLockedSets,
    /// Four cells in two squares must not all be left with the same two digits.
    UniqueRectangle,
    /// The empty cells must not all be left with two digits, each twice in every unit.
    Bug,
    /// If the first candidate is false the second is true, so the third is false, and so on to the
    /// last. One end is therefore true, and whatever clashes with both is false.
    Chain,
    /// A candidate is supposed, and the singles that follow leave some constraint with none.
    WhatIf,
}

impl Technique {
    /// The level of the grades that it is nearest to.
    pub fn level(self) -> Level {
        match self {
            Self::LastCell | Self::HiddenSingle | Self::NakedSingle => Level::Singles,
            Self::LockedCandidates => Level::Locked,
            Self::NakedSubset | Self::HiddenSubset => Level::Subsets,
            Self::Fish => Level::Fish,
            Self::Skyscraper
            | Self::TwoStringKite
            | Self::EmptyRectangle
            | Self::XyWing
            | Self::WWing
            | Self::Chain => Level::Chains,
            _ => Level::Harder,
        }
    }

    pub(super) fn of(constraints: &[Constraint], pattern: &Pattern, position: &Marks) -> Self {
        use Constraint::{Digits, Places};
        match (pattern, constraints) {
            (Pattern::Single(_), [Places(_, unit)])
                if (unit.cells().0 & position.cells().0).count_ones() == 1 =>
            {
                Self::LastCell
            }
            (Pattern::Single(_), [Places(..)]) => Self::HiddenSingle,
            (Pattern::Single(_), _) => Self::NakedSingle,
            (Pattern::Cover { fins, .. }, _) if !fins.is_empty() => Self::FinnedFish,
            (Pattern::Cover { .. }, [_]) => Self::LockedCandidates,
            (Pattern::Cover { .. }, [Places(one, _), Places(other, _), ..]) if one == other => {
                Self::Fish
            }
            (Pattern::Cover { .. }, [Digits(_), ..]) => Self::NakedSubset,
            (Pattern::Cover { .. }, _) => Self::HiddenSubset,
            (Pattern::Chain(links), _) => Self::of_chain(constraints, links),
            (Pattern::Sets { sets, shared }, _) if XyzWing::of(sets, *shared).is_some() => {
                Self::XyzWing
            }
            (Pattern::Sets { .. }, _) => Self::AlmostLockedSets,
            (Pattern::WhatIf(_), _) => Self::WhatIf,
            (Pattern::Deadly { swappable, .. }, _) if swappable.cells().len() == 4 => {
                Self::UniqueRectangle
            }
            (Pattern::Deadly { .. }, _) => Self::Bug,
        }
    }

    fn of_chain(constraints: &[Constraint], links: &[Either]) -> Self {
        use Constraint::{Digits, Places};
        let all = links
            .iter()
            .fold(Marks::default(), |all, Either(from, to)| {
                all.or(from).or(to)
            });
        let digit_at = |end: &Marks| end.iter().next().map(|candidate| candidate.digit);
        let (Some(Either(first, _)), Some(Either(_, last))) = (links.first(), links.last()) else {
            return Self::Chain;
        };

        match (constraints, digits_in(&all)) {
            _ if digit_at(first) != digit_at(last) => Self::Chain,
            ([Places(_, one), Places(_, other)], 1) => Self::of_two_links([*one, *other], links),
            ([Digits(_), Digits(_), Digits(_)], 3) => Self::XyWing,
            ([Digits(_), Places(..), Digits(_)], 2) => Self::WWing,
            _ => Self::Chain,
        }
    }

    /// The four ends must be apart, and the two that meet must do so where the name says.
    fn of_two_links(units: [Unit; 2], links: &[Either]) -> Self {
        let [Either(end, near), Either(other_near, far_end)] = links else {
            return Self::Chain;
        };
        let sides = [end, near, other_near, far_end];
        let all = sides
            .iter()
            .fold(Marks::default(), |all, side| all.or(side));
        let meeting = Unit::around(near.or(other_near).cells())
            .next()
            .map(Unit::kind);
        match (units.map(Unit::kind), meeting) {
            _ if all.len() < sides.map(Marks::len).iter().sum() => Self::Chain,
            ([0, 0], Some(1)) | ([1, 1], Some(0)) if all.len() == 4 => Self::Skyscraper,
            ([0, 1] | [1, 0], Some(2)) => Self::TwoStringKite,
            ([0, 2] | [2, 0], Some(1)) | ([1, 2] | [2, 1], Some(0)) => Self::EmptyRectangle,
            _ => Self::Chain,
        }
    }
}

fn digits_in(marks: &Marks) -> usize {
    Digit::all()
        .filter(|digit| marks.0[digit.index()] != 0)
        .count()
}

/// A pivot with three digits that sees two wings. Its name and its words both come from these
/// parts.
pub struct XyzWing {
    pub pivot: Cell,
    /// Each with the digit that only it and the pivot have.
    pub wings: [(Cell, Digit); 2],
    /// The one that all three have.
    pub digit: Digit,
}

impl XyzWing {
    pub fn of([wing, pair]: &[Marks; 2], shared: Digit) -> Option<Self> {
        let pivot = Cell::first_of(pair.cells_with_at_least()[2])?;
        let near = wing.cells().iter().next()?;
        let far = pair.cells().iter().find(|&cell| cell != pivot)?;
        let digit = wing.digits(near).find(|&digit| digit != shared)?;
        let other = pair
            .digits(far)
            .find(|&other| other != digit && other != shared)?;
        let cells = [
            (pivot, shared),
            (pivot, other),
            (pivot, digit),
            (near, shared),
            (near, digit),
            (far, other),
            (far, digit),
        ];
        let shape: Marks = cells
            .map(|(cell, digit)| Candidate { cell, digit })
            .into_iter()
            .collect();
        (shape == wing.or(pair)).then_some(Self {
            pivot,
            wings: [(near, shared), (far, other)],
            digit,
        })
    }
}
