//! The one judge: what a board comes to, against its puzzle and with its doubts.

use crate::{Board, CellSet, Judgement, Link, Verdict, judge};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A full grid that changes more clues than this is no slip, but the answer to something else.
const MOST_SLIPS: usize = 5;

/// What a list calls an entry. It prints as the command's `verdict`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// Full, with no repeat, and it keeps the clues or is the key.
    Ok,
    /// A digit repeats, another digit stands in the place of a clue, or it is full and not the key.
    Bad,
    /// Otherwise, while a cell is empty.
    Unfinished,
    /// Cells are in doubt, and no sure digit is at fault.
    ToConfirm,
    /// Its record holds nothing like a board.
    NoAnswer,
    /// Its board is damaged, or has other rules.
    Unreadable,
    /// It is what the others answer, and is not counted among the boards.
    Puzzle,
    /// It is what the others must be, and is not counted either.
    Key,
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Ok => "ok",
            Self::Bad => "bad",
            Self::Unfinished => "unfinished",
            Self::ToConfirm => "to confirm",
            Self::NoAnswer => "no answer",
            Self::Unreadable => "unreadable",
            Self::Puzzle => "puzzle",
            Self::Key => "key",
        })
    }
}

/// What is to be said of one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The verdict.
    pub status: Status,
    /// Of the digits that are not in doubt. `None` without a board that classic rules can judge.
    pub judgement: Option<Judgement>,
    /// What it was judged against. With all 81 digits, that is a key.
    pub puzzle: Option<Board>,
    /// Whether it is right by itself, and not the board that most others gave.
    pub differs: bool,
}

/// How an answer compares with the one solution of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// How many of the puzzle's empty cells it has right. Against a key, all 81 count.
    pub right: usize,
    /// How many of those cells there are.
    pub total: usize,
    /// The cells in which it has another digit than the solution.
    pub wrong: CellSet,
}

impl Outcome {
    /// Judges the link's board against its `against`. A doubtful cell counts toward no verdict, and
    /// so not as an empty one either.
    pub fn of(link: &Link) -> Self {
        let Some(puzzle) = link.puzzle.filter(|_| !link.has_other_rules) else {
            return Self::without_board(Status::Unreadable, link.against);
        };
        let sure = puzzle.board().without(link.doubtful);
        let has_doubts = !link.doubtful.is_empty();
        let (key, clues) = match link.against {
            Some(key) if key.digits() == 81 => (Some(key), Board::default()),
            clues => (None, clues.unwrap_or_default()),
        };
        let judgement = judge(&sure, &clues, link.strict && !has_doubts);
        let status = match judgement.verdict() {
            Verdict::Bad => Status::Bad,
            _ if has_doubts => Status::ToConfirm,
            Verdict::Unfinished => Status::Unfinished,
            Verdict::Ok if key.is_some_and(|key| key != sure) => Status::Bad,
            Verdict::Ok => Status::Ok,
        };
        Self {
            status,
            judgement: Some(judgement),
            puzzle: link.against,
            differs: false,
        }
    }

    pub(super) fn without_board(status: Status, puzzle: Option<Board>) -> Self {
        Self {
            status,
            judgement: None,
            puzzle,
            differs: false,
        }
    }

    /// The clues in whose place the board has another digit.
    pub fn changed_clues(&self) -> CellSet {
        self.judgement
            .map(|judgement| judgement.changed_clues())
            .unwrap_or_default()
    }

    pub(super) fn has_bad_units(&self) -> bool {
        self.judgement
            .is_some_and(|judgement| judgement.report().verdict() == Verdict::Bad)
    }

    /// How far it is from right, in cells, to put the worst first. One without a board misses them
    /// all.
    pub fn shortfall(&self, score: Option<&Score>) -> usize {
        match (
            self.status,
            score,
            self.judgement.map(|judgement| judgement.report()),
        ) {
            (Status::Ok | Status::Puzzle | Status::Key, ..) => 0,
            (_, Some(score), _) => (score.total - score.right).max(1),
            (.., Some(report)) => {
                report.empty_cells + report.repeated_cells().len() + self.changed_clues().len()
            }
            (.., None) => 82,
        }
    }

    /// Whether it is a full grid that changes more than five clues.
    pub fn solves_another_puzzle(&self) -> bool {
        let is_full = self
            .judgement
            .is_some_and(|judgement| judgement.report().empty_cells == 0);
        is_full && self.changed_clues().len() > MOST_SLIPS
    }
}

impl Score {
    pub(super) fn of(board: &Board, against: &Board, solution: &Board) -> Self {
        let clues = if against.digits() == 81 {
            CellSet::default()
        } else {
            against.filled()
        };
        let total = 81 - clues.len();
        let missed = CellSet(solution.changed_in(board).0 & !clues.0);
        Self {
            right: total - missed.len(),
            total,
            wrong: board.changed_in(solution),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {}", self.right, self.total)
    }
}
