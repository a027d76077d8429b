//! What follows from the board: its report, and the one next action. It is derived on each draw.

use super::board::Draft;
use super::list::Status;
use super::words::counted;
use std::fmt;
use sudoku_checker::{CellSet, Report, Verdict};

/// What the report comes to. Where several hold, the first does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    BadUnits,
    ToConfirm,
    ChangesClues,
    /// Right, but only since it was edited: the list calls it bad.
    Mended,
    Right,
    Blank,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Begin,
    /// The review asks its question.
    Confirm,
    Diagnose,
    NewBoard,
    /// The diagnosis has its own, or the marked cells say all.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub finding: Finding,
    pub next: Next,
    /// Of the digits that are not in doubt.
    pub report: Report,
    pub changed_clues: CellSet,
    doubts: usize,
}

impl Outlook {
    /// `listed` is what the list calls the board, if it is an entry.
    pub fn of(draft: &Draft, listed: Option<Status>, has_advice: bool) -> Self {
        let sheet = draft.sheet();
        let judgement = sheet.judge(&draft.origin.puzzle, draft.rule.is_strict);
        let (report, changed_clues) = (judgement.report(), judgement.changed_clues());
        let doubts = sheet.doubtful().len();
        let finding = match report.verdict() {
            Verdict::Bad => Finding::BadUnits,
            _ if doubts > 0 => Finding::ToConfirm,
            _ if !changed_clues.is_empty() => Finding::ChangesClues,
            Verdict::Ok if listed == Some(Status::Bad) => Finding::Mended,
            Verdict::Ok => Finding::Right,
            Verdict::Unfinished if sheet.is_blank() => Finding::Blank,
            Verdict::Unfinished => Finding::Unfinished,
        };
        let next = match finding {
            _ if doubts > 0 => Next::Confirm,
            _ if has_advice || !changed_clues.is_empty() => Next::None,
            Finding::Right | Finding::Mended => Next::NewBoard,
            Finding::Blank if listed.is_some() => Next::None,
            Finding::Blank => Next::Begin,
            _ => Next::Diagnose,
        };
        Self {
            finding,
            next,
            report,
            changed_clues,
            doubts,
        }
    }

    pub fn diagnose_label(&self) -> &'static str {
        if self.finding == Finding::BadUnits {
            "Find my mistake"
        } else {
            "Am I on track?"
        }
    }

    /// What a report of bad units has no line for.
    pub fn warning(&self) -> Option<String> {
        (self.finding == Finding::BadUnits && !self.changed_clues.is_empty())
            .then(|| format!("It also changes {}.", self.clues()))
    }

    fn clues(&self) -> String {
        counted(
            self.changed_clues.len(),
            "clue of the puzzle",
            "clues of the puzzle",
        )
    }
}

/// The text of the report.
impl fmt::Display for Outlook {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.finding {
            Finding::ToConfirm => {
                write!(out, "{} to confirm.", counted(self.doubts, "cell", "cells"))
            }
            Finding::ChangesClues => write!(out, "No repeats, but it changes {}.", self.clues()),
            Finding::Mended => {
                out.write_str("OK after your changes. The list keeps the board as it came.")
            }
            Finding::Blank if self.next == Next::Begin => {
                out.write_str("Photograph, paste or type a board to check it.")
            }
            Finding::Blank => out.write_str("The grid is empty."),
            Finding::BadUnits | Finding::Right | Finding::Unfinished => self.report.fmt(out),
        }
    }
}
