//! One deduction, and how hard it is.

use super::Constraint;
use crate::{Candidate, Marks};

/// How hard a deduction is, from the easiest up. It prints as `singles`, `locked` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A constraint has one candidate left.
    Singles,
    /// Locked candidates.
    Locked,
    /// Naked and hidden pairs, triples and quads.
    Subsets,
    /// X-wings, swordfish and jellyfish.
    Fish,
    /// Chains of any length.
    Chains,
    /// None of these is enough.
    Harder,
}

/// The rule behind a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit's places in one unit all lie in a second, so it leaves the rest of the second.
    LockedCandidates,
    /// Some cells of a unit hold only that many digits, which so leave its other cells.
    NakedSubset,
    /// Some digits fit only that many cells of a unit, which so hold no other digit.
    HiddenSubset,
    /// In some rows a digit fits only that many columns, so it leaves their other cells. Or the
    /// same with rows and columns swapped.
    Fish,
    /// If the first candidate is false the second is true, so the third is false, and so on to the
    /// last. One end is therefore true, and whatever clashes with both is false.
    Chain,
}

impl Technique {
    /// The level at which it is first allowed.
    pub fn level(self) -> Level {
        match self {
            Self::LockedCandidates => Level::Locked,
            Self::NakedSubset | Self::HiddenSubset => Level::Subsets,
            Self::Fish => Level::Fish,
            Self::Chain => Level::Chains,
        }
    }
}

/// A deduction that removes candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) constraints: Vec<Constraint>,
    pub(super) basis: Vec<Candidate>,
    pub(super) removed: Marks,
    /// The candidates that must be gone for the step to hold.
    pub(super) assumed_gone: Marks,
}

impl Step {
    /// The rule.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The constraints that it argues from. In a chain, one for each pair of the basis.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The candidates that it rests on: all that those constraints have left. In a chain, in order.
    pub fn basis(&self) -> &[Candidate] {
        &self.basis
    }

    /// The candidates that it removes.
    pub fn removed(&self) -> Marks {
        self.removed
    }
}
