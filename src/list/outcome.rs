//! The one judge: what a board comes to, against its puzzle and with its doubts.

use super::BUDGET;
use crate::{Board, Cell, CellSet, Judgement, Link, Solutions, Verdict, judge};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a list calls an entry. It prints as the command's `verdict`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// Full, with no repeat, and it keeps the clues.
    Ok,
    /// A digit repeats, or another digit stands in the place of a clue.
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
    /// What it was judged against.
    pub puzzle: Option<Board>,
    /// Whether it is right by itself, and not the board that most others gave.
    pub differs: bool,
    sure: Board,
}

/// How an answer compares with the one solution of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// How many of the puzzle's empty cells it has right.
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
        let (sure, has_doubts) = (
            puzzle.board().without(link.doubtful),
            !link.doubtful.is_empty(),
        );
        let judgement = judge(
            &sure,
            &link.against.unwrap_or_default(),
            link.strict && !has_doubts,
        );
        let status = match judgement.verdict() {
            Verdict::Bad => Status::Bad,
            _ if has_doubts => Status::ToConfirm,
            Verdict::Unfinished => Status::Unfinished,
            Verdict::Ok => Status::Ok,
        };
        Self {
            status,
            judgement: Some(judgement),
            puzzle: link.against,
            differs: false,
            sure,
        }
    }

    pub(super) fn without_board(status: Status, puzzle: Option<Board>) -> Self {
        Self {
            status,
            judgement: None,
            puzzle,
            differs: false,
            sure: Board::default(),
        }
    }

    /// `None` without a verdict, or without a puzzle of exactly one solution. It takes a search.
    pub fn score(&self) -> Option<Score> {
        let puzzle = self
            .puzzle
            .filter(|_| matches!(self.status, Status::Ok | Status::Bad | Status::Unfinished))?;
        let Solutions::One(solution) = puzzle.solve(BUDGET) else {
            return None;
        };
        let is_right =
            |&cell: &Cell| puzzle.get(cell).is_none() && self.sure.get(cell) == solution.get(cell);
        Some(Score {
            right: Cell::all().filter(is_right).count(),
            total: 81 - puzzle.digits(),
            wrong: self.sure.changed_in(&solution),
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {}", self.right, self.total)
    }
}
