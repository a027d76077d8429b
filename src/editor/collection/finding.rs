//! What is known of one entry.

use sudoku_checker::{Entry, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Ok,
    Bad,
    Unreadable,
    Unfinished,
    // An unfinished board becomes one of these once its solutions are counted.
    OneSolution,
    NoSolution,
    SeveralSolutions,
    Undecided,
}

impl Finding {
    pub fn of(entry: &Entry) -> Self {
        match entry
            .puzzle()
            .map(|puzzle| puzzle.board().check().verdict())
        {
            Ok(Verdict::Ok) => Self::Ok,
            Ok(Verdict::Bad) => Self::Bad,
            Ok(Verdict::Unfinished) => Self::Unfinished,
            Err(_) => Self::Unreadable,
        }
    }

    pub(super) fn verdict(self) -> &'static str {
        match self {
            Self::Ok => "OK",
            Self::Bad => "bad",
            Self::Unreadable => "unreadable",
            _ => "unfinished",
        }
    }

    pub(super) fn solutions(self) -> &'static str {
        match self {
            Self::OneSolution => "exactly one solution",
            Self::NoSolution => "no solution",
            Self::SeveralSolutions => "more than one solution",
            Self::Undecided => "solutions undecided",
            _ => "",
        }
    }
}
