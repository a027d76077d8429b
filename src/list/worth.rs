//! What a puzzle is worth to its setter.

use crate::{BUDGET, Board, Entry, Level, Solutions};
use std::fmt;

/// How many solutions a puzzle has. It prints as in `exactly one solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// Exactly one, by the rules of this level.
    One(Level),
    /// None.
    None,
    /// More than one.
    Several,
    /// The search reached its limit.
    Undecided,
}

impl Worth {
    /// Proves and grades the puzzle.
    pub fn of(puzzle: &Board) -> Self {
        match puzzle.solve(BUDGET) {
            Solutions::One(_) => Self::One(puzzle.grade()),
            Solutions::None => Self::None,
            Solutions::Several => Self::Several,
            Solutions::Undecided => Self::Undecided,
        }
    }
}

impl Entry {
    /// The board whose solutions count: its own puzzle, or else itself, if no cell is in doubt.
    pub fn countable(&self) -> Option<&Board> {
        let link = self.link();
        let itself = self
            .puzzle()
            .ok()
            .filter(|_| link.doubtful.is_empty() && !link.has_other_rules);
        self.own_puzzle().or(itself.map(|puzzle| puzzle.board()))
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::One(_) => "exactly one solution",
            Self::None => "no solution",
            Self::Several => "more than one solution",
            Self::Undecided => "solutions undecided",
        })
    }
}
