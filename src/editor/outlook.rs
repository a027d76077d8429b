//! What follows from the board: its report, and the one next action. It is derived on each draw.

use super::board::Draft;
use std::fmt;
use sudoku_checker::protocol::{ListPage, counted};
use sudoku_checker::{Board, CellSet, Outcome, Report, Status, Verdict, judge};

/// What the report comes to. Where several hold, the first does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    OtherRules,
    BadUnits,
    ToConfirm,
    ChangesClues,
    /// Full and without a repeat, but not the key that it is judged against.
    NotTheKey,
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
    CheckAsClassic,
    /// Shows or hides the cells in which an entry differs from the solution.
    WrongCells,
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
    solves_another_puzzle: bool,
}

impl Outlook {
    /// `list` is the one that the board is an entry of.
    pub fn of(draft: &Draft, list: Option<&ListPage>, has_advice: bool) -> Self {
        let sheet = draft.sheet();
        let listed = list
            .and_then(|list| list.open.as_ref())
            .map(|line| line.status);
        let has_wrong_cells =
            list.is_some_and(|list| !list.wrong.is_empty()) && draft.is_kept_by_list();
        let nothing = || judge(&Board::default(), &Board::default(), false);
        let outcome = Outcome::of(&draft.link());
        let judgement = outcome.judgement.unwrap_or_else(nothing);
        let (report, changed_clues) = (judgement.report(), judgement.changed_clues());
        let doubts = sheet.doubtful().len();
        let finding = match report.verdict() {
            _ if draft.origin.has_other_rules => Finding::OtherRules,
            Verdict::Bad => Finding::BadUnits,
            _ if doubts > 0 => Finding::ToConfirm,
            _ if !changed_clues.is_empty() => Finding::ChangesClues,
            Verdict::Ok if outcome.status == Status::Bad => Finding::NotTheKey,
            Verdict::Ok if listed == Some(Status::Bad) => Finding::Mended,
            Verdict::Ok => Finding::Right,
            Verdict::Unfinished if sheet.is_blank() => Finding::Blank,
            Verdict::Unfinished => Finding::Unfinished,
        };
        let next = match finding {
            Finding::OtherRules => Next::CheckAsClassic,
            _ if doubts > 0 => Next::Confirm,
            _ if has_advice => Next::None,
            _ if has_wrong_cells => Next::WrongCells,

            Finding::Right | Finding::Mended if draft.origin.entry.is_some() => Next::None,
            Finding::Right | Finding::Mended => Next::NewBoard,
            Finding::Blank if draft.origin.entry.is_some() => Next::None,
            Finding::Blank => Next::Begin,
            _ => Next::Diagnose,
        };
        Self {
            finding,
            next,
            report,
            changed_clues,
            doubts,
            solves_another_puzzle: outcome.solves_another_puzzle(),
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
            Finding::OtherRules => {
                out.write_str("This puzzle seems to have other rules, so it gets no verdict.")
            }
            Finding::ToConfirm => {
                write!(out, "{} to confirm.", counted(self.doubts, "cell", "cells"))
            }
            Finding::ChangesClues if self.solves_another_puzzle => write!(
                out,
                "It solves another puzzle: it changes {}.",
                self.clues()
            ),
            Finding::ChangesClues => write!(out, "No repeats, but it changes {}.", self.clues()),
            Finding::NotTheKey => out.write_str("No repeats, but it is not the key."),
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
