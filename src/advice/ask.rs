//! The steps of the diagnosis, and their names in a link.

use crate::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    Verdict,
    Clue,
    /// The verdict on the answers, once the user has said that the clues are right.
    Answers,
    Where,
    Digits,
    Hint,
    /// This page of the hint's reasons, from 0.
    Why(usize),
    HintDigit,
    /// These three need no earlier step.
    Cell(Cell),
    Solution,
    TwoSolutions,
    /// The hint's digit is written, by the solver or by `Apply`, or another is. No link names
    /// these, nor what follows.
    Right,
    Applied,
    Wrong,
    /// These are no steps, and change the board or the view.
    Apply,
    ApplyToMarks,

    NextHint,
    TryAgain,
    Walk,
    WalkBack,
}

/// These are promised for good, like the rest of a link.
const NAMES: [(Ask, &str); 9] = [
    (Ask::Verdict, "verdict"),
    (Ask::Clue, "clue"),
    (Ask::Answers, "answers"),
    (Ask::Where, "where"),
    (Ask::Digits, "digits"),
    (Ask::Hint, "hint"),
    (Ask::HintDigit, "digit"),
    (Ask::Solution, "solution"),
    (Ask::TwoSolutions, "two"),
];
const WHY: &str = "why";
const CELL: &str = "cell";
const PARAMETER: &str = "step=";

impl Ask {
    /// What it adds to a link.
    pub fn to_query(self) -> String {
        match (self, NAMES.iter().find(|(ask, _)| *ask == self)) {
            (Self::Why(page), _) => format!("&{PARAMETER}{WHY}{}", page + 1),
            (Self::Cell(cell), _) => format!("&{PARAMETER}{CELL}{}{}", cell.row(), cell.column()),
            (_, Some((_, name))) => format!("&{PARAMETER}{name}"),
            _ => String::new(),
        }
    }

    pub fn needs_hint(self) -> bool {
        matches!(self, Self::Hint | Self::Why(_) | Self::HintDigit)
    }

    pub fn in_address(address: &str) -> Option<Self> {
        let value = address
            .split(['?', '&', ';', '#'])
            .find_map(|parameter| parameter.strip_prefix(PARAMETER))?;
        // A chat program may have left punctuation after it.
        let name = value
            .split(|sign: char| !sign.is_ascii_alphanumeric())
            .next()?;
        if let Some(place) = name
            .strip_prefix(CELL)
            .and_then(|place| place.parse::<usize>().ok())
        {
            return Cell::new(place / 10, place % 10).map(Self::Cell);
        }
        match name.strip_prefix(WHY) {
            Some(page) => Some(Self::Why(page.parse::<usize>().ok()?.checked_sub(1)?)),
            None => NAMES
                .iter()
                .find(|(_, known)| *known == name)
                .map(|(ask, _)| *ask),
        }
    }
}
